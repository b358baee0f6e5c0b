import { request } from "../core/api.js";
import { plural } from "../core/text.js";
import { button } from "../ui/controls.js";
import { shareable } from "../ui/copy.js";
import { h } from "../ui/dom.js";
import { keepChallenge } from "./my-challenges.js";
import { seat } from "./seat.js";
import { fetchChallenge, liveStandings } from "./standings.js";

/** @param {Visit} visit @returns {Promise<View>} */
export async function challengeView({ kind, id, signal }) {
  const path = `/${kind.name}/challenges/${id}`;
  const challenge = await fetchChallenge(kind, id);
  const { title, rounds, yours, you } = challenge;
  if ((yours || you) && !signal.aborted) keepChallenge(kind, challenge);
  const invitation = h(
    "section",
    { class: "card" },
    h("h2", {}, "Invite players"),
    shareable(path),
    yours && button("Download the results (CSV)", () => download(path, title)),
  );
  const cards = [seat(kind, challenge), invitation];
  const occasion = `${kind.title} challenge · ${plural(rounds, "round")}`;
  return {
    title,
    content: [
      h("header", {}, h("p", { class: "eyebrow" }, occasion), h("h1", { dir: "auto" }, title)),
      h(
        "div",
        { class: "columns" },
        h("div", { class: "stack" }, yours ? cards.reverse() : cards),
        liveStandings(kind, challenge, signal),
      ),
    ],
  };
}

/** A plain link could not carry the token. @param {string} path @param {string} title */
async function download(path, title) {
  const href = URL.createObjectURL(await request("GET", `${path}/results`, { csv: true }));
  h("a", { href, download: `${title} results.csv` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
