// The parts of the HTTP API's answers that the page reads.

type Options = Record<string, string | number | boolean | undefined>;

/** The fields that a game of any kind has. */
interface Game {
  id: string;
  status: "playing" | "won" | "lost";
  difficulty: string;
  remaining: number;
  message: string;
  player: string | null;
  ranked: boolean;
  points: number;
  daily: string | null;
  challenge: string | null;
  round: number | null;
  share: string | null;
  createdAt: string;
}

interface HangmanGame extends Game {
  progress: string;
  letters: (string | null)[];
  guesses: string[];
  misses: string[];
  hints: string[];
  incorrect: number;
  lives: number;
  figureUrl: string;
  maxHints: number | null;
  category: string | null;
  clue: string | null;
  catalogue: boolean;
  language: string;
  strictAccents: boolean;
  alphabet: string[];
  direction: "ltr" | "rtl";
  word: string | null;
  definition: string | null;
  picture: string | null;
}

interface MastermindRow {
  guess: string;
  exact: number;
  misplaced: number;
}

interface MastermindGame extends Game {
  length: number;
  colors: number;
  repeats: boolean;
  maxGuesses: number;
  guesses: MastermindRow[];
  code: string | null;
}

interface PastMove {
  type: "guess" | "hint" | "give-up";
  value: string | null;
}

type Preset = { difficulty: string } & Options;

interface Rules {
  welcome: string;
  rules: string[];
  difficulties: Preset[];
  options: { figures?: string[] };
  language?: string;
  languages?: string[];
  categories?: string[];
}

interface Player {
  name: string;
  token: string;
  /** These two are as last heard from the service, and missing until then. */
  group?: string | null;
  canSignIn?: boolean;
}

interface Account {
  name: string;
  group: string | null;
  canSignIn: boolean;
}

interface Group {
  id: string;
  title: string;
  open: boolean;
}

interface Member {
  key: string;
  name: string;
}

interface Page<T> {
  items: T[];
  nextCursor: string | null;
}

interface GameRecord {
  played: number;
  won: number;
  lost: number;
  unfinished: number;
  currentStreak: number;
  bestStreak: number;
  dailyStreak: number;
  points: number;
  distribution: Record<number, number>;
}

type Records = { name: string } & Record<string, GameRecord>;

interface Leaderboard {
  items: { rank: number; name: string; points: number; won: number }[];
}

interface Totals {
  finished: number;
  won: number;
  cost: number;
  hints: number;
}

type Standing = Totals & { rank: number; name: string };

interface Challenge {
  id: string;
  title: string;
  rounds: number;
  yours: boolean;
  standings: Standing[];
  you: Standing | null;
  coach: Totals | null;
}

interface Advice {
  suggestion: string;
  message: string;
}

interface Review {
  summary: string;
  /** False when the secret need not be in the coach's list. The moves' counts and marks then mean nothing. */
  listed: boolean;
  moves: MoveReview[];
}

interface MoveReview {
  guess: string;
  candidatesBefore: number;
  candidatesAfter: number;
  best: string;
  skill: number;
  luck: number;
}
