import { freshPlayer } from "../core/account.js";
import { refusedAs } from "../core/http.js";
import { t } from "../core/text.js";
import { raceView } from "../race/view.js";
import { shareable } from "../ui/copy.js";
import { h, link } from "../ui/dom.js";
import { qrCode } from "../ui/qr.js";
import { secretCard } from "../views/account-settings.js";
import { groupEntrance } from "../views/group-entrance.js";
import { signInForm } from "../views/joining.js";
import { addressOf, partsOf } from "./address.js";
import { manage } from "./manage.js";
import { overview } from "./overview.js";
import { seat } from "./seat.js";
import { fetchChallenge, liveStandings } from "./standings.js";
import { moment } from "./times.js";

/** @param {Visit} visit @returns {Promise<View>} */
export async function challengeView({ kind, id: last, signal }) {
  const { id, group } = partsOf(last);
  const challenge = await fetchChallenge(kind, id).catch((error) => {
    if (group && (refusedAs(error, "unauthorized") || refusedAs(error, "forbidden"))) return null;
    throw error;
  });
  if (!challenge) return entranceView(String(group));
  const { title, rounds, yours, race, closesAt, closed } = challenge;
  if (race && !yours) return raceView({ kind, id, signal });

  const owner = yours ? await freshPlayer() : null;
  const address = addressOf(kind, challenge);
  const invitation = h(
    "section",
    { class: "card" },
    h("h2", {}, t("challenge.invite")),
    shareable(address),
    h("details", {}, h("summary", {}, t("challenge.qr")), qrCode(address)),
  );
  const way = race
    ? link(`/${kind.name}/races/${id}`, t("challenge.open-race"), "button primary")
    : seat(kind, challenge);
  const results = yours ? overview(kind, challenge, signal) : null;
  const cards = yours
    ? [!closed && invitation, way, manage(`/${kind.name}/challenges/${id}`, challenge)]
    : [way, !closed && !challenge.group && invitation];
  const facts = { game: kind.title, rounds };
  const occasion = race ? t("race.occasion", facts) : t("challenge.occasion", facts);
  return {
    title,
    content: [
      h(
        "header",
        {},
        h("p", { class: "eyebrow" }, occasion),
        h("h1", { dir: "auto" }, title),
        closesAt && h("p", {}, t("challenge.closes", { closed, time: moment(closesAt) })),
      ),
      secretCard(owner),
      results?.element,
      h(
        "div",
        { class: "columns" },
        h("div", { class: "stack" }, cards),
        liveStandings(kind, challenge, () => results?.update(), signal),
      ),
    ],
  };
}

/** @param {string} group @returns {View} */
function entranceView(group) {
  return {
    title: t("challenge.for-group"),
    holdsInput: true,
    content: h(
      "section",
      { class: "card narrow" },
      h("h1", {}, t("challenge.for-group")),
      groupEntrance(group),
      h("details", {}, h("summary", {}, t("challenge.i-am-host")), signInForm()),
    ),
  };
}
