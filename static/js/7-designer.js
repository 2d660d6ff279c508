// The game designer asks the server for a verdict on every edit.
{
  /** @type {RequestContext | undefined} The request for the design that is now in the form. */
  let latest;

  onHtmx("htmx:before:request", (context, { target }) => {
    if (target instanceof Element && target.id === "design") latest = context;
  });

  // If that request fails, the verdict on the screen belongs to an earlier design, so it must go.
  onHtmx("htmx:finally:request", (context) => {
    if (context !== latest) return;
    if (context.response?.status === 200 && context.response.headers.has("X-Casino")) return;
    const notice = /** @type {HTMLTemplateElement} */ (document.getElementById("no-verdict"));
    document.getElementById("brief")?.replaceChildren(notice.content.cloneNode(true));
    document.getElementById("verdict")?.replaceChildren();
  });

  // Keep the design in the URL as it is typed, so that a reload or Back restores it.
  onHtmx("htmx:after:swap", () => {
    const address = document.querySelector("#verdict [data-address]")?.getAttribute("data-address");
    if (address) history.replaceState(null, "", address);
  });
}
