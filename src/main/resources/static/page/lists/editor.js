import { request } from "../core/api.js";
import { reasonOf } from "../core/refusals.js";
import { button } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { draftHere } from "./draft.js";
import { entryTable } from "./entries.js";
import { pasteArea } from "./paste.js";

const TYPING_PAUSE_MS = 300;
const WITH_CLUES = "Paste from a document or a spreadsheet. For a clue, write “cat: a small pet”.";

/**
 * Pasted text, and under it what the service makes of it. After the first mend the entries count, and the text is locked.
 * @param {Kind} kind @param {Rules} rules @param {SavedList | null} saved
 */
export function listEditor(kind, rules, saved) {
  const { draft, update, follow } = draftHere(saved);
  const shown = h("div");
  const paste = pasteArea(kind, draft.text, rules.lists ? WITH_CLUES : "One on each line.", pasted);
  const undo = button("", () => pasted(paste.input.value), "link");
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let pause;

  /** @param {string} text */
  function pasted(text) {
    update({ text, entries: null });
    lock();
    clearTimeout(pause);
    // The old rows are for another text, so they must not be mended meanwhile.
    shown.inert = true;
    pause = setTimeout(preview, TYPING_PAUSE_MS);
  }

  async function preview() {
    const { text } = draft;
    /** @type {Child} */
    let content = null;
    try {
      if (rules.lists && text.trim()) {
        content = table(await request("POST", `/${kind.name}/lists/preview`, { body: { list: text }, token: null }));
      }
    } catch (error) {
      content = h("p", { class: "unread" }, reasonOf(error), " ", button("Read it again", preview, "link"));
    }
    if (draft.text !== text || draft.entries) return;
    fill(shown, content);
    shown.inert = false;
  }

  /** @param {ListPreview} list */
  function table(list) {
    return entryTable(list, () => {
      update({ entries: list.entries });
      lock();
    });
  }

  function lock() {
    const mended = draft.entries !== null;
    paste.input.readOnly = mended;
    paste.input.required = !mended;
    paste.element.hidden = mended && !draft.text;
    undo.hidden = !mended;
    undo.textContent = draft.text ? "Undo my changes and edit the text" : "Paste another list in its place";
  }

  lock();
  if (draft.entries) fill(shown, table({ entries: draft.entries, skipped: [], changes: [] }));
  else preview();

  return {
    content: [paste.element, shown, undo],
    follow,
    /** The fields that send the list. */
    body: () => (draft.entries ? { entries: draft.entries } : { list: draft.text }),
    sent: () => update({ sent: true }),
  };
}
