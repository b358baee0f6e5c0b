import { freshPlayer } from "../core/account.js";
import { create, get } from "../core/api.js";
import { Failure } from "../core/http.js";
import { go } from "../core/router.js";
import { t } from "../core/text.js";
import { h, link, linkTo } from "../ui/dom.js";
import { field } from "../ui/fields.js";
import { form } from "../ui/form.js";
import { paged } from "../ui/paged.js";
import { authorFields, settleAuthor } from "./author.js";

const STEPS = [t("groups.step-make"), t("groups.step-join"), t("groups.step-work"), t("groups.step-leaders")];

/** @param {Visit} visit @returns {Promise<View>} */
export async function groupsView({ signal }) {
  const player = await freshPlayer();
  signal.throwIfAborted();
  /** @param {Options} values */
  const make = async (values) => {
    const { id } = await makeGroup(await settleAuthor(values));
    go(`/groups/${id}`);
  };
  const maker = player?.group
    ? h("p", {}, t("groups.member", { link: linkTo(`/groups/${player.group}`) }))
    : form(t("groups.make"), make, titleField(), authorFields(signal));
  const steps = h(
    "ol",
    {},
    STEPS.map((step) => h("li", {}, step)),
  );
  return {
    title: t("groups.title"),
    content: [
      h("header", {}, h("h1", {}, t("groups.heading")), h("p", {}, t("groups.pitch"))),
      h(
        "div",
        { class: "columns" },
        h(
          "div",
          { class: "stack" },
          player && (await hostedGroups()),
          h("section", { class: "card" }, h("h2", {}, t("groups.new")), maker),
        ),
        h("section", { class: "baize rules" }, h("h2", {}, t("new.how")), steps),
      ),
    ],
  };
}

export function ownTimeZone() {
  return new Intl.DateTimeFormat().resolvedOptions().timeZone;
}

/** A browser's zone may be a bare offset, which the service does not take. @param {Options} values @returns {Promise<Group>} */
function makeGroup(values) {
  return create("/groups", { ...values, timeZone: ownTimeZone() }).catch((error) => {
    if (error instanceof Failure && error.field === "timeZone") return create("/groups", values);
    throw error;
  });
}

/** @param {string} [value] */
export function titleField(value) {
  return field(
    t("new.title"),
    h("input", { name: "title", required: true, maxlength: 100, placeholder: t("groups.example"), dir: "auto", value }),
  );
}

/** Nothing for a player who hosts none. */
export async function hostedGroups() {
  const path = "/groups?limit=100";
  /** @type {Page<Group>} */
  const first = await get(path);
  /** @param {Group} group */
  const item = ({ id, title, open }) =>
    h(
      "li",
      {},
      link(`/groups/${id}`, [h("bdi", {}, title), " ", h("small", {}, open ? t("groups.open") : t("groups.closed"))]),
    );
  const list = paged(path, first, (groups) => h("ul", { class: "links" }, groups.map(item)));
  return first.items.length > 0 && h("section", { class: "card" }, h("h2", {}, t("groups.yours")), list);
}
