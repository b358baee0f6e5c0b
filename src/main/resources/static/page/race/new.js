import { raceAddress, setterAddress } from "../challenge/address.js";
import { whoPlays } from "../challenge/who-plays.js";
import { freshPlayer } from "../core/account.js";
import { create, get } from "../core/api.js";
import { fieldOf } from "../core/refusals.js";
import { go } from "../core/router.js";
import { currentPlayer } from "../core/session.js";
import { t } from "../core/text.js";
import { KINDS } from "../games/kinds.js";
import { h, linkTo } from "../ui/dom.js";
import { field } from "../ui/fields.js";
import { form } from "../ui/form.js";
import { tabs } from "../ui/tabs.js";
import { difficultyField } from "../views/difficulty.js";
import { signInInstead, signUp } from "../views/joining.js";
import { timeLimitField } from "../views/time-limit.js";

const ROUNDS = 3;
const SECONDS_A_ROUND = 120;

/** A game, a level, go. @param {Visit} visit @returns {Promise<View>} */
export async function newRaceView({ kind }) {
  /** @type {[Rules, Player | null]} */
  const [rules, player] = await Promise.all([get(`/${kind.name}/rules`), freshPlayer()]);

  /** @param {Options} options */
  async function openLobby(options) {
    if (!currentPlayer()) await signUpAsHost();
    go(raceAddress(kind, await create(`/${kind.name}/challenges`, { ...options, race: true })));
  }

  const games = KINDS.map((other) => ({ path: `/race/${other.name}`, label: other.title, current: other === kind }));
  const rounds = h("input", { name: "rounds", type: "number", min: 1, max: 10_000, value: ROUNDS, required: true });
  const words = kind.fields.drawn?.(rules);
  const more = [words && h("div", { class: "pair" }, words), kind.fields.challenge?.(rules)].filter(Boolean);
  const fields = [
    difficultyField(kind, rules),
    h("div", { class: "pair" }, field(t("new.rounds"), rounds), timeLimitField(SECONDS_A_ROUND, t("new.time-limit"))),
    await whoPlays(player),
    more.length > 0 &&
      h("details", { class: "aside" }, h("summary", {}, t("races.more")), h("div", { class: "stack" }, more)),
  ];
  return {
    title: t("races.host"),
    holdsInput: true,
    content: h(
      "section",
      { class: "card narrow" },
      h("h1", {}, t("races.host")),
      tabs(t("new.game"), games),
      form(t("races.open-lobby"), openLobby, fields),
      h("small", {}, t("races.own-list", { link: linkTo(setterAddress(kind, { race: true })) })),
      !player && [h("small", {}, t("races.no-account")), signInInstead()],
    ),
  };
}

/** A race needs a creator, but a lesson should not wait for a name that nobody else has. */
async function signUpAsHost(tries = 3) {
  const number = String(100_000 + Math.floor(Math.random() * 900_000));
  await signUp(String(t("races.host-name", { number }))).catch((error) => {
    if (fieldOf(error) !== "name" || tries === 1) throw error;
    return signUpAsHost(tries - 1);
  });
}
