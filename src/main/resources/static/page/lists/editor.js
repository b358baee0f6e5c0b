import { request } from "../core/api.js";
import { onLanguageChange } from "../core/language.js";
import { Refusal, reasonOf } from "../core/refusals.js";
import { refresh } from "../core/router.js";
import { t } from "../core/text.js";
import { button } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { draftHere } from "./draft.js";
import { entryTable } from "./entries.js";
import { pasteArea } from "./paste.js";

const TYPING_PAUSE_MS = 300;

/**
 * Pasted text, and under it what the service makes of it. After the first mend the entries count, and the text is locked.
 * @param {Kind} kind @param {Rules} rules @param {SavedList | null} saved @param {AbortSignal} signal
 */
export function listEditor(kind, rules, saved, signal) {
  const kept = draftHere(saved);
  const { draft, update, follow, forget } = kept;
  const shown = h("div");
  const paste = pasteArea(kind, draft.text, rules.lists ? t("paste.with-clues") : t("paste.plain"), pasted);
  const undo = button("", () => pasted(paste.input.value), "link");
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let pause;

  /** @param {string} text */
  function pasted(text) {
    update({ text, entries: null, skipped: [] });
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
      content = h("p", { class: "unread" }, reasonOf(error), " ", button(t("paste.read-again"), preview, "link"));
    }
    if (draft.text !== text || draft.entries) return;
    fill(shown, content);
    shown.inert = false;
  }

  /** @param {ListPreview} list */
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
    fill(undo, draft.text ? t("paste.undo") : t("paste.another"));
  }

  /** The fields that send the list. The service refuses a text with a faulty line, but mended entries lack that line. */
  function body() {
    if (!draft.entries) return { list: draft.text };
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
    content: [saved && draftNotice(kept), paste.element, shown, undo],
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
