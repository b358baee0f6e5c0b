import { get, request } from "../core/api.js";
import { newKey } from "../core/http.js";
import { refresh } from "../core/router.js";
import { locale, t } from "../core/text.js";
import { button } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { field, VERBATIM } from "../ui/fields.js";
import { form } from "../ui/form.js";
import { paged } from "../ui/paged.js";
import { confirmedByOwner } from "./account-proof.js";

const LOOK_AGAIN_MS = 4000;

/** The host's list, which fills as a class joins. Anyone else is refused. @param {Group} group @param {AbortSignal} signal */
export async function membersCard({ id }, signal) {
  const path = `/groups/${id}/members`;
  const query = `${path}?limit=200`;
  const roll = h("div", { class: "stack" });
  let shown = "";

  /** @param {Member[]} members */
  function list(members) {
    if (members.length === 0) return h("p", {}, t("members.none"));
    const byName = members.toSorted((one, other) => one.name.localeCompare(other.name, locale()));
    return h(
      "ul",
      { class: "links" },
      byName.map((member) => memberItem(`${path}/${member.key}`, member)),
    );
  }

  /** @param {Page<Member>} page */
  function show(page) {
    if (shown === JSON.stringify(page)) return;
    shown = JSON.stringify(page);
    const count = page.nextCursor === null ? t("members.count", { count: page.items.length }) : t("members.title");
    fill(roll, h("h2", {}, count), paged(query, page, list));
  }

  const isIdle = () => !document.hidden && !roll.matches(":has(details[open]), :has(:focus-visible)");
  // A look that fails is made up for by the next.
  const lookAgain = () =>
    isIdle() &&
    get(query).then(
      (page) => isIdle() && show(page),
      () => {},
    );

  /** @type {Page<Member>} */
  const first = await get(query);
  show(first);
  if (first.nextCursor === null && !signal.aborted) {
    const timer = setInterval(lookAgain, LOOK_AGAIN_MS);
    signal.addEventListener("abort", () => clearInterval(timer));
  }
  return h("section", { class: "card members" }, roll, newMember(path, lookAgain));
}

/** For a child whose name was refused, or one who is to join a closed group. @param {string} path @param {() => unknown} added */
function newMember(path, added) {
  const outcome = h("p", { role: "status" });
  // It lasts until the member has a pin, so that a second try makes no second member.
  let key = newKey();
  /** @param {Options} body */
  const add = async (body) => {
    fill(outcome);
    /** @type {Member} */
    const { name } = await request("PUT", `${path}/${key}`, { body });
    fill(outcome, t("members.added", { name: h("bdi", {}, name), pin: await newPin(`${path}/${key}`) }));
    key = newKey();
    adder.reset();
    await added();
  };
  const adder = form(t("members.add"), add, nameOfMember(t("members.add-note")));
  const body = h("div", { class: "stack" }, adder, outcome);
  return h("details", { class: "new-member" }, h("summary", {}, t("members.add-title")), body);
}

/** @param {string} path @param {Member} member */
function memberItem(path, { name }) {
  const tools = h("div", { class: "stack" });
  const ontoggle = () => tools.hasChildNodes() || fill(tools, memberTools(path, name));
  return h("li", {}, h("details", { ontoggle }, h("summary", {}, h("bdi", {}, name)), tools));
}

/** @param {string} path @param {string} name */
function memberTools(path, name) {
  const named = () => ({ name: h("bdi", {}, name) });
  const outcome = h("p", { role: "status" });
  const again = () => refresh({ focus: false });
  /** @param {Options} body */
  const rename = (body) => request("PUT", path, { body }).then(again);
  const letBackIn = async () => {
    if (!(await confirmedByOwner(t("members.let-in-question", named()), t("members.let-in-warning")))) return;
    fill(outcome);
    fill(outcome, t("members.let-in-pin", { ...named(), pin: await newPin(path) }));
  };
  const remove = async () => {
    if (!(await confirmedByOwner(t("members.remove-question", named()), t("members.remove-warning")))) return;
    await request("DELETE", path).then(again);
  };
  return [
    form(t("account.rename"), rename, nameOfMember(t("members.name-note"), name)),
    h(
      "div",
      { class: "actions" },
      button(t("members.let-in"), letBackIn),
      button(t("members.remove"), remove, "button danger"),
    ),
    outcome,
  ];
}

/** @param {Wording} note @param {string} [value] */
function nameOfMember(note, value) {
  return field(t("members.name"), h("input", { name: "name", required: true, value, dir: "auto", ...VERBATIM }), note);
}

/** Gives a member six digits, which a child can be told where a token could not. @param {string} path */
async function newPin(path) {
  const pin = Array.from(crypto.getRandomValues(new Uint32Array(6)), (random) => random % 10).join("");
  await request("POST", `${path}/token`, { body: { pin } });
  return h("strong", { class: "new-pin" }, pin);
}
