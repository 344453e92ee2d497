/** What the extension and the page of its view say to each other. */

export interface Card {
  text: string;
  /** In code points. */
  matches: [start: number, end: number][];
  score: number;
  before: string;
  after: string;
  places: { label: string; path: string }[];
}

export type ToPage =
  | { kind: "query"; text: string }
  | { kind: "status"; text: string; isError?: boolean }
  | { kind: "results"; cards: Card[] }
  | { kind: "focus" };

export type FromPage =
  | { kind: "ready" }
  | { kind: "search"; text: string }
  | { kind: "open"; card: number; place: number }
  | { kind: "copy" | "insert"; card: number };
