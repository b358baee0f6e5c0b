import { addressOf } from "../challenge/address.js";
import { removals } from "../challenge/removals.js";
import { asHost } from "../challenge/requests.js";
import { isTemporary } from "../core/http.js";
import { currentPlayer } from "../core/session.js";
import { t } from "../core/text.js";
import { button, confirmed } from "../ui/controls.js";
import { fill, h, link, set } from "../ui/dom.js";
import { showTrouble } from "../ui/trouble.js";
import { lastCall } from "./timekeeper.js";

const COUNTDOWN_SECONDS = 3;

/**
 * What the host of a race can do, from its lobby to the next race.
 * @param {Kind} kind @param {Challenge} first
 * @param {object} screen
 * @param {() => Promise<unknown>} screen.reload
 * @param {() => void} screen.offerSeat
 * @param {AbortSignal} signal
 */
export function hostControls(kind, first, { reload, offerSeat }, signal) {
  const host = asHost(kind, first.id);
  /** @param {Parameters<typeof host>} request */
  const act = (...request) => host(...request).then(reload);
  const end = () => act("PATCH", "", { body: { closesAt: "now" } });
  const removed = removals(kind, first, reload);
  const call = lastCall(close, signal);
  let race = first;
  let closing = false;

  const play = button(t("race.play-too"), offerSeat);
  const lock = button("", () => act("PATCH", "", { body: { open: !race.open } }));
  const finish = button(t("race.end"), async () => {
    if (await confirmed(t("race.end-question"), t("race.end-warning"), t("race.end-yes"))) await end();
  });
  // The results name the secrets, and this may be on a projector.
  const results = link(addressOf(kind, first), t("race.results"), "button");
  const again = button(t("race.again"), () => act("POST", "/again"), "button primary");
  const enlarge = () =>
    document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();

  /** Makes the podium final. After a break in the connection, the next event brings it here again. */
  async function close() {
    if (closing) return;
    closing = true;
    await end().catch((error) => isTemporary(error) || signal.aborted || showTrouble(error));
    closing = false;
  }

  /** @param {Challenge} latest @param {Stage} stage */
  function show(latest, stage) {
    race = latest;
    const over = stage === "over";
    // A group's host is not one of its members, and whoever gave the secrets knows them.
    play.hidden = over || race.you !== null || !race.drawn || (race.group !== null && !currentPlayer()?.group);
    const label = race.open ? t("race.lock") : t("race.unlock");
    if (lock.textContent !== String(label)) fill(lock, label);
    lock.hidden = over;
    finish.hidden = stage !== "running";
    results.hidden = again.hidden = !over;
    call.show(race);
    if (over && !race.closed) close();
  }

  /** @type {NameTag} */
  function nameTag(row) {
    const tag = button(h("bdi", {}, row.name), () => removed.remove(row), "runner");
    const label = t("grid.remove", { name: row.name });
    set(tag, { "aria-label": label, title: label });
    return tag;
  }

  const fullScreen = document.fullscreenEnabled && button(t("race.full-screen"), enlarge);
  return {
    element: h("div", { class: "actions" }, play, lock, finish, results, again, fullScreen),
    notices: h("div", { class: "notices" }, call.element, removed.element),
    show,
    nameTag,
    start: () => act("POST", "/start", { body: { countdown: COUNTDOWN_SECONDS } }),
    lostTouch: call.withdraw,
  };
}
