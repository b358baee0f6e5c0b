import { recall, remember } from "../core/store.js";

/** The fields of a form that belong to its list. */
const SETTINGS = /** @type {const} */ (["title", "language", "strictAccents"]);

/**
 * Keeps a half-written list for the address on show, until its player signs out. One that has been sent comes back
 * only with the Back button, so that a new visit starts afresh. One that began from an older version of the saved list
 * is `outdated`, and is used only if its author asks for it.
 * @param {SavedList | null} saved what there is to start from
 */
export function draftHere(saved) {
  const key = keyOf(location.hash);
  const stored = recall(key);
  const kept = stored && (!stored.sent || history.state?.drafted) && !isSaved(stored, saved) ? stored : null;
  const resumed = kept !== null && kept.version === saved?.version;
  const outdated = kept !== null && !resumed && !kept.sent;
  const draft = resumed ? kept : startOf(saved);
  const forget = () => remember(key, null);
  if (!resumed && !outdated) forget();
  history.replaceState({ drafted: true }, "");

  /** @param {Partial<Draft>} change */
  const update = (change) => remember(key, Object.assign(draft, { sent: false }, change));
  const revive = () => remember(key, kept && { ...kept, version: saved?.version });

  /** Fills in the list's settings in the form, and follows them. @param {HTMLFormElement} form */
  function follow(form) {
    for (const name of SETTINGS) {
      const control = /** @type {HTMLInputElement | HTMLSelectElement | null} */ (form.querySelector(`[name=${name}]`));
      if (!control) continue;
      show(control, draft[name]);
      control.addEventListener("input", () =>
        update({ [name]: control.type === "checkbox" ? control.matches(":checked") : control.value }),
      );
    }
    return form;
  }

  return { draft, resumed, outdated, update, follow, forget, revive };
}

/** Those of a list that has been deleted. @param {Kind} kind @param {string} id */
export function forgetDrafts({ name }, id) {
  for (const address of [`#/${name}/lists/${id}`, `#/challenges/${name}/${id}`]) remember(keyOf(address), null);
}

/** @param {string} address */
function keyOf(address) {
  return /** @type {const} */ (`draft.${address}`);
}

/** @param {SavedList | null} saved @returns {Draft} */
function startOf(saved) {
  if (!saved) return { text: "", entries: null };
  const { entries, title, language, strictAccents, version } = structuredClone(saved);
  return { text: "", entries, title, language, strictAccents, version };
}

/** As it is after a save whose answer was lost. @param {Draft} draft @param {SavedList | null} saved */
function isSaved(draft, saved) {
  const parts = /** @type {const} */ ([...SETTINGS, "entries"]);
  return saved !== null && parts.every((part) => JSON.stringify(draft[part]) === JSON.stringify(saved[part]));
}

/** @param {HTMLInputElement | HTMLSelectElement} control @param {string | boolean | undefined} value */
function show(control, value) {
  if (value === undefined) return;
  if (typeof value === "boolean") {
    control.toggleAttribute("checked", value);
    return;
  }
  // A list that was saved through the API may be in a language that the menu lacks.
  if (control instanceof HTMLSelectElement && ![...control.options].some((one) => one.value === value)) {
    control.add(new Option(value, value));
  }
  control.value = value;
}
