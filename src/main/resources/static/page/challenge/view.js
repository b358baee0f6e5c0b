import { refusedAs } from "../core/http.js";
import { plural } from "../core/text.js";
import { raceView } from "../race/view.js";
import { shareable } from "../ui/copy.js";
import { h, link } from "../ui/dom.js";
import { qrCode } from "../ui/qr.js";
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

  const address = addressOf(kind, challenge);
  const invitation = h(
    "section",
    { class: "card" },
    h("h2", {}, "Invite players"),
    shareable(address),
    h("details", {}, h("summary", {}, "Show it as a QR code"), qrCode(address)),
  );
  const way = race ? link(`/${kind.name}/races/${id}`, "Open the race", "button primary") : seat(kind, challenge);
  const results = yours ? overview(kind, challenge, signal) : null;
  const cards = yours
    ? [!closed && invitation, way, manage(`/${kind.name}/challenges/${id}`, challenge)]
    : [way, !closed && !challenge.group && invitation];
  const occasion = `${kind.title} ${race ? "race" : "challenge"} · ${plural(rounds, "round")}`;
  return {
    title,
    content: [
      h(
        "header",
        {},
        h("p", { class: "eyebrow" }, occasion),
        h("h1", { dir: "auto" }, title),
        closesAt && h("p", {}, `${closed ? "Closed" : "Closes"} on ${moment(closesAt)}.`),
      ),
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
    title: "A challenge for your group",
    holdsInput: true,
    content: h(
      "section",
      { class: "card narrow" },
      h("h1", {}, "A challenge for your group"),
      groupEntrance(group),
      h("details", {}, h("summary", {}, "I am the group’s host"), signInForm()),
    ),
  };
}
