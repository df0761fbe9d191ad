// All that the user has given or chosen, and the one function that changes it.

import type { Recognition } from "./protocol.js";

export type Bytes = Uint8Array<ArrayBuffer>;
export type Parameters = Record<string, string>;

export interface Held {
  bytes: Bytes;
  /** Null while it is not in its text box: not yet decoded, or too long. */
  text: string | null;
}

export interface Input extends Held {
  /** A sample only fills the picture, and nothing is judged against it. */
  whose: "yours" | "generated" | "example" | "sample";
  /** Null until the engine has looked at it. */
  about: Pick<Recognition, "days" | "size"> | null;
}

/** What a way back restores. */
export interface Work {
  input: Input | null;
  day: number;
  part: 1 | 2 | null;
  parameters: Parameters;
  got: string;
  output: Held;
}

export interface State extends Work {
  isDayChosen: boolean;
  isRevealed: boolean;
  earlier: Work[];
}

export type Action =
  | { kind: "give"; input: Held; whose: Input["whose"] }
  | { kind: "edit"; input: Held }
  | { kind: "recognised"; bytes: Bytes; found: Recognition }
  | { kind: "try"; puzzle: string; parameters: Parameters }
  | { kind: "back" }
  | { kind: "day"; day: number }
  | { kind: "part"; part: 1 | 2 }
  | { kind: "link"; day: number | null; part: 1 | 2 | null; parameters: Parameters }
  | { kind: "parameters"; parameters: Parameters }
  | { kind: "got"; got: string }
  | { kind: "output"; output: Held }
  | { kind: "reveal" };

export type Dispatch = (action: Action) => void;

/** A longer text would make a text box crawl. */
const LONGEST_EDITED = 200_000;
const MOST_EARLIER = 20;

export function hold(text: string): Held {
  return {
    bytes: new TextEncoder().encode(text),
    text: text.length > LONGEST_EDITED ? null : text,
  };
}

export const FIRST: State = {
  input: null,
  day: 10,
  part: null,
  parameters: {},
  got: "",
  output: hold(""),
  isDayChosen: false,
  isRevealed: false,
  earlier: [],
};

export function change(state: State, action: Action): State {
  const next = { ...state, ...changes(state, action) };
  // Asking for one answer is not asking for the next.
  return isSameQuestion(state, next) ? next : { ...next, isRevealed: false };
}

export function isSameQuestion(one: Work, other: Work): boolean {
  const spelled = ({ day, part, parameters }: Work): string =>
    JSON.stringify([day, part, parameters]);
  return one.input?.bytes === other.input?.bytes && spelled(one) === spelled(other);
}

function changes(state: State, action: Action): Partial<State> {
  const { input, day, part, parameters, got, output } = state;
  const kept =
    input?.whose === "yours"
      ? [...state.earlier, { input, day, part, parameters, got, output }].slice(-MOST_EARLIER)
      : state.earlier;
  const isOwn = input?.whose === "yours" || input?.whose === "example";
  const onDay = (day: number): Partial<State> =>
    day === state.day
      ? {}
      : { day, parameters: {}, input: input?.whose === "yours" ? input : null };
  switch (action.kind) {
    case "give": {
      const given = { ...action.input, whose: action.whose, about: null };
      if (action.whose === "sample") return input ? {} : { input: given };
      return { input: given, parameters: {}, earlier: kept };
    }
    case "edit": {
      const edited: Input | null =
        action.input.text?.trim() === ""
          ? null
          : {
              ...action.input,
              whose: input?.whose === "example" ? "example" : "yours",
              about: null,
            };
      const isMostlyLost = 2 * action.input.bytes.length < (input?.bytes.length ?? 0);
      return {
        input: edited,
        parameters: isOwn && !isMostlyLost ? parameters : {},
        earlier: isMostlyLost ? kept : state.earlier,
      };
    }
    case "recognised": {
      if (input?.bytes !== action.bytes) return {};
      const { days, size, text } = action.found;
      const stays = state.isDayChosen || input.whose !== "yours" || days.includes(day);
      return {
        ...(stays ? {} : onDay(days[0] ?? day)),
        input: { ...input, text: input.text ?? text, about: { days, size } },
      };
    }
    case "try": {
      const example: Input = { ...hold(action.puzzle), whose: "example", about: null };
      const earlier =
        input?.whose === "example"
          ? state.earlier
          : [...state.earlier, { input, day, part, parameters, got, output }];
      return { input: example, parameters: action.parameters, got: "", output: hold(""), earlier };
    }
    case "back":
      return { ...state.earlier.at(-1), earlier: state.earlier.slice(0, -1) };
    case "day":
      return { ...onDay(action.day), isDayChosen: true };
    case "part":
      return { part: action.part, parameters: action.part === part ? parameters : {} };
    case "link":
      return { ...onDay(action.day ?? day), part: action.part, parameters: action.parameters };
    case "parameters":
      return {
        parameters: Object.fromEntries(
          Object.entries(action.parameters).filter(([, value]) => value.trim()),
        ),
      };
    case "got":
      return { got: action.got };
    case "output":
      return { output: action.output };
    case "reveal":
      return { isRevealed: !state.isRevealed };
  }
}

/** Just what a verdict is about. */
export function judged({ input, day, part, parameters }: State): string {
  const whose = {
    yours: "your input",
    example: "the tiny puzzle",
    generated: "a generated input that is not yours",
    sample: "",
  };
  // A list only picks the values to show.
  const changed = Object.entries(parameters).filter(
    ([name, value]) => name === "target" || !/,|\.\./.test(value),
  );
  const settings = changed.map((setting) => setting.join(" ")).join(" and ");
  return `part ${part ?? 1} of day ${day}, on ${whose[input?.whose ?? "sample"]} (${input?.about?.size ?? ""})${settings && `, with ${settings}`}`;
}
