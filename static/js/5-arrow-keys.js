// The arrow keys move between a layout's spots, so that Tab stops there only once.
{
  /** @type {Record<string, number[]>} */
  const directions = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

  /** @param {Element} element */
  const centreOf = (element) => {
    const box = element.getBoundingClientRect();
    return [box.x + box.width / 2, box.y + box.height / 2];
  };

  /** The spots that are in view, which on a phone are not all of them. */
  const visibleSpots = () => {
    const felt = document.getElementById("felt")?.getBoundingClientRect();
    return Array.from(/** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("#felt .spot"))).filter(
      (spot) => felt && spot.offsetWidth > 0 && centreOf(spot)[0] > felt.left && centreOf(spot)[0] < felt.right,
    );
  };

  /** @param {HTMLElement | undefined} stop */
  const makeTabStop = (stop) => {
    if (!stop) return;
    document.querySelector("#felt .spot:not([tabindex])")?.setAttribute("tabindex", "-1");
    stop.removeAttribute("tabindex");
  };

  document.addEventListener("keydown", (event) => {
    const from = event.target;
    if (!(from instanceof HTMLElement) || !from.matches(".spot") || !directions[event.key] || event.altKey) return;
    event.preventDefault();
    const [x, y] = centreOf(from);
    const [dx, dy] = directions[event.key];
    // Only spots in the key's direction count, and a sideways offset costs three times as much as distance ahead.
    const distance = (/** @type {HTMLElement} */ spot) => {
      const [across, down] = [centreOf(spot)[0] - x, centreOf(spot)[1] - y];
      const ahead = across * dx + down * dy;
      return ahead > 2 ? ahead + 3 * Math.abs(across * dy + down * dx) : Infinity;
    };
    const [next] = visibleSpots()
      .filter((spot) => distance(spot) < Infinity)
      .sort((a, b) => distance(a) - distance(b));
    makeTabStop(next);
    next?.focus();
  });

  document.addEventListener("change", ({ target }) => {
    if (target instanceof HTMLInputElement && target.name === "view") makeTabStop(visibleSpots()[0]);
  });
}
