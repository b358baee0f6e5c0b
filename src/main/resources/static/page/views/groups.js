import { create, get } from "../core/api.js";
import { go } from "../core/router.js";
import { currentPlayer } from "../core/session.js";
import { h, link } from "../ui/dom.js";
import { field } from "../ui/fields.js";
import { form } from "../ui/form.js";
import { paged } from "../ui/paged.js";
import { nameField, signUp } from "./joining.js";

const STEPS = [
  "Make a group, and show its link or its QR code.",
  "Each member joins with a name and a pin, and comes back with them on any computer.",
  "The group has its own leaders. Nobody outside it sees a member’s name.",
  "You can rename a member, remove one, or replace a forgotten pin.",
];

/** @returns {Promise<View>} */
export async function groupsView() {
  const player = currentPlayer();
  /** @param {Options} values */
  const make = async ({ name, title }) => {
    // After a failure to make the group, the second try must not sign up again.
    if (!currentPlayer()) await signUp(name);
    /** @type {Group} */
    const { id } = await create("/groups", { title });
    go(`/groups/${id}`);
  };
  const maker = player?.group
    ? h("p", {}, "A member cannot host a group. ", link(`/groups/${player.group}`, "Go to your group"), ".")
    : [
        form("Make the group", make, titleField(), !player && nameField()),
        !player && h("small", {}, "Have a name already? ", link("/me", "Sign in"), " first."),
      ];
  const steps = h(
    "ol",
    {},
    STEPS.map((step) => h("li", {}, step)),
  );
  return {
    title: "Groups",
    content: [
      h("header", {}, h("h1", {}, "Host a group"), h("p", {}, "A room of its own for a class or a club.")),
      h(
        "div",
        { class: "columns" },
        h(
          "div",
          { class: "stack" },
          player && (await hostedGroups()),
          h("section", { class: "card" }, h("h2", {}, "A new group"), maker),
        ),
        h("section", { class: "baize rules" }, h("h2", {}, "How it goes"), steps),
      ),
    ],
  };
}

/** @param {string} [value] */
export function titleField(value) {
  return field(
    "Title",
    h("input", { name: "title", required: true, maxlength: 100, placeholder: "Class 4B", dir: "auto", value }),
  );
}

/** Nothing for a player who hosts none. */
export async function hostedGroups() {
  const path = "/groups?limit=100";
  /** @type {Page<Group>} */
  const first = await get(path);
  /** @param {Group} group */
  const item = ({ id, title, open }) =>
    h("li", {}, link(`/groups/${id}`, [h("bdi", {}, title), " ", h("small", {}, open ? "Open" : "Closed")]));
  const list = paged(path, first, (groups) => h("ul", { class: "links" }, groups.map(item)));
  return first.items.length > 0 && h("section", { class: "card" }, h("h2", {}, "Your groups"), list);
}
