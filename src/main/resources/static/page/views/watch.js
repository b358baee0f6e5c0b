import { get } from "../core/api.js";
import { follow } from "../core/events.js";
import { Refusal } from "../core/refusals.js";
import { t } from "../core/text.js";
import { KINDS } from "../games/kinds.js";
import { outcomeCard } from "../play/ending.js";
import { clock } from "../ui/clock.js";
import { fill, h, link } from "../ui/dom.js";
import { liveLight } from "../ui/live-light.js";

/** A game that others play, as it happens. @param {Visit} visit @returns {Promise<View>} */
export async function watchView({ id, signal }) {
  const path = `/watch/${id}`;
  /** @type {WatchedGame} */
  const first = await get(path);
  const kind = KINDS.find(({ name }) => name === first.kind);
  if (!kind) throw new Refusal(t("watch.unknown-kind"));
  const over = new AbortController();
  const playing = AbortSignal.any([signal, over.signal]);
  const time = first.expiresAt === null ? null : clock(first.expiresAt, playing);
  const light = liveLight();
  const status = h("p", { class: "status", role: "status" });
  const panel = h("div", { class: "panel stack" }, status);
  const board = kind.board(first, { play() {}, say() {}, signal: AbortSignal.abort() });

  /** @param {WatchedGame} game */
  const show = (game) => {
    board.show(game, []);
    if (game.status === "playing") {
      fill(status, game.moveCount === 0 ? t("watch.waiting") : board.describe(game));
    } else {
      over.abort();
      light.element.remove();
      if (time) time.hidden = true;
      fill(status, h("span", { class: "unseen" }, t("watch.ended")));
      const again = link(`/${kind.name}`, t("watch.play", { game: kind.title }), "button primary");
      panel.append(outcomeCard(kind, game, true, h("div", { class: "actions" }, again)));
    }
  };

  const name = h("bdi", { class: "player" }, first.player);
  const who = first.player === null ? t("watch.guest") : t("watch.player", { shared: first.shared, name });
  const occasion = h("p", { class: "eyebrow" }, who, light.element);
  show(first);
  follow(path, { ...light, event: show }, playing);
  const heading = h("header", {}, h("h1", {}, kind.title), occasion);
  return {
    title: t("watch.title", { game: kind.title }),
    content: [time, h("div", { class: `game watched ${kind.name}-game` }, heading, board.stage, panel)],
  };
}
