// What a lesson needs: a phone that notices each stage, and a board that takes a clicker and stays awake.
{
  const news = () => document.getElementById("student")?.dataset.news;
  /** @type {string | undefined} */
  let told;

  const stayAwake = () => {
    // Browsers offer this on localhost and HTTPS only, and let go whenever the tab is hidden.
    if (document.getElementById("board") && !document.hidden && "wakeLock" in navigator) {
      navigator.wakeLock.request("screen").catch(() => {});
    }
  };

  document.addEventListener("DOMContentLoaded", () => {
    told = news();
    stayAwake();
  });
  document.addEventListener("visibilitychange", stayAwake);

  onExchange("htmx:finally:request", () => {
    if (news() === told) return;
    told = news();
    setText("announcer", told ?? "");
    scrollTo(0, 0);
  });

  // The stylesheet makes Next and Back deaf to a pointer just after each stage. This does the same for keys.
  let pressed = { id: "", stage: "" };
  document.addEventListener(
    "click",
    (event) => {
      const button = event.target;
      if (!(button instanceof HTMLButtonElement) || !button.matches("#next, #back")) return;
      if (button.id === pressed.id && button.value !== pressed.stage && button.getAnimations().length > 0) {
        event.preventDefault();
        event.stopPropagation();
      } else {
        pressed = { id: button.id, stage: button.value };
      }
    },
    { capture: true },
  );

  document.addEventListener("click", ({ target }) => target instanceof Element && target.id === "print" && print());

  /** @type {Record<string, string>} A presenter's clicker sends these keys. */
  const boardButtons = { PageDown: "next", ArrowRight: "next", PageUp: "back", ArrowLeft: "back" };

  document.addEventListener("keydown", (event) => {
    const id = boardButtons[event.key];
    const button =
      (id === "next" && document.querySelector("#board-next #uncover")) || document.querySelector(`#board-next #${id}`);
    if (button instanceof HTMLElement && !event.repeat && !event.altKey && !event.metaKey) {
      event.preventDefault();
      button.click();
    }
  });
}
