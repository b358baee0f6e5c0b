import { get, request } from "../core/api.js";
import { refresh } from "../core/router.js";
import { currentPlayer } from "../core/session.js";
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
    fill(place, h("p", {}, "With this link, anyone can watch but not play."), link);
    place.focus();
  };
  fill(place, button("Let others watch", invite, "link"));
  return place;
}

/** Who guessed what in a shared game, and the way to bring more players. @param {Kind} kind @param {string} path */
export function company(kind, path) {
  const list = h("div");
  let asked = 0;

  /** @param {Game} game */
  async function show({ moveCount }) {
    if (moveCount === 0) fill(list, h("p", {}, "Nobody has guessed yet."));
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
  function entry({ type, value, by }) {
    const what = value === null ? "gave up" : [type === "hint" && "took a hint: ", kind.guess(value)];
    return h("li", {}, h("bdi", { class: "by" }, by ?? "A guest"), " ", h("span", {}, what));
  }

  /** @param {Options} values */
  const takeName = ({ name }) => signUp(name).then(() => refresh());
  const element = h(
    "div",
    { class: "company columns" },
    h(
      "section",
      { class: "card" },
      h("h2", {}, "Who guessed what"),
      list,
      !currentPlayer() &&
        h("details", {}, h("summary", {}, "Play under a name"), form("Sign up", takeName, nameField())),
    ),
    h("section", { class: "card" }, h("h2", {}, "Invite players"), shareable(path)),
  );
  return { element, show };
}
