// The parts of the HTTP API's answers that the page reads.

type Kind = "hangman" | "mastermind";
type Options = Record<string, string | number | boolean>;

interface GameFacts {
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

interface HangmanGame extends GameFacts {
  progress: string;
  letters: (string | null)[];
  guesses: string[];
  misses: string[];
  hints: string[];
  incorrect: number;
  lives: number;
  figureUrl: string;
  category: string | null;
  language: string;
  strictAccents: boolean;
  word: string | null;
  definition: string | null;
}

interface MastermindRow {
  guess: string;
  exact: number;
  misplaced: number;
}

interface MastermindGame extends GameFacts {
  length: number;
  colors: number;
  repeats: boolean;
  maxGuesses: number;
  guesses: MastermindRow[];
  code: string | null;
}

type Game = HangmanGame | MastermindGame;

type Preset = { difficulty: string } & ({ lives: number } | { length: number; colors: number });

interface Rules {
  welcome: string;
  rules: string[];
  difficulties: Preset[];
  options: { categories?: string[]; figures?: string[] };
}

interface Player {
  name: string;
  token: string;
}

interface GameRecord {
  played: number;
  won: number;
  lost: number;
  currentStreak: number;
  bestStreak: number;
  dailyStreak: number;
  points: number;
  distribution: Record<number, number>;
}

type Records = { name: string } & Record<Kind, GameRecord>;

interface Leaderboard {
  items: { rank: number; name: string; points: number; won: number }[];
}

interface Totals {
  finished: number;
  won: number;
  guesses: number;
  incorrect: number;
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
  moves: { guess: string; candidatesBefore: number; candidatesAfter: number; best: string; skill: number; luck: number }[];
}
