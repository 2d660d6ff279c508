// The game designer asks the server for a verdict on every edit.
{
  /** @type {Exchange | undefined} The request for the design that is now in the form. */
  let latest;

  onExchange("htmx:before:request", (exchange, { target }) => {
    if (target instanceof Element && target.id === "design") latest = exchange;
  });

  // If that request fails, the verdict on the screen belongs to an earlier design, so it must go.
  onExchange("htmx:finally:request", (exchange) => {
    if (exchange !== latest) return;
    if (exchange.response?.status === 200 && exchange.response.headers.has("X-Casino")) return;
    const notice = /** @type {HTMLTemplateElement} */ (document.getElementById("no-verdict"));
    document.getElementById("brief")?.replaceChildren(notice.content.cloneNode(true));
    document.getElementById("verdict")?.replaceChildren();
  });

  // Keep the design in the address as it is typed, so that a reload or Back brings it again.
  onExchange("htmx:after:swap", () => {
    const address = document.querySelector("#verdict [data-address]")?.getAttribute("data-address");
    if (address) history.replaceState(null, "", address);
  });
}
