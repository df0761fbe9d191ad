// The verdict on a rejected answer or on a solver's own output, and the mistakes that give it.

import { type Child, button, make, say } from "./dom.js";
import { paint } from "./drawing.js";
import type { Comparison, Diagnosis, Example, Mistake } from "./protocol.js";
import type { Bytes, Dispatch } from "./state.js";

export function diagnosisView(
  { got, verdict, notes, mistakes }: Diagnosis,
  judged: string,
  bytes: Bytes,
  dispatch: Dispatch,
): Child[] {
  const className = verdict === "right" ? "verdict right" : "verdict wrong";
  const next = mistakes.some(({ example }) => example)
    ? "press Try it, to see whether your solver makes this mistake."
    : "paste what your solver prints in the box below, to find where it first goes wrong.";
  return [
    make("p", { className }, `${got} is `, make("strong", {}, verdict), ` for ${judged}.`),
    ...notes.map((note) => say(note, "quiet")),
    ...mistakes.map((mistake) =>
      mistakeView(
        mistake,
        mistake.example && exampleView(mistake.example, mistake.what, bytes, dispatch),
      ),
    ),
    verdict === "right" ? null : say(`Next: ${next}`, "next"),
  ];
}

export function comparisonView(
  { lines, excerpt, notes, mistakes, spot }: Comparison,
  judged: string,
): Child[] {
  return [
    make(
      "p",
      { className: spot ? "verdict wrong" : "verdict right" },
      "Your output ",
      make("strong", {}, spot ? "differs" : "agrees"),
      ` for ${judged}.`,
    ),
    ...lines.map((line) => say(line)),
    excerpt.length ? make("pre", { className: "excerpt" }, excerpt.join("\n")) : null,
    ...notes.map((note) => say(note)),
    mistakes.length ? say("Your grid is exactly what comes of:") : null,
    ...mistakes.map((mistake) => mistakeView(mistake, null)),
  ];
}

function mistakeView({ name, what, how, caveat, mend }: Mistake, example: Child): HTMLElement {
  const article = make(
    "article",
    {},
    make("h3", {}, what),
    say(how),
    say(caveat, "quiet"),
    say(mend, "mend"),
    example,
  );
  article.dataset.name = name;
  return article;
}

function exampleView(
  { caption, puzzle, parameters, picture }: Example,
  what: string,
  bytes: Bytes,
  dispatch: Dispatch,
): HTMLElement {
  const text = make("pre", {}, puzzle);
  const canvas = make("canvas", { role: "img", ariaLabel: "The tiny puzzle, solved" });
  if (picture) paint(canvas, picture, bytes);
  const copyText = async (): Promise<void> => {
    await navigator.clipboard.writeText(puzzle);
    copy.textContent = "Copied";
  };
  // A page that is not served securely has no clipboard, but its user can copy a selection.
  const copy = button(
    "Copy",
    () => void copyText().catch(() => getSelection()?.selectAllChildren(text)),
  );
  const tryIt = button("Try it", () => {
    dispatch({
      kind: "try",
      puzzle,
      parameters,
      trial: { what, promise: caption.replace(/:$/, ".") },
    });
  });
  return make(
    "div",
    {},
    say(caption, "quiet"),
    make("div", { className: "example" }, picture && canvas, text, tryIt, copy),
  );
}
