import { request } from "../core/api.js";
import { go, refresh } from "../core/router.js";
import { button, confirmed } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { field } from "../ui/fields.js";
import { form } from "../ui/form.js";
import { fromField, toField } from "./times.js";

/** Where its creator renames, closes or deletes a challenge. @param {string} path @param {Challenge} challenge */
export function manage(path, { title, closesAt, closed }) {
  const closing = closesAt && toField(closesAt);
  /** @param {object} body */
  const change = (body) => request("PATCH", path, { body }).then(() => refresh());
  /** The field has no seconds, so a time that was not touched is not sent. @param {Options} values */
  const save = (values) =>
    change({
      title: values.title,
      ...((values.closesAt ?? null) !== closing && { closesAt: fromField(values.closesAt) }),
    });
  const remove = async () => {
    const warning = "Its standings and results go for good. Players keep their own games.";
    if (!(await confirmed(["Delete ", h("bdi", {}, title), "?"], warning, "Yes, delete it"))) return;
    await request("DELETE", path);
    go("/challenges");
  };
  return h(
    "details",
    { class: "card" },
    h("summary", {}, "Rename, close or delete"),
    h(
      "div",
      { class: "stack" },
      form(
        "Save",
        save,
        field("Title", h("input", { name: "title", value: title, required: true, dir: "auto" })),
        field(
          "Closes (optional)",
          h("input", { name: "closesAt", type: "datetime-local", value: closing }),
          "After that nobody can begin a round.",
        ),
      ),
      h(
        "div",
        { class: "actions spread" },
        button(closed ? "Open it again" : "Close it now", () => change({ closesAt: closed ? null : "now" })),
        button("Delete", remove, "button danger"),
      ),
    ),
  );
}
