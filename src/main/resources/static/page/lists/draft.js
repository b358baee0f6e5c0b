import { recall, remember } from "../core/store.js";

/**
 * Keeps a half-written list for the address on show, until its player signs out. One that has been sent comes back
 * only with the Back button, so that a new visit starts afresh.
 * @param {SavedList | null} saved what there is to start from
 */
export function draftHere(saved) {
  const key = /** @type {const} */ (`draft.${location.hash}`);
  const kept = recall(key);
  /** @type {Draft} */
  const draft =
    kept && (!kept.sent || history.state?.drafted)
      ? kept
      : { text: "", entries: saved?.entries ?? null, title: saved?.title, language: saved?.language };
  if (draft !== kept) remember(key, null);
  history.replaceState({ drafted: true }, "");

  /** @param {Partial<Draft>} change */
  const update = (change) => remember(key, Object.assign(draft, { sent: false }, change));

  /** Fills in the form's title and language, and follows them. @param {HTMLFormElement} form */
  function follow(form) {
    for (const name of /** @type {const} */ (["title", "language"])) {
      const control = /** @type {HTMLInputElement | HTMLSelectElement | null} */ (form.querySelector(`[name=${name}]`));
      const value = draft[name];
      if (!control) continue;
      // A list that was saved through the API may be in a language that the menu lacks.
      if (value && control instanceof HTMLSelectElement && ![...control.options].some((one) => one.value === value)) {
        control.add(new Option(value, value));
      }
      control.value = value ?? control.value;
      control.addEventListener("input", () => update({ [name]: control.value }));
    }
    return form;
  }

  return { draft, update, follow };
}
