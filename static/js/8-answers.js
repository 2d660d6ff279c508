// Helps a student to type a number on a phone. A decimal keypad has no minus sign or fraction bar, so the page has keys
// for them. Text that has not been saved is put back when the page is redrawn.
{
  /** @type {Map<string | undefined, string>} Unsaved text, by question. */
  const drafts = new Map();

  const answerField = () => /** @type {HTMLInputElement | null} */ (document.querySelector("input#answer"));

  /** @param {HTMLInputElement} field */
  const keepDraft = (field) => drafts.set(field.dataset.question, field.value);

  const prepareField = () => {
    const field = answerField();
    if (!field || field.inputMode === "decimal" || !document.documentElement.matches(".scripted")) return;
    field.inputMode = "decimal";
    field.value = drafts.get(field.dataset.question) ?? field.value;
  };
  document.addEventListener("DOMContentLoaded", prepareField);
  onHtmx("htmx:finally:request", prepareField);

  document.addEventListener("input", ({ target }) => {
    const field = answerField();
    if (field && target === field) keepDraft(field);
  });

  /** @param {Event} event */
  const keyOf = ({ target }) => (target instanceof HTMLElement ? target.dataset.key : undefined);

  // The field keeps the focus, so that the phone's keypad stays open.
  document.addEventListener("mousedown", (event) => keyOf(event) && event.preventDefault());

  document.addEventListener("click", (event) => {
    const [key, field] = [keyOf(event), answerField()];
    if (!key || !field) return;
    field.focus();
    const [start, end] = [field.selectionStart ?? 0, field.selectionEnd ?? 0];
    if (key === "-") {
      // The minus key changes the sign, wherever the caret is.
      const signLength = /^[-−]/.test(field.value) ? 1 : 0;
      field.setRangeText(signLength ? "" : "-", 0, signLength);
      field.setSelectionRange(field.value.length, field.value.length);
    } else {
      field.setRangeText(key, start, end, "end");
    }
    keepDraft(field);
  });
}
