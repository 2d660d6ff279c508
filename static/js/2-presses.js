// Makes a double tap count as one press. A button has aria-disabled="true" for as long as it would ignore a press, so
// that a screen reader says so and a test waits for it.
{
  const doubleTapTime = 400; // milliseconds
  const guards = ".tap-guard, .tick, .tock";
  let doubleTapTimer = 0; // 0 once the time for a second tap has passed
  /** @type {RequestContext | null} The table's post that has not been answered yet. */
  let pendingPost = null;

  /**
   * Returns the CSS animations during which an element that has just appeared ignores the pointer.
   * @param {Element | null} element
   */
  const guardAnimations = (element) =>
    (element?.getAnimations() ?? []).filter(
      (animation) => animation instanceof CSSAnimation && animation.animationName.startsWith("ignore-clicks"),
    );

  const markButtons = () => {
    const tableIsBusy = pendingPost !== null || doubleTapTimer !== 0;
    const guarded = Array.from(document.querySelectorAll(guards)).filter((guard) => guardAnimations(guard).length > 0);
    for (const button of document.querySelectorAll(`#seat button, .button:is(${guards}), :is(${guards}) .button`)) {
      const ignoresPresses =
        (tableIsBusy && button.closest("#seat")) || guarded.some((guard) => guard.contains(button));
      if (ignoresPresses) button.setAttribute("aria-disabled", "true");
      else button.removeAttribute("aria-disabled");
    }
  };

  const endDoubleTap = () => {
    clearTimeout(doubleTapTimer);
    doubleTapTimer = 0;
    markButtons();
  };

  onHtmx("htmx:before:request", (context, { target }) => {
    if (!isPost(context) || !(target instanceof Element) || !target.closest("#seat")) return;
    pendingPost = context;
    clearTimeout(doubleTapTimer);
    doubleTapTimer = setTimeout(endDoubleTap, doubleTapTime);
    markButtons();
  });
  onHtmx("htmx:finally:request", (context) => {
    if (context === pendingPost) pendingPost = null;
    markButtons();
  });
  for (const name of ["DOMContentLoaded", "htmx:after:swap"]) document.addEventListener(name, markButtons);
  for (const name of ["animationstart", "animationend", "animationcancel"]) {
    document.addEventListener(
      name,
      ({ target }) => target instanceof Element && target.matches(guards) && markButtons(),
    );
  }

  // A player who has changed a field since their last press is not tapping twice.
  document.addEventListener("input", ({ target }) => {
    if (!(target instanceof Element) || !target.closest("#seat")) return;
    for (const animation of guardAnimations(document.querySelector("#seat .tap-guard"))) animation.finish();
    endDoubleTap();
  });

  document.addEventListener(
    "click",
    (event) => {
      if (!(event.target instanceof Element) || !event.target.closest('#seat [aria-disabled="true"]')) return;
      event.preventDefault();
      event.stopImmediatePropagation();
    },
    { capture: true },
  );
}
