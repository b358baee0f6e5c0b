import { request } from "../core/api.js";
import { go, refresh } from "../core/router.js";
import { t } from "../core/text.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { field } from "../ui/fields.js";
import { form } from "../ui/form.js";
import { confirmedByOwner } from "../views/account-proof.js";
import { fromField, toField } from "./times.js";

/** Where its creator, or the host of its group, renames, closes or deletes a challenge. @param {string} path @param {Challenge} challenge */
export function manage(path, { title, closesAt, closed, race }) {
  const final = race && closed;
  const closing = closesAt && toField(closesAt);
  /** @param {object} body */
  const change = (body) => request("PATCH", path, { body }).then(() => refresh());
  /** The field has no seconds, so a time that was not touched is not sent. @param {Options} values */
  const save = (values) =>
    change({
      title: values.title,
      ...(!final && (values.closesAt ?? null) !== closing && { closesAt: fromField(values.closesAt) }),
    });
  const remove = async () => {
    const question = t("group.delete-question", { title: h("bdi", {}, title) });
    if (!(await confirmedByOwner(question, t("manage.delete-warning"), t("manage.delete-yes")))) return;
    await request("DELETE", path);
    go("/challenges");
  };
  return h(
    "details",
    { class: "card" },
    h("summary", {}, t("manage.title")),
    h(
      "div",
      { class: "stack" },
      form(
        t("manage.save"),
        save,
        field(t("new.title"), h("input", { name: "title", value: title, required: true, dir: "auto" })),
        !final &&
          field(
            t("new.closes"),
            h("input", { name: "closesAt", type: "datetime-local", value: closing }),
            t("manage.closes-note"),
          ),
      ),
      h(
        "div",
        { class: "actions spread" },
        !final &&
          button(closed ? t("manage.open") : t("manage.close"), () => change({ closesAt: closed ? null : "now" })),
        button(t("manage.delete"), remove, "button danger"),
      ),
    ),
  );
}
