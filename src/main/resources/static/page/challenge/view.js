import { freshPlayer } from "../core/account.js";
import { t } from "../core/text.js";
import { raceScreen } from "../race/view.js";
import { shareable } from "../ui/copy.js";
import { h, link } from "../ui/dom.js";
import { qrCode } from "../ui/qr.js";
import { secretCard } from "../views/account-settings.js";
import { addressOf, partsOf, raceAddress } from "./address.js";
import { openChallenge, outsiderView } from "./entrance.js";
import { manage } from "./manage.js";
import { overview } from "./overview.js";
import { seat } from "./seat.js";
import { liveStandings } from "./standings.js";
import { moment } from "./times.js";

/** @param {Visit} visit @returns {Promise<View>} */
export async function challengeView({ kind, id: last, signal }) {
  const challenge = await openChallenge(kind, last);
  if (!challenge) return outsiderView(String(partsOf(last).group));
  const { title, rounds, yours, you, group, race, closesAt, closed } = challenge;
  // The results have the secrets, which a host who is still racing must not see.
  if (race && (!yours || (you && !closed))) return raceScreen(kind, challenge, signal);

  const owner = yours ? await freshPlayer() : null;
  const address = addressOf(kind, challenge);
  const invitation = h(
    "section",
    { class: "card" },
    h("h2", {}, t("challenge.invite")),
    shareable(address),
    h("details", {}, h("summary", {}, t("challenge.qr")), qrCode(address)),
  );
  const ownSeat = seat(kind, signal);
  // A group's host sees its challenge but does not play it.
  const plays = !race && !(group && yours && !owner?.group);
  if (plays) ownSeat.show(challenge);
  const way = plays
    ? ownSeat.element
    : race && link(raceAddress(kind, challenge), t("challenge.open-race"), "button primary");
  const results = yours ? overview(kind, challenge, signal) : null;
  const cards = yours ? [!closed && invitation, way, manage(kind, challenge)] : [way, !closed && !group && invitation];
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
