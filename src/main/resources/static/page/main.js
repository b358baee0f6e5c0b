import { newChallengeView } from "./challenge/new.js";
import { challengeView } from "./challenge/view.js";
import { startLanguage } from "./core/language.js";
import { startRouter } from "./core/router.js";
import { findPublicOrigin } from "./core/site.js";
import { KINDS } from "./games/kinds.js";
import { listView, practiceView } from "./lists/view.js";
import { newRaceView } from "./race/new.js";
import { raceView } from "./race/view.js";
import { elsewhereView, parlourGuessesView } from "./solve/view.js";
import { h } from "./ui/dom.js";
import { ignoreStrayPresses } from "./ui/stray.js";
import { accountView } from "./views/account.js";
import { dailyView } from "./views/daily.js";
import { failureView } from "./views/failure.js";
import { showFrame, showTheme } from "./views/frame.js";
import { gameView } from "./views/game.js";
import { groupView } from "./views/group.js";
import { groupsView } from "./views/groups.js";
import { homeView } from "./views/home.js";
import { leaderboardView } from "./views/leaderboard.js";
import { playerView } from "./views/record.js";
import { setupView } from "./views/setup.js";
import { watchView } from "./views/watch.js";

/** @param {Kind} kind */
function loadStyle({ stylesheet }) {
  return new Promise((onload) => {
    document.head.append(h("link", { rel: "stylesheet", href: stylesheet, onload, onerror: onload }));
  });
}

showTheme();
ignoreStrayPresses();
const [languages] = await Promise.all([startLanguage(), findPublicOrigin(), ...KINDS.map(loadStyle)]);
showFrame(languages);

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
    "/race": newRaceView,
    "/race/:kind": newRaceView,
    "/leaderboards": leaderboardView,
    "/leaderboards/:kind/:id": leaderboardView,
    "/watch/:id": watchView,
    "/:kind": setupView,
    "/:kind/daily": dailyView,
    "/:kind/daily/:id": dailyView,
    "/:kind/solve": parlourGuessesView,
    "/:kind/advice": elsewhereView,
    "/:kind/lists": listView,
    "/:kind/lists/:id": listView,
    "/:kind/practise/:id": practiceView,
    "/:kind/challenges/:id": challengeView,
    "/:kind/races/:id": raceView,
    "/:kind/:id": gameView,
  },
  failureView,
);
