// What the list screens keep in the browser.

type ListLayout = Partial<ListPreview["layout"]>;

interface Draft {
  /** The parts that its author has corrected. */
  layout?: ListLayout;
}

interface Stored {
  [list: `practised.${string}`]: Practised;
}

/** One pass through a list on this device. */
interface Practised {
  /** The games whose ending has not been counted. */
  open: string[];
  /** The one met longest ago first. */
  words: { word: string; won: boolean; missed: boolean }[];
}
