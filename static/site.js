// What htmx leaves to a script: telling a player that the server is out of
// reach, reading results aloud, and keeping the focus. Every page works without it.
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

onExchange("htmx:after:request", (exchange) => {
  showUnreachable(false);
  if (exchange.request.method === "POST") setText("trouble", "");
});

// Polls are GETs, so a screen reader hears only what the player did.
onExchange("htmx:finally:request", (exchange) => {
  if (exchange.request.method !== "POST" || !exchange.response) return;
  const spoken = document.querySelectorAll("[data-spoken]");
  setText("announcer", Array.from(spoken, (part) => part.textContent).join(" "));
  if (document.activeElement === document.body) {
    document.getElementById("play")?.focus({ preventScroll: true });
  }
});

document.addEventListener("click", (event) => {
  const chip = event.target instanceof Element ? event.target.closest("[data-stake]") : null;
  const field = document.getElementById("stake");
  if (chip instanceof HTMLElement && field instanceof HTMLInputElement) {
    field.value = chip.dataset.stake ?? "";
  }
});
