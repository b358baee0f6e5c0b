import { request } from "../core/api.js";
import { onLanguageChange } from "../core/language.js";
import { fieldOf, Refusal, reasonOf } from "../core/refusals.js";
import { refresh } from "../core/router.js";
import { t } from "../core/text.js";
import { button } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { draftHere } from "./draft.js";
import { entryTable } from "./entries.js";
import { pasteArea } from "./paste.js";
import { shapeControls } from "./shape.js";

const TYPING_PAUSE_MS = 300;
/** An edit leaves this many characters alone, at one end of the text or the other. */
const ALIKE = 5;

/**
 * Pasted text, and under it what the service makes of it. After the first mend the entries count, and the text is locked.
 * @param {Kind} kind @param {Rules} rules @param {SavedList | null} saved @param {AbortSignal} signal
 */
export function listEditor(kind, rules, saved, signal) {
  const kept = draftHere(saved);
  const { draft, update, follow, forget } = kept;
  const shown = h("div");
  const paste = pasteArea(kind, draft.text, rules.lists ? t("paste.with-clues") : t("paste.plain"), pasted);
  const shape = shapeControls((change) => read({ layout: { ...draft.layout, ...change } }));
  const undo = button("", () => pasted(paste.input.value), "link");
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let pause;

  /** A corrected shape holds while its text is edited, and not for another text. @param {string} text */
  function pasted(text) {
    const isEdit = text.startsWith(draft.text.slice(0, ALIKE)) || text.endsWith(draft.text.slice(-ALIKE));
    read({ text, layout: isEdit && draft.text ? draft.layout : undefined });
  }

  /** @param {Partial<Draft>} change */
  function read(change) {
    update({ ...change, entries: null, skipped: [] });
    lock();
    clearTimeout(pause);
    // The old rows are for another text, so they must not be mended meanwhile.
    shown.inert = true;
    pause = setTimeout(preview, TYPING_PAUSE_MS);
  }

  async function preview() {
    const { text, layout } = draft;
    const isCurrent = () => draft.text === text && draft.layout === layout && !draft.entries;
    try {
      const body = { list: text, layout };
      /** @type {ListPreview | null} */
      const list =
        rules.lists && text.trim() ? await request("POST", `/${kind.name}/lists/preview`, { body, token: null }) : null;
      if (!isCurrent()) return;
      if (list) shape.show(list);
      shape.element.hidden = !list;
      fill(shown, list && table(list));
    } catch (error) {
      if (!isCurrent()) return;
      // The text has lost a column that was chosen, or one sign was chosen for both cuts.
      if (layout && (fieldOf(error) ?? "") in layout) return read({ layout: undefined });
      fill(shown, h("p", { class: "unread" }, reasonOf(error), " ", button(t("paste.read-again"), preview, "link")));
    }
    shown.inert = false;
  }

  /** @param {Pick<ListPreview, "entries" | "skipped" | "changes">} list */
  function table(list) {
    return entryTable(list, () => {
      update({ entries: list.entries, skipped: list.skipped });
      lock();
    });
  }

  function lock() {
    const mended = draft.entries !== null;
    paste.input.readOnly = mended;
    paste.input.required = !mended;
    paste.element.hidden = mended && !draft.text;
    undo.hidden = !mended;
    if (mended) shape.element.hidden = true;
    fill(undo, draft.text ? t("paste.undo") : t("paste.another"));
  }

  /** The fields that send the list. The service refuses a text with a faulty line, but mended entries lack that line. */
  function body() {
    if (!draft.entries) return { list: draft.text, layout: draft.layout };
    const fault = draft.skipped?.find((line) => line.fault);
    if (fault) throw new Refusal(t("entries.unplayable", { line: fault.line, text: h("bdi", {}, fault.text) }));
    return { entries: draft.entries };
  }

  lock();
  if (draft.entries) fill(shown, table({ entries: draft.entries, skipped: draft.skipped ?? [], changes: [] }));
  else preview();
  // The service words what it left out or changed.
  onLanguageChange(() => draft.entries || preview(), signal);

  return {
    content: [saved && draftNotice(kept), paste.element, shape.element, shown, undo],
    follow,
    forget,
    body,
    sent: () => update({ sent: true }),
  };
}

/** Where there is both a saved list and a draft, says which is on show and offers the other. @param {ReturnType<typeof draftHere>} kept */
function draftNotice({ resumed, outdated, forget, revive }) {
  /** @param {Wording} notice @param {Wording} offer @param {() => void} take */
  const choice = (notice, offer, take) => {
    const taken = () => {
      take();
      return refresh();
    };
    return h("p", { class: "draft-notice", role: "alert" }, notice, " ", button(offer, taken, "link"));
  };
  if (outdated) return choice(t("draft.outdated"), t("draft.revive"), revive);
  return resumed && choice(t("draft.resumed"), t("draft.discard"), forget);
}
