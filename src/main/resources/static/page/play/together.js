import { get, request } from "../core/api.js";
import { refresh } from "../core/router.js";
import { currentPlayer } from "../core/session.js";
import { t } from "../core/text.js";
import { button } from "../ui/controls.js";
import { shareable } from "../ui/copy.js";
import { fill, h } from "../ui/dom.js";
import { form } from "../ui/form.js";
import { nameField, signUp } from "../views/joining.js";

/** The address at which others can watch a game. @param {string} path the game's */
export async function watchPath(path) {
  const { id } = await request("POST", `${path}/watch`);
  return `/watch/${id}`;
}

/** A button that gives way to the link for watchers. @param {string} path the game's */
export function watchInvitation(path) {
  const place = h("div", { class: "onlookers stack", tabindex: -1 });
  const invite = async () => {
    const link = shareable(await watchPath(path));
    fill(place, h("p", {}, t("together.watch-link")), link);
    place.focus();
  };
  fill(place, button(t("together.let-watch"), invite, "link"));
  return place;
}

/** Who guessed what in a shared game, and the way to bring more players. @param {Kind} kind @param {string} path */
export function company(kind, path) {
  const list = h("div");
  const invitation = h(
    "section",
    { class: "card" },
    h("h2", {}, t("together.invite")),
    shareable(path),
    watchInvitation(path),
  );
  let asked = 0;

  /** @param {Game} game */
  async function show({ moveCount, status }) {
    invitation.hidden = status !== "playing";
    if (moveCount === 0) fill(list, h("p", {}, t("together.nobody")));
    if (moveCount <= asked) return;
    asked = moveCount;
    /** @type {{items: PastMove[]} | null} */
    const moves = await get(`${path}/moves`).catch(() => null);
    if (asked !== moveCount) return;
    if (moves) fill(list, h("ol", { class: "guessers", reversed: true }, moves.items.map(entry).reverse()));
    // The first event after the connection is back then asks again.
    else asked = 0;
  }

  /** @param {PastMove} move */
  function entry({ type, value, by, anonymous }) {
    const guess = value !== null && kind.guess(value);
    if (type === "time-out") return h("li", {}, t("ending.time-up"));
    const what = type === "hint" ? t("together.hint", { letter: guess }) : guess || t("together.gave-up");
    const who = by ?? (anonymous === null ? t("together.guest") : t("together.numbered", { number: anonymous }));
    return h("li", {}, h("bdi", { class: "by" }, who), " ", h("span", {}, what));
  }

  /** @param {Options} values */
  const takeName = ({ name }) => signUp(name).then(() => refresh());
  const element = h(
    "div",
    { class: "company columns" },
    h(
      "section",
      { class: "card" },
      h("h2", {}, t("together.title")),
      list,
      !currentPlayer() &&
        h("details", {}, h("summary", {}, t("together.take-name")), form(t("together.sign-up"), takeName, nameField())),
    ),
    invitation,
  );
  return { element, show };
}
