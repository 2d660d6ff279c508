// What a table needs around a bet: reading the result aloud, keeping the focus, and a few shortcuts.

/** The milliseconds until the latest draw has been played out, which are none if motion is reduced. */
// oxlint-disable-next-line no-unused-vars -- the files after this one use it
function playOutTime() {
  const [waiting] = document.querySelector("#live .late")?.getAnimations() ?? [];
  return Number(waiting?.effect?.getComputedTiming().endTime ?? 0);
}

{
  /** @type {HTMLElement | null} The bet's controls, as they were before the latest reply. */
  let controls = null;

  onExchange("htmx:after:request", (exchange) => {
    if (isPress(exchange)) controls = document.getElementById("play")?.closest(".controls") ?? null;
  });

  // The reply to a sitting's last bet has no controls, which would give the result away.
  const keepControlsUntilPlayedOut = () => {
    const seat = document.querySelector(".seat.away .fresh")?.closest(".seat");
    const ghost = controls;
    if (!seat || !ghost || ghost.isConnected) return;
    ghost.setAttribute("inert", "");
    ghost.classList.add("early");
    ghost.querySelector("#quote")?.removeAttribute("hx-get");
    for (const part of ghost.querySelectorAll("button")) {
      for (const name of ["id", "data-testid"]) part.removeAttribute(name);
    }
    seat.append(ghost);
    void Promise.allSettled(ghost.getAnimations().map((motion) => motion.finished)).then(() => ghost.remove());
  };

  // A bet's reply leaves the pay table out, and names the row that paid.
  /** @type {HTMLElement | null} */
  let lit = null;
  const lightPaidRow = () => {
    if (lit === document.getElementById("live")) return;
    lit = document.getElementById("live");
    const rows = document.querySelectorAll("#side .pays tr");
    const paid = Number(lit?.dataset.paid);
    for (const row of rows) row.removeAttribute("aria-current");
    if (!paid) return;
    rows[paid]?.getAnimations(); // so that the same row waits for the next draw too
    rows[paid]?.setAttribute("aria-current", "true");
  };

  onExchange("htmx:after:swap", lightPaidRow);

  // Polls are GETs, so a screen reader hears only what the player did.
  onExchange("htmx:finally:request", (exchange) => {
    if (!isPress(exchange) || !exchange.response?.headers.has("X-Casino")) return;
    keepControlsUntilPlayedOut();
    if (!controls && document.getElementById("play")) scrollTo(0, 0); // just sat down, perhaps far down a phone's page
    const spoken = document.querySelectorAll("[data-spoken]");
    setText("announcer", Array.from(spoken, (part) => part.textContent).join(" "));
    if (document.activeElement === document.body) {
      // Never "Play again", which one press too many would set off.
      /** @type {HTMLElement | null} */ (document.querySelector("#play, .sit"))?.focus({ preventScroll: true });
    }
  });

  document.addEventListener("click", (event) => {
    const chip = event.target instanceof Element ? event.target.closest("[data-stake]") : null;
    const field = document.getElementById("stake");
    if (chip instanceof HTMLElement && field instanceof HTMLInputElement) {
      field.value = chip.dataset.stake ?? "";
    }
  });

  document.addEventListener("change", ({ target: number }) => {
    const link = document.querySelector(".status a");
    if (number instanceof HTMLInputElement && number.dataset.edge && link instanceof HTMLAnchorElement) {
      setText("edge", `House edge on ${number.value}`);
      link.textContent = number.dataset.edge;
      link.search = `number=${number.value}`;
    }
  });
}
