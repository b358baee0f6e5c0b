// What the page's modules hand to each other.

/** A string only for what is the same in every language, such as a name, or what the service has worded. */
type Wording = string | import("../../main/resources/static/page/core/text.js").Sentence;

type Child = Node | Wording | number | false | null | undefined | Child[];

interface View {
  title: Wording;
  content: Child;
  /** When its player leaves, the tab goes to the front page, where any other view would be drawn again. */
  personal?: boolean;
  /** It is not drawn again when another tab signs in, because that would lose what has been typed. */
  holdsInput?: boolean;
}

/** All that the page knows of one game. The list of them is in games/kinds.js. */
interface Kind<G extends Game = Game> {
  /** As in the API's paths. Sentences that differ between games select by it. */
  name: string;
  title: Wording;
  pitch: Wording;
  howToMove: Wording;
  /** What a win is measured in, and the least that one can take. */
  cost: { title: Wording; least: number };
  hints: boolean;
  stylesheet: string;
  fields: KindFields;
  board(game: G, controls: Controls): Board<G>;
  /** A picture for the front page. */
  sample(): Child;
  /** What a difficulty means, in a few words. */
  preset(preset: Preset): Wording;
  /** A guess as the review shows it. */
  guess(text: string): Child;
  /** Tells one unfinished game from another in a list. */
  progress(game: G): Wording;
  /** Whether the coach can advise on this game and review it. */
  coached(game: G): boolean;
  /** The secret of a finished game. */
  reveal(game: G): Child;
  /** The options that deal another game like this one. */
  optionsOf(game: G): Options;
}

/** The fields that a game adds to each form. A field's name is the API's name for the option. */
interface KindFields {
  game?(rules: Rules, chosen?: Options): Child;
  ownSecret(rules: Rules): Child;
  /** For every challenge; then for one with a pasted list, and for one whose secrets the service draws. */
  challenge?(rules: Rules): Child;
  ownList?(rules: Rules): Child;
  drawn?(rules: Rules): Child;
  /** For a list that is saved. */
  list?(): Child;
  listExample: Wording;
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
  /** The lives that the player agreed to pay for a hint. */
  maxCost?: number;
}

/** What a board can do to the game that it shows. */
interface Controls {
  play(move: Move): void;
  say(message: Wording): void;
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
  /** Lets the player mend a guess that was refused. */
  giveBack?(guess: string): void;
}

/** An unfinished game, as a list shows it. */
interface Place {
  id: string;
  /** As last seen. What earlier releases stored has none. */
  game?: Game;
  /** Whether it is the current player's, and so is in their list on the service until it ends. */
  own?: boolean;
}

/** What the browser remembers between visits. All but the theme and the language is forgotten when a player leaves. */
interface Stored {
  player: Player;
  guests: Guest[];
  theme: "light" | "dark";
  language: string;
  unanswered: { asked: string; key: string }[];
  [options: `options.${string}`]: Options;
  [unfinished: `unfinished.${string}`]: Place[] | string;
  [language: `language.${string}`]: string;
  dailies: BegunDaily[];
  /** Begins the retry keys of this browser's moves. */
  tag: string;
  [draft: `draft.${string}`]: Draft;
  practice: { game: string; listId: string }[];
}

/** Who is signed in. All but the name and token is as last heard from the service, and missing until then. */
type Player = Api["Credentials"] & Partial<Account>;

/** A player in one challenge only, with the ids of that challenge, of their rounds and of the races that follow it. */
type Guest = Api["Credentials"] & { ids: string[] };

/** A daily puzzle that was begun here with no account. */
interface BegunDaily {
  kind: string;
  language?: string;
  date: string;
  id: string;
  /** Whether whoever began it has since signed up. */
  claimed?: boolean;
}

/** A list that is being written. Once it has entries, they count and the text does not. */
interface Draft {
  text: string;
  entries: ListEntry[] | null;
  /** The lines of the text that are not among the entries. */
  skipped?: ListPreview["skipped"];
  title?: string;
  language?: string;
  strictAccents?: boolean;
  /** That of the saved list which it began from. */
  version?: number;
  sent?: boolean;
}
