// What a lesson needs: a phone that notices each stage, and a board that takes a clicker and stays awake.
{
  const news = () => document.getElementById("student")?.dataset.news;
  /** @type {string | undefined} */
  let told;

  /** @type {WakeLockSentinel | undefined} */
  let wakeLock;

  // Browsers offer a wake lock on localhost and HTTPS only, and release it whenever the tab is hidden.
  const stayAwake = async () => {
    if (!document.getElementById("board") || document.hidden || !("wakeLock" in navigator)) return;
    if (wakeLock && !wakeLock.released) return;
    wakeLock = await navigator.wakeLock.request("screen").catch(() => undefined);
  };

  document.addEventListener("DOMContentLoaded", () => {
    told = news();
    void stayAwake();
  });
  // Safari grants the lock only after a click or a key press.
  for (const name of ["visibilitychange", "click", "keydown"]) document.addEventListener(name, stayAwake);

  // A press on the teacher's page may replace the button that had the focus. Pass the focus to what took its place.
  /** @type {string[]} The ids of the elements around that button, innermost first. */
  let around = [];
  onExchange("htmx:before:request", (exchange) => {
    if (!isPress(exchange)) return;
    around = [];
    let element = document.activeElement;
    for (; element?.closest("#room, #board"); element = element.parentElement) around.push(element.id);
  });
  onExchange("htmx:finally:request", () => {
    if (document.activeElement !== document.body) return;
    const buttons = around.map((id) => document.getElementById(id)?.querySelector("button, a.button"));
    /** @type {HTMLElement | undefined} */ (buttons.find(Boolean))?.focus({ preventScroll: true });
  });
  document.addEventListener("pointerdown", () => (around = []));

  onExchange("htmx:finally:request", () => {
    if (news() === told) return;
    told = news();
    setText("announcer", told ?? "");
    scrollTo(0, 0);
  });

  // The stylesheet makes Next, Back and any new button ignore a pointer for a moment. This does the same for keys.
  let pressed = { id: "", stage: "" };
  document.addEventListener(
    "click",
    (event) => {
      const button = event.target;
      if (!(button instanceof HTMLButtonElement) || !button.matches("#next, #back, #room .new")) return;
      const pressedTwice = button.matches(".new") || (button.id === pressed.id && button.value !== pressed.stage);
      if (pressedTwice && button.getAnimations().some((motion) => motion instanceof CSSAnimation)) {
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
  const boardButtons = {
    PageDown: "next",
    ArrowRight: "next",
    ArrowDown: "next",
    PageUp: "back",
    ArrowLeft: "back",
    ArrowUp: "back",
  };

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
