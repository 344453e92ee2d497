/** What the extension and the page of its view say to each other. */

export interface Card {
  /** Counts the wordings' examples and the similar sentences together. */
  id: number;
  text: string;
  /** In code points. */
  matches: [start: number, end: number][];
  score: number | undefined;
  before: string;
  after: string;
  translation: string;
  isFuzzy: boolean;
  section: string;
  /** `position` is a line or a page, as it follows the name. */
  places: { name: string; position: string; path: string }[];
  /** How many places there are, of which only the first are in `places`. */
  placeCount: number;
}

export interface WordingRow {
  text: string;
  count: number;
  examples: Card[];
}

export interface Results {
  /** The query's own wording, which the others are compared with. */
  own: { text: string; count: number };
  wordings: WordingRow[];
  /** The label of the button that puts a wording into the draft. */
  useLabel: string;
  cards: Card[];
}

export interface CorpusSummary {
  title: string;
  sources: { name: string; uri: string; isRemovable: boolean }[];
  skipped: string[];
}

export type ToPage =
  | { kind: "query"; text: string }
  | { kind: "status"; text: string; isError?: boolean }
  | { kind: "indexing"; text: string }
  | ({ kind: "results" } & Results)
  | ({ kind: "corpus" } & CorpusSummary)
  | { kind: "focus" };

export type FromPage =
  | { kind: "ready" | "stopIndexing" | "addCorpus" }
  | { kind: "search"; text: string }
  | { kind: "removeCorpus"; uri: string }
  | { kind: "open"; card: number; place: number }
  | { kind: "copy" | "insert"; card: number }
  | { kind: "useWording" | "copyWording"; wording: number };
