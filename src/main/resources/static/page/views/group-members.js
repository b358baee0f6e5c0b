import { get, request } from "../core/api.js";
import { refusedAs } from "../core/http.js";
import { listOf, locale, t } from "../core/text.js";
import { button, confirmed } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { field, VERBATIM } from "../ui/fields.js";
import { form } from "../ui/form.js";
import { paged } from "../ui/paged.js";
import { confirmedByOwner } from "./account-proof.js";
import { refreshing } from "./group-refresh.js";
import { keepPin, newPin, pathOf, shownPin, slips } from "./group-slips.js";
import { retryKeys } from "./joining.js";

const LOOK_AGAIN_MS = 4000;

/** The host's list, which fills as a class joins. @param {Group} group @param {AbortSignal} signal */
export async function membersCard(group, signal) {
  const query = `/groups/${group.id}/members?limit=500`;
  const sheet = h("div", { class: "sheet" });
  /** @type {Member[]} */
  let members = [];
  const showSlips = () => fill(sheet, slips(group, members));

  /** @param {Member[]} loaded */
  function list(loaded) {
    members = loaded.toSorted((one, other) => one.name.localeCompare(other.name, locale()));
    showSlips();
    if (members.length === 0) return h("p", {}, t("members.none"));
    /** @param {Member} member */
    const item = (member) => {
      const tools = h("div", { class: "stack" });
      const ontoggle = () => tools.hasChildNodes() || fill(tools, memberTools(group, member, members, changes));
      return h("li", {}, h("details", { ontoggle }, h("summary", {}, h("bdi", {}, member.name)), tools));
    };
    return h("ul", { class: "links register" }, members.map(item));
  }

  /** @param {Page<Member>} page */
  function draw(page) {
    const count = page.nextCursor === null ? t("members.count", { count: page.items.length }) : t("members.title");
    return [h("h2", {}, count), paged(query, page, list)];
  }

  async function renewPins() {
    if (!(await confirmedByOwner(t("slips.renew-question"), t("slips.renew-warning")))) return;
    try {
      for (const member of members) await newPin(pathOf(group, member));
    } finally {
      showSlips();
    }
  }

  const changes = { ofPin: showSlips, ofList: () => roll.reload() };
  const roll = await refreshing(() => get(query), draw, LOOK_AGAIN_MS, signal);
  const adding = register(group, members.length === 0, roll.reload);
  return { card: h("section", { class: "card members" }, roll.element, adding, sheet), members, renewPins };
}

/** Also for one child whose name was refused. @param {Group} group @param {boolean} open @param {() => unknown} added */
function register(group, open, added) {
  const outcome = h("p", { role: "status" });
  let keyFor = retryKeys();
  /** @param {Options} values */
  const add = async (values) => {
    fill(outcome);
    const body = { names: namesIn(String(values.names)) };
    /** @type {{items: Api["Enrolled"][]}} */
    const { items } = await request("POST", `/groups/${group.id}/register`, { body, key: keyFor(body) });
    keyFor = retryKeys();
    for (const member of items) if (member.pin) keepPin(pathOf(group, member), member.pin);
    const known = items.filter(({ pin }) => !pin).map(({ name }) => h("bdi", {}, name));
    adder.reset();
    fill(outcome, known.length > 0 && t("members.already", { names: listOf(known) }));
    await added();
  };
  const names = h("textarea", { name: "names", required: true, rows: 5, dir: "auto", ...VERBATIM });
  const adder = form(t("members.add"), add, field(t("members.names"), names, t("members.add-note")));
  const body = h("div", { class: "stack" }, adder, outcome);
  return h("details", { class: "new-members", open }, h("summary", {}, t("members.add-title")), body);
}

/** A register comes numbered or bulleted, or as a spreadsheet's cells with a column for each part of a name. @param {string} text */
function namesIn(text) {
  return text
    .split(/[\n\r\u2028\v]+/)
    .map((line) =>
      line
        .replace(/^\s*(\d+[.)\t]|[•*–-]\s)\s*(?=\S)/, "")
        .replace(/\s+/g, " ")
        .trim(),
    )
    .filter(Boolean);
}

/**
 * @param {Group} group @param {Member} member @param {Member[]} all
 * @param {{ofPin: () => unknown, ofList: () => unknown}} changes
 */
function memberTools(group, member, all, changes) {
  const path = pathOf(group, member);
  const named = (name = member.name) => ({ name: h("bdi", {}, name) });
  const outcome = h("p", { role: "status" });
  /** @param {Options} body */
  const rename = async (body) => {
    const alike = new Intl.Collator(locale(), { sensitivity: "base", ignorePunctuation: true }).compare;
    const namesake = all.find(({ key, name }) => key !== member.key && alike(name, String(body.name)) === 0);
    const question = namesake && t("members.namesake-question", named(namesake.name));
    if (question && !(await confirmed(question, t("members.namesake-warning"), t("joining.yes")))) return;
    await request("PUT", path, { body });
    await changes.ofList();
  };
  const letBackIn = async () => {
    if (!(await confirmedByOwner(t("members.let-in-question", named()), t("members.let-in-warning")))) return;
    fill(outcome);
    fill(outcome, t("members.let-in-pin", { ...named(), pin: shownPin(await newPin(path).finally(changes.ofPin)) }));
  };
  const remove = async () => {
    if (!(await confirmedByOwner(t("members.remove-question", named()), t("members.remove-warning")))) return;
    await request("DELETE", path).catch((error) => {
      // The answer to an earlier try may have been lost.
      if (!refusedAs(error, "not-found")) throw error;
    });
    await changes.ofList();
  };
  const name = h("input", { name: "name", required: true, value: member.name, dir: "auto", ...VERBATIM });
  return [
    form(t("account.rename"), rename, field(t("members.name"), name, t("members.name-note"))),
    h(
      "div",
      { class: "actions" },
      button(t("members.let-in"), letBackIn),
      button(t("members.remove"), remove, "button danger"),
    ),
    outcome,
  ];
}
