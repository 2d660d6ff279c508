// The files of this folder are served as one script, in order. Every page works without it.
// This one tells a person when the casino is slow or out of reach, and keeps their page whole meanwhile.
"use strict";

// A browser too old for htmx gets the page that JavaScript off gets.
document.documentElement.classList.toggle("scripted", "htmx" in window);

/**
 * @typedef {object} Exchange One htmx request and its reply.
 * @property {{method: string}} request
 * @property {{status: number, headers: Headers}} [response]
 */

/**
 * @param {string} name
 * @param {(exchange: Exchange, event: Event) => void} listener
 */
function onExchange(name, listener) {
  document.addEventListener(name, (event) => {
    const exchange = /** @type {CustomEvent<{ctx?: Exchange}>} */ (event).detail.ctx;
    if (exchange) listener(exchange, event);
  });
}

/** @param {Exchange} exchange */
function isPress(exchange) {
  return exchange.request.method === "POST";
}

/**
 * @param {string} id
 * @param {string} text
 */
function setText(id, text) {
  const element = document.getElementById(id);
  if (element) element.textContent = text;
}

/**
 * @param {string} id
 * @param {boolean} shown
 */
function showToast(id, shown) {
  document.getElementById(id)?.toggleAttribute("hidden", !shown);
}

{
  const patience = 1000; // milliseconds
  let failedPolls = 0;
  let lastAnswered = Date.now();
  let waiting = 0;

  const startWaiting = () => {
    clearTimeout(waiting);
    waiting = setTimeout(() => showToast("waiting", true), patience);
  };
  const stopWaiting = () => {
    clearTimeout(waiting);
    showToast("waiting", false);
  };

  /**
   * Firefox and WebKit fail the poll that a navigation cuts off, so one failure proves nothing.
   * @param {Exchange} exchange
   */
  const fail = (exchange) => {
    if (isPress(exchange)) setText("announcer", document.getElementById("unreachable")?.textContent ?? "");
    failedPolls++;
    // When the server's address has gone, each poll waits for its timeout, and three of those would take too long.
    const longSilence = Date.now() - lastAnswered > 8000 && !document.hidden;
    if (isPress(exchange) || failedPolls > 2 || longSilence) showUnreachable(true);
  };

  /** @param {boolean} shown */
  const showUnreachable = (shown) => {
    showToast("unreachable", shown);
    showToast("reconnect", shown); // a student's seat code
  };

  onExchange("htmx:error", fail);
  onExchange("htmx:before:response", (exchange, event) => {
    if (exchange.response?.headers.has("X-Casino")) {
      failedPolls = 0;
      lastAnswered = Date.now();
      showUnreachable(false);
      if (isPress(exchange)) setText("trouble", "");
    } else {
      event.preventDefault(); // a proxy's error page, which would replace the table or the poller
      fail(exchange);
    }
  });
  onExchange("htmx:before:request", (exchange) => isPress(exchange) && startWaiting());
  onExchange("htmx:finally:request", (exchange) => isPress(exchange) && stopWaiting());
  addEventListener("submit", (event) => event.defaultPrevented || startWaiting());

  // WebKit brings a page back from memory despite no-store, with its old balance or erased history.
  addEventListener("pageshow", (event) => {
    if (!event.persisted) return;
    document.body.hidden = true;
    location.reload();
  });
}
