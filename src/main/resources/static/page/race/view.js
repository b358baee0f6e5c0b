import { get, request } from "../core/api.js";
import { follow } from "../core/events.js";
import { Refusal } from "../core/refusals.js";
import { t } from "../core/text.js";
import { startRound } from "../play/start.js";
import { button, confirmed } from "../ui/controls.js";
import { fill, h, link } from "../ui/dom.js";
import { liveLight } from "../ui/live-light.js";
import { showTrouble } from "../ui/trouble.js";
import { countdown } from "./countdown.js";
import { lobby } from "./lobby.js";
import { podium } from "./podium.js";
import { raceSeat } from "./seat.js";
import { track } from "./track.js";

/** A race from its lobby to its podium, for its players and for a projector. @param {Visit} visit @returns {Promise<View>} */
export async function raceView({ kind, id, signal }) {
  const path = `/${kind.name}/challenges/${id}`;
  /** @type {Challenge} */
  let race = await get(`${path}?limit=200`);
  if (!race.race) throw new Refusal(t("race.missing"));
  const light = liveLight();
  const title = h("h1", { dir: "auto" });
  const scene = h("div", { class: "scene stack" });
  const seat = raceSeat(kind, path);
  const waiting = lobby(kind, race, show);
  const counting = countdown(begin, signal);
  const lanes = track(kind);
  const winners = podium();
  const finish = button(t("race.end"), confirmEnd);
  const results = link(path, t("race.results"), "button");
  let begun = race.countdownMillis === 0;
  let over = isRun(race);

  /** @param {Challenge} next */
  function show(next) {
    // An event that was on its way must not take a started race back to its lobby.
    if (signal.aborted || (race.startsAt !== null && next.startsAt === null)) return;
    race = next;
    title.textContent = race.title;
    // A podium is for good. The host's screen closes the race with it, so that no latecomer can change it.
    if (!over && isRun(race)) {
      over = true;
      if (race.yours && !race.closed) end().catch((error) => showTrouble(error, end));
    }
    if (race.countdownMillis !== null && !begun) counting.start(race.countdownMillis);
    const parts = over ? [winners, lanes] : begun ? [lanes] : [race.startsAt === null ? waiting : counting];
    for (const part of parts) part.show(race);
    if (scene.firstChild !== parts[0]?.element)
      fill(
        scene,
        parts.map(({ element }) => element),
      );
    seat.show(race, begun);
    // They name the secrets, and this may be on a projector.
    results.hidden = !over;
    finish.hidden = !race.yours || !begun || race.closed;
  }

  /** Whoever sat through the countdown goes straight into their first round. */
  function begin() {
    const play = () => startRound(kind, id).catch((error) => showTrouble(error, play));
    begun = true;
    if (race.you && !race.closed) play();
    show(race);
  }

  async function confirmEnd() {
    if (await confirmed(t("race.end-question"), t("race.end-warning"), t("race.end-yes"))) await end();
  }

  async function end() {
    show(await request("PATCH", path, { body: { closesAt: "now" } }));
  }

  const enlarge = () =>
    document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  const content = h(
    "div",
    { class: "race stack" },
    h(
      "header",
      {},
      h(
        "div",
        {},
        h("p", { class: "eyebrow" }, t("race.occasion", { game: kind.title, rounds: race.rounds }), light.element),
        title,
      ),
      race.yours &&
        h(
          "div",
          { class: "actions" },
          finish,
          results,
          document.fullscreenEnabled && button(t("race.full-screen"), enlarge),
        ),
    ),
    !race.yours && seat.element,
    scene,
  );
  show(race);
  follow(path, { ...light, event: show }, signal);
  return { title: race.title, content };
}

/** Whether it has closed, or everyone in it has finished. @param {Challenge} race */
function isRun({ closed, players, standings, rounds }) {
  return closed || (players > 0 && standings.filter(({ finished }) => finished === rounds).length === players);
}
