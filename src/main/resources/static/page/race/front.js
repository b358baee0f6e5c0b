import { raceAddress } from "../challenge/address.js";
import { request } from "../core/api.js";
import { refusedAs } from "../core/http.js";
import { Refusal } from "../core/refusals.js";
import { go } from "../core/router.js";
import { t } from "../core/text.js";
import { KINDS } from "../games/kinds.js";
import { h, link } from "../ui/dom.js";
import { field, VERBATIM } from "../ui/fields.js";
import { form } from "../ui/form.js";

/** The front page's way into races: a pupil's code, and a teacher's start. */
export function raceInvitation() {
  const code = h("input", { name: "code", required: true, ...VERBATIM, autocapitalize: "characters" });
  return h(
    "section",
    { class: "card races", "aria-label": t("races.title") },
    form(t("races.join"), join, field(t("races.code"), code)),
    h("div", {}, h("p", {}, t("races.pitch")), link("/race", t("races.host"), "button")),
  );
}

/** @param {Options} values */
async function join({ code }) {
  const unknown = new Refusal(t("races.wrong-code"), "code");
  // Anything else, such as a slash or a dot, would change the path.
  const typed = String(code)
    .normalize("NFKC")
    .replace(/[^a-z\d]/gi, "");
  if (!typed) throw unknown;
  const race = await request("GET", `/join/${typed}`, { token: null }).catch((error) => {
    if (refusedAs(error, "rate-limited")) throw new Refusal(t("races.too-many-codes"), "code");
    throw refusedAs(error, "not-found") ? unknown : error;
  });
  const kind = KINDS.find(({ name }) => name === race.game);
  if (!kind) throw new Refusal(t("watch.unknown-kind"), "code");
  go(raceAddress(kind, race));
}
