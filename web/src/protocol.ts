// What the page asks of the engine in `../engine`, and what comes back.

/** Every field of a request is a string, as the user typed it. */
export type Fields = Record<string, string>;

export interface Failure {
  message: string;
  help: string | null;
  excerpt: { before: string; at: string; after: string } | null;
}

export interface Day {
  number: string;
  year: number;
  title: string;
  /** The names that each part takes. */
  parameters: [string[], string[]];
}

/** Its pixels, symbols and legend entries follow each other in the reply's bytes, from `start`. */
export interface Drawing {
  start: number;
  columns: number;
  rows: number;
  scale: number;
  legend: { meaning: string; colour: [number, number, number] }[];
  fault?: string | null;
}

export interface Mistake {
  name: string;
  what: string;
  how: string;
  mend: string;
  caveat: string | null;
  moral: string | null;
  example: { puzzle: string } | null;
  picture: Drawing | null;
}

export interface Diagnosis {
  got: string;
  verdict: "right" | "too high" | "too low";
  notes: string[];
  next: string | null;
  mistakes: Mistake[];
}

export interface Plot {
  parameter: string;
  measure: string;
  /** Heights run from 0 to 1000. A value is null while it could give the answer away. */
  points: { count: string; height: number; value: string | null }[];
  spans: { from: number; to: number; label: string }[];
}

export interface Timeline {
  last: number;
  rest: number;
  stride: number;
  plot: Plot | null;
}

export interface Values {
  days: Day[];
  generate: string;
  recognise: { day: string | null; text: string | null };
  validate: { warning: string | null };
  explain: { answer: string; lines: string[] };
  diagnose: Diagnosis;
  timeline: Timeline;
  picture: Drawing;
}

export type Bytes = Uint8Array<ArrayBuffer>;

export interface Request {
  fields: Fields;
  input: Bytes;
}

export type Reply<T> = { value: T; bytes: Bytes } | { failure: Failure };
