import { get, request } from "../core/api.js";
import { follow } from "../core/events.js";
import { refusedAs } from "../core/http.js";
import { onLanguageChange } from "../core/language.js";
import { reasonOf } from "../core/refusals.js";
import { currentPlayer } from "../core/session.js";
import { longDate, t } from "../core/text.js";
import { rest } from "../core/time.js";
import { keptGame } from "../play/dailies.js";
import { ending } from "../play/ending.js";
import { moveQueue } from "../play/moves.js";
import { company, watchInvitation } from "../play/together.js";
import { keepPlace } from "../play/unfinished.js";
import { raceCompanion } from "../race/companion.js";
import { clock } from "../ui/clock.js";
import { button, closeDialogs, confirmed } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { liveLight } from "../ui/live-light.js";
import { settle } from "../ui/stray.js";
import { showTrouble } from "../ui/trouble.js";

const EXPIRY_CHECK_MS = 500;

/** @param {Visit} visit @returns {Promise<View>} */
export async function gameView({ kind, id, signal }) {
  const kept = await keptGame(kind, id);
  if (kept) return gameView({ kind, id: kept.id, signal });
  const path = `/${kind.name}/${id}`;
  /** @type {Game} */
  let game = await get(path).catch((error) => {
    if (refusedAs(error, "not-found")) keepPlace(kind, id, null);
    throw error;
  });
  const challenge = await challengeOf(kind, game);
  signal.throwIfAborted();
  const over = new AbortController();
  const playing = AbortSignal.any([signal, over.signal]);
  const time = game.expiresAt !== null && game.status === "playing" ? clock(game.expiresAt, playing, expire) : null;
  const status = h("p", { class: "status", role: "status" });
  const occasion = h("p", { class: "eyebrow" });
  const panel = h("div", { class: "panel stack" });
  const light = liveLight();
  const others = game.shared ? company(kind, path) : null;
  const onlookers = game.challenge === null && !game.shared ? watchInvitation(path) : null;
  const { play, flush, idle, waiting } = moveQueue(
    path,
    { answered, refused, changed: () => board.show(game, waiting) },
    signal,
  );
  const board = kind.board(game, { play, say, signal: playing });

  /** @param {Wording} message */
  function say(message) {
    fill(status, message);
  }

  /** @param {unknown} error @param {Move} move */
  async function refused(error, { guess }) {
    say(reasonOf(error));
    if (guess) board.giveBack?.(guess);
    if (!refusedAs(error, "no-hints")) return;
    // A hint was taken elsewhere, so the button is out of date.
    await reload().catch(showTrouble);
    say(reasonOf(error));
  }

  /** @param {Game} next */
  function answered(next) {
    // In a shared game, the stream may have brought a later state than this answer's.
    if (over.signal.aborted || next.moveCount < game.moveCount) return;
    game = next;
    fill(occasion, occasionOf(game, challenge), game.status === "playing" && light.element);
    others?.show(game);
    keepPlace(kind, id, game);
    if (game.status === "playing") {
      fill(status, board.describe(game));
    } else {
      const card = ending(kind, game, challenge, signal);
      over.abort();
      onlookers?.remove();
      if (time) time.hidden = true;
      closeDialogs();
      settle();
      fill(panel, card);
      card.focus();
    }
  }

  /** @param {Game} next */
  async function heard(next) {
    // It may be this player's own move, which would show twice while it waits for its answer.
    await idle();
    if (signal.aborted) return;
    if (next.moveCount > game.moveCount) {
      answered(next);
      board.show(game, waiting);
    } else {
      others?.show(game);
    }
  }

  /** Asks for the game as it stands, in the reader's language. */
  async function reload() {
    await idle();
    /** @type {Game} */
    const next = await get(path);
    if (signal.aborted || next.moveCount < game.moveCount) return;
    answered(next);
    board.show(next, waiting);
  }

  /** The service ends the game, and this clock may be up to a second ahead of its own. */
  async function expire() {
    try {
      while (!playing.aborted) await reload().then(() => rest(EXPIRY_CHECK_MS));
    } catch (error) {
      if (!playing.aborted) showTrouble(error, expire);
    }
  }

  function reword() {
    reload().catch((error) => signal.aborted || showTrouble(error, reword));
  }

  async function advise() {
    // The advice must be for the board with the moves that are still on their way.
    await flush();
    if (over.signal.aborted) return;
    const earns = game.ranked || game.group !== null;
    if (earns && !(await confirmed(t("coach.question"), t("coach.warning"), t("coach.yes")))) return;
    const asked = game;
    /** @type {Advice} */
    const advice = await request("POST", `${path}/advice`);
    const stillApplies = game === asked;
    game.ranked = false;
    fill(occasion, occasionOf(game, challenge), light.element);
    if (stillApplies) {
      say(advice.message);
      board.suggest(advice.suggestion);
    }
  }

  async function giveUp() {
    const warning = t("give-up.warning", { kind: kind.name });
    if (await confirmed(t("give-up.question"), warning, t("give-up.yes"))) play({ action: "give-up" });
  }

  const coach = game.challenge === null && kind.coached(game) && button(t("coach.ask"), advise);
  const mayGiveUp = !game.shared || game.player === null || game.player === currentPlayer()?.name;
  const tools = [board.tools, coach, mayGiveUp && button(t("give-up.button"), giveUp)];
  fill(panel, status, board.input, h("div", { class: "actions tools" }, tools));
  answered(game);
  board.show(game, []);
  settle();
  onLanguageChange(reword, signal);
  if (game.shared) follow(path, { ...light, event: heard }, playing);
  const title = challenge?.title ?? kind.title;
  const heading = h("header", {}, h("h1", { dir: "auto" }, title), occasion, guestNote(game));
  const below = others?.element ?? (game.status === "playing" && onlookers);
  const content = h("div", { class: `game ${kind.name}-game` }, heading, board.stage, panel, below);
  return { title, content: [time, content, raceCompanion(kind, challenge, signal)], personal: true, holdsInput: true };
}

/** A round outlives its challenge. @param {Kind} kind @param {Game} game @returns {Promise<Challenge | null>} */
async function challengeOf(kind, { challenge }) {
  if (challenge === null) return null;
  return get(`/${kind.name}/challenges/${challenge}?limit=1`).catch((error) => {
    if (refusedAs(error, "not-found") || refusedAs(error, "forbidden")) return null;
    throw error;
  });
}

/** @param {Game} game @param {Challenge | null} challenge */
function occasionOf(game, challenge) {
  const name = h("bdi", { class: "player" }, game.player);
  if (challenge) return t("game.round", { name, round: game.round, rounds: challenge.rounds });
  if (game.shared) return game.player === null ? t("game.shared") : t("game.shared-by", { name });
  if (game.practice) return t("practice.progress", game.practice);
  if (game.daily) return t("game.daily", { date: longDate(game.daily) });
  const difficulty = t("difficulty", { difficulty: game.difficulty });
  return game.ranked ? t("game.ranked", { difficulty }) : difficulty;
}

/** Signing up adopts only a daily puzzle, so say that to whoever may expect more. @param {Game} game */
function guestNote({ player, shared, daily }) {
  return player === null && !shared && daily === null && h("small", { class: "guest-note" }, t("game.guest"));
}
