// The page's names for the API's answers. Their fields come from the OpenAPI document, through `npm run types`.

type Api = import("../api.js").components["schemas"];

type Options = Record<string, string | number | boolean | undefined>;

type HangmanGame = Api["HangmanGame"];
type MastermindGame = Api["MastermindGame"];
type MastermindRow = Omit<Api["MastermindRow"], "clue">;
/** The fields that a game of any kind has. */
type Game = Omit<HangmanGame | MastermindGame, "guesses">;
type WatchedGame = Game & Pick<Api["WatchedGame"], "kind">;
type PastMove = Api["Move"];

interface Problem {
  code?: string;
  reason?: string;
  field?: string | null;
  args?: Record<string, string | number | string[]>;
  detail?: string;
  game?: Game;
}

type Preset = { difficulty: string } & Options;
/** Those of any game: what only Hangman has may be missing. */
type Rules = Pick<Api["HangmanRules"], "welcome" | "rules"> &
  Partial<Omit<Api["HangmanRules"], "difficulties" | "options">> & {
    difficulties: Preset[];
    options: Partial<Api["HangmanAllowedOptions"]>;
  };

type Advice = Api["Advice"];
type Review = Api["Review"];
type MoveReview = Api["MoveReview"];

type Account = Api["Account"];
type Group = Api["Group"];
type Member = Api["Member"];
type GameRecord = Api["GameRecord"];
type Records = Pick<Api["PlayerRecords"], "name"> & Record<string, GameRecord>;
type Leaderboard = Api["Leaderboard"];
type Page<T> = Omit<Api["PageMember"], "items"> & { items: T[] };

type Challenge = Api["Challenge"];
type ListedChallenge = Api["ListedChallenge"];
type Standing = Api["ChallengeStanding"];
type Totals = Pick<Standing, "finished" | "won" | "cost" | "hints">;
type RoundResult = Api["ChallengeRound"];
type GridRow = Api["ChallengeGridRow"];

type ListEntry = Api["ListEntry"];
type ListPreview = Api["ListPreview"];
type ListSummary = Api["ListSummary"];
type SavedList = Api["SavedList"];
