import { endToken } from "../core/account.js";
import { create, get, request } from "../core/api.js";
import { refresh } from "../core/router.js";
import { plural } from "../core/text.js";
import { button, confirmed } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { field, VERBATIM } from "../ui/fields.js";
import { form } from "../ui/form.js";
import { paged } from "../ui/paged.js";

const LOOK_AGAIN_MS = 4000;

/** The host's list, which fills as a class joins. Anyone else is refused. @param {Group} group @param {AbortSignal} signal */
export async function membersCard({ id }, signal) {
  const path = `/groups/${id}/members`;
  const query = `${path}?limit=200`;
  const card = h("section", { class: "card members" });
  let shown = "";

  /** @param {Member[]} members */
  function list(members) {
    if (members.length === 0) return h("p", {}, "They will appear here as they join.");
    const byName = members.toSorted((one, other) => one.name.localeCompare(other.name));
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
    const count = page.nextCursor === null ? plural(page.items.length, "member") : "Members";
    fill(card, h("h2", {}, count), paged(query, page, list));
  }

  /** @type {Page<Member>} */
  const first = await get(query);
  show(first);
  if (first.nextCursor === null && !signal.aborted) {
    const isIdle = () => !document.hidden && !card.matches(":has(details[open]), :has(:focus-visible)");
    // A look that fails is made up for by the next.
    const lookAgain = () =>
      isIdle() &&
      get(query).then(
        (page) => isIdle() && show(page),
        () => {},
      );
    const timer = setInterval(lookAgain, LOOK_AGAIN_MS);
    signal.addEventListener("abort", () => clearInterval(timer));
  }
  return card;
}

/** @param {string} path @param {Member} member */
function memberItem(path, { name }) {
  const tools = h("div", { class: "stack" });
  const ontoggle = () => tools.hasChildNodes() || fill(tools, memberTools(path, name));
  return h("li", {}, h("details", { ontoggle }, h("summary", {}, h("bdi", {}, name)), tools));
}

/** @param {string} path @param {string} name */
function memberTools(path, name) {
  const named = () => h("bdi", {}, name);
  const outcome = h("p", { role: "status" });
  const again = () => refresh({ focus: false });
  /** @param {Options} body */
  const rename = (body) => request("PUT", path, { body }).then(again);
  const letBackIn = async () => {
    const warning = "You get a new pin to tell them. Their old one stops working, and they are signed out everywhere.";
    if (!(await confirmed(["Let ", named(), " back in?"], warning, "Yes, do it"))) return;
    fill(outcome, named(), " can come back with the pin ", h("strong", { class: "new-pin" }, await newPin(path)));
  };
  const remove = async () => {
    if (
      !(await confirmed(["Remove ", named(), "?"], "Their games and their points will be gone for good.", "Yes, do it"))
    )
      return;
    await request("DELETE", path).then(again);
  };
  const input = h("input", { name: "name", required: true, value: name, dir: "auto", ...VERBATIM });
  return [
    form("Rename", rename, field("Name", input, "They come back with this name.")),
    h("div", { class: "actions" }, button("Let back in", letBackIn), button("Remove", remove, "button danger")),
    outcome,
  ];
}

/** A child can be told six digits, but not a token. So the token is spent here on setting a pin. @param {string} path */
async function newPin(path) {
  const pin = Array.from(crypto.getRandomValues(new Uint32Array(6)), (random) => random % 10).join("");
  /** @type {Player} */
  const { token } = await create(`${path}/token`);
  await request("PUT", "/players/me/pin", { body: { pin }, token });
  await endToken(token);
  return pin;
}
