// What htmx leaves to a script: telling a player that the server is out of
// reach, reading results aloud, keeping the focus, and a few shortcuts.
// Every page works without it.
"use strict";

/**
 * @typedef {object} Exchange One htmx request and its reply.
 * @property {{method: string}} request
 * @property {{status: number}} [response]
 */

/**
 * @param {string} name
 * @param {(exchange: Exchange) => void} listener
 */
function onExchange(name, listener) {
  document.addEventListener(name, (event) => {
    const exchange = /** @type {CustomEvent<{ctx?: Exchange}>} */ (event).detail.ctx;
    if (exchange) listener(exchange);
  });
}

/**
 * @param {string} id
 * @param {string} text
 */
function setText(id, text) {
  const element = document.getElementById(id);
  if (element) element.textContent = text;
}

/** @param {boolean} unreachable */
function showUnreachable(unreachable) {
  document.getElementById("unreachable")?.toggleAttribute("hidden", !unreachable);
}

onExchange("htmx:error", (exchange) => {
  showUnreachable(true);
  if (exchange.request.method === "POST") {
    setText("announcer", document.getElementById("unreachable")?.textContent ?? "");
  }
});

/** @type {HTMLElement | null} The bet's controls, as they were before the latest reply. */
let controls = null;

onExchange("htmx:after:request", (exchange) => {
  showUnreachable(false);
  if (exchange.request.method !== "POST") return;
  setText("trouble", "");
  controls = document.querySelector(".controls:has(#play)");
});

// The reply to a sitting's last bet has no controls, which would give the result away.
function keepControlsUntilPlayedOut() {
  const seat = document.querySelector(".seat.away:has(.fresh)");
  const ghost = controls;
  if (!seat || !ghost || ghost.isConnected) return;
  ghost.inert = true;
  ghost.classList.add("early");
  for (const name of ["id", "data-testid"]) ghost.querySelector(".play")?.removeAttribute(name);
  seat.append(ghost);
  void Promise.allSettled(ghost.getAnimations().map((motion) => motion.finished)).then(() => ghost.remove());
}

// Polls are GETs, so a screen reader hears only what the player did.
onExchange("htmx:finally:request", (exchange) => {
  if (exchange.request.method !== "POST" || !exchange.response) return;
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

/** @type {Record<string, string>} A presenter's clicker sends these keys. */
const boardButtons = { PageDown: "next", ArrowRight: "next", PageUp: "back", ArrowLeft: "back" };

document.addEventListener("keydown", (event) => {
  const button = document.querySelector(`#board-next #${boardButtons[event.key]}`);
  if (button instanceof HTMLElement && !event.repeat && !event.altKey && !event.metaKey) {
    event.preventDefault();
    button.click();
  }
});
