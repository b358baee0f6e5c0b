// What the API adds for a challenge's creator, and for word lists.

interface Challenge {
  createdAt: string;
  group: string | null;
  closesAt: string | null;
  closed: boolean;
  race: boolean;
  players: number;
}

type ListedChallenge = Omit<Challenge, "standings" | "you" | "coach" | "players"> & { finished: number | null };

interface RoundResult {
  round: number;
  secret: string;
  clue: string | null;
  played: number;
  won: number;
  gaveUp: number;
}

interface GridRow {
  name: string;
  handle: string;
  won: number;
  marks: string;
}

interface ListEntry {
  word: string;
  clue: string | null;
}

interface ListPreview {
  entries: ListEntry[];
  skipped: { line: number; text: string; why: string; fault: boolean }[];
  changes: { what: string }[];
}

interface ListSummary {
  id: string;
  title: string;
  language: string;
  count: number;
  public: boolean;
}

type SavedList = ListSummary & { entries: ListEntry[] };

interface Rules {
  /** Only a game that has saved lists has this. */
  lists?: ListSummary[];
}

interface KindFields {
  /** For a list that is saved. */
  list?(): Child;
}

/** A list that is being written. Once it has entries, they count and the text does not. */
interface Draft {
  text: string;
  entries: ListEntry[] | null;
  title?: string;
  language?: string;
  sent?: boolean;
}

interface Stored {
  [draft: `draft.${string}`]: Draft;
  practice: { game: string; listId: string }[];
}
