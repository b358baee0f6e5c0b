// What the page's modules hand to each other.

type Child = Node | string | number | false | null | undefined | Child[];

interface View {
  title: string;
  content: Child;
}

/** The named parts of a route's pattern, and a signal that fires when the visitor leaves. */
interface Visit {
  kind: Kind;
  id: string;
  signal: AbortSignal;
}

interface Move {
  action: "guesses" | "hints" | "give-up";
  guess?: string;
}

/** What a board can do to the game that it shows. */
interface Controls {
  play(move: Move): void;
  say(message: string): void;
  signal: AbortSignal;
}

interface Board<G extends Game> {
  /** The state of play, which stays on show after the end. */
  stage: HTMLElement;
  input: HTMLElement;
  tools: HTMLElement[];
  show(game: G, waiting: Move[]): void;
  /** What to say after a move, to the eye and to a screen reader. */
  describe(game: G): Child;
  suggest(guess: string): void;
}

/** What the browser remembers between visits. */
interface Stored {
  player: Player;
  theme: "light" | "dark";
  challenges: { kind: Kind; id: string; title: string }[];
  [options: `options.${string}`]: Options;
  [unfinished: `unfinished.${string}`]: string;
  [daily: `daily.${string}`]: { date: string; id: string };
}
