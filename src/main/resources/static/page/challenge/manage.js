import { go, refresh } from "../core/router.js";
import { t } from "../core/text.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { field } from "../ui/fields.js";
import { form } from "../ui/form.js";
import { confirmedByOwner } from "../views/account-proof.js";
import { asHost } from "./requests.js";
import { fromField, toField } from "./times.js";

/** Where its creator, or the host of its group, renames, closes or deletes a challenge. @param {Kind} kind @param {Challenge} challenge */
export function manage(kind, { id, title, closesAt, closed, race }) {
  const host = asHost(kind, id);
  const final = race && closed;
  const closing = closesAt && toField(closesAt);
  /** @param {object} body */
  const change = (body) => host("PATCH", "", { body }).then(() => refresh());
  /** The field has no seconds, so a time that was not touched is not sent. @param {Options} values */
  const save = (values) =>
    change({
      title: values.title,
      ...(!final && (values.closesAt ?? null) !== closing && { closesAt: fromField(values.closesAt) }),
    });
  const remove = async () => {
    const question = t("group.delete-question", { title: h("bdi", {}, title) });
    if (!(await confirmedByOwner(question, t("manage.delete-warning"), t("manage.delete-yes")))) return;
    await host("DELETE");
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
