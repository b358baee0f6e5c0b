import { partsOf, raceAddress } from "../challenge/address.js";
import { openChallenge, outsiderView } from "../challenge/entrance.js";
import { standingsPath } from "../challenge/requests.js";
import { seat } from "../challenge/seat.js";
import { get } from "../core/api.js";
import { follow } from "../core/events.js";
import { bringGuest, guestOf } from "../core/guests.js";
import { Refusal } from "../core/refusals.js";
import { t } from "../core/text.js";
import { startRound } from "../play/start.js";
import { fill, h } from "../ui/dom.js";
import { liveLight } from "../ui/live-light.js";
import { showTrouble } from "../ui/trouble.js";
import { hostControls } from "./controls.js";
import { countdown } from "./countdown.js";
import { lobby } from "./lobby.js";
import { podium } from "./podium.js";
import { signpost } from "./signpost.js";
import { isRun, stopwatch } from "./timekeeper.js";
import { track } from "./track.js";

/** The projector has a place for everyone. A pupil's device hears of a class, and always of its own row. */
const ROWS = { host: 500, others: 40 };

/** @param {Visit} visit @returns {Promise<View>} */
export async function raceView({ kind, id: last, signal }) {
  const race = await openChallenge(kind, last);
  if (!race) return outsiderView(String(partsOf(last).group));
  if (!race.race) throw new Refusal(t("race.missing"));
  return raceScreen(kind, race, signal);
}

/**
 * A race from its lobby to its podium, for its players and for a projector.
 * @param {Kind} kind @param {Challenge} first @param {AbortSignal} signal @returns {View}
 */
export function raceScreen(kind, first, signal) {
  const { id } = first;
  const path = standingsPath(kind, id, first.yours ? ROWS.host : ROWS.others);
  const light = liveLight();
  const title = h("h1", { dir: "auto" });
  const time = h("div");
  const scene = h("div", { class: "scene" });
  const ownSeat = seat(kind, signal);
  const host = first.yours ? hostControls(kind, first, { reload, offerSeat }, signal) : null;
  /** @type {NameTag} */
  const nameTag = host?.nameTag ?? (({ name }) => h("bdi", { class: "runner" }, name));
  const directions = signpost(kind, first);
  const counting = countdown(begin, signal);
  const scenes = {
    lobby: lobby(nameTag, host?.start ?? null),
    countdown: counting,
    running: track(kind, nameTag, signal),
    over: podium(nameTag),
  };
  const occasion = t("race.occasion", { game: kind.title, rounds: first.rounds });
  const content = h(
    "div",
    { class: `race ${host ? "hosting" : "visiting"}` },
    h("header", {}, h("div", {}, h("p", { class: "eyebrow" }, occasion, light.element), title), time, host?.element),
    host && directions.element,
    ownSeat.element,
    scene,
    host ? host.notices : directions.element,
  );
  let race = first;
  let begun = race.countdownMillis === 0;
  let over = false;
  let seatWanted = !host;

  /** @param {Challenge} next */
  function show(next) {
    if (signal.aborted || isBehind(next, race)) return;
    if (next.next) return moveOn(next.next);
    race = next;
    // A podium is for good. The host's screen closes the race with it, so that no latecomer can change it.
    over ||= isRun(race);
    if (race.countdownMillis !== null && !begun) counting.start(race.countdownMillis);
    const stage = over ? "over" : begun ? "running" : race.startsAt === null ? "lobby" : "countdown";
    if (stage !== content.dataset.stage) {
      content.dataset.stage = stage;
      fill(scene, scenes[stage].element);
      fill(time, stage === "running" && race.startsAt && stopwatch(race.startsAt, signal));
    }
    title.textContent = race.title;
    scenes[stage].show(race);
    directions.show(race);
    host?.show(race, stage);
    ownSeat.element.hidden = !race.you && !(seatWanted && !(host && over));
    ownSeat.show(race, !begun);
  }

  async function reload() {
    show(await get(path));
  }

  function offerSeat() {
    seatWanted = true;
    show(race);
    ownSeat.element.querySelector("input")?.focus();
  }

  /** Back must not lead to a race that would only lead here again. @param {string} next */
  function moveOn(next) {
    if (!guestOf(next)) bringGuest(id, next);
    location.replace(`#${raceAddress(kind, { id: next, group: race.group })}`);
  }

  /** Whoever sat through the countdown goes straight into their first round. */
  function begin() {
    const play = () => startRound(kind, id).catch((error) => showTrouble(error, play));
    begun = true;
    if (race.you && !race.closed) play();
    show(race);
  }

  /** @param {boolean} isLive */
  function connected(isLive) {
    light.connected(isLive);
    if (!isLive) host?.lostTouch();
  }

  show(first);
  follow(path, { ...light, connected, event: show }, signal);
  return { title: race.title, content, holdsInput: true };
}

/** As an event is that was on its way while the host started or ended the race. @param {Challenge} heard @param {Challenge} shown */
function isBehind(heard, shown) {
  return (shown.startsAt !== null && heard.startsAt === null) || (shown.closed && !heard.closed);
}
