import { newChallengeView } from "./challenge/new.js";
import { challengeView } from "./challenge/view.js";
import { startRouter } from "./core/router.js";
import { currentPlayer, onPlayerChange } from "./core/session.js";
import { recall, remember } from "./core/store.js";
import { KINDS } from "./games/kinds.js";
import { listView, practiceView } from "./lists/view.js";
import { raceView } from "./race/view.js";
import { byId, h, link } from "./ui/dom.js";
import { ignoreStrayPresses } from "./ui/stray.js";
import { accountView } from "./views/account.js";
import { dailyView } from "./views/daily.js";
import { failureView } from "./views/failure.js";
import { gameView } from "./views/game.js";
import { groupView } from "./views/group.js";
import { groupsView } from "./views/groups.js";
import { homeView } from "./views/home.js";
import { leaderboardView } from "./views/leaderboard.js";
import { playerView } from "./views/record.js";
import { setupView } from "./views/setup.js";
import { watchView } from "./views/watch.js";

function showPlayer() {
  byId("account").textContent = currentPlayer()?.name ?? "Sign up";
}

function switchTheme() {
  const root = document.documentElement;
  const dark = root.dataset.theme ? root.dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  remember("theme", dark ? "light" : "dark");
  showTheme();
}

function showTheme() {
  document.documentElement.dataset.theme = recall("theme") ?? "";
}

/** @param {Kind} kind */
function loadStyle({ stylesheet }) {
  return new Promise((onload) => {
    document.head.append(h("link", { rel: "stylesheet", href: stylesheet, onload, onerror: onload }));
  });
}

showTheme();
byId("theme").addEventListener("click", switchTheme);
showPlayer();
onPlayerChange(showPlayer);
byId("menu").prepend(...KINDS.map(({ name, title }) => link(`/${name}`, title)));
ignoreStrayPresses();
await Promise.all(KINDS.map(loadStyle));

startRouter(
  {
    "": homeView,
    "/me": accountView,
    "/groups": groupsView,
    "/groups/:id": groupView,
    "/players/:id": playerView,
    "/challenges": newChallengeView,
    "/challenges/:kind": newChallengeView,
    "/challenges/:kind/:id": newChallengeView,
    "/leaderboards": leaderboardView,
    "/leaderboards/:kind/:id": leaderboardView,
    "/watch/:id": watchView,
    "/:kind": setupView,
    "/:kind/daily": dailyView,
    "/:kind/daily/:id": dailyView,
    "/:kind/lists": listView,
    "/:kind/lists/:id": listView,
    "/:kind/practise/:id": practiceView,
    "/:kind/challenges/:id": challengeView,
    "/:kind/races/:id": raceView,
    "/:kind/:id": gameView,
  },
  failureView,
);
