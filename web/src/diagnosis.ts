// The verdict on a rejected answer, and the mistakes that give it.

import { type Child, make, say } from "./dom.js";
import { paint } from "./drawing.js";
import type { Bytes, Diagnosis, Mistake } from "./protocol.js";

export function diagnosisView(diagnosis: Diagnosis, bytes: Bytes): Child[] {
  const { got, verdict, notes, next, mistakes } = diagnosis;
  const className = verdict === "right" ? "verdict right" : "verdict wrong";
  return [
    make("p", { className }, `${got} is `, make("strong", {}, verdict), "."),
    ...notes.map((note) => say(note, "quiet")),
    say(next),
    ...mistakes.map((mistake) => mistakeView(mistake, bytes)),
  ];
}

function mistakeView(mistake: Mistake, bytes: Bytes): HTMLElement {
  const article = make(
    "article",
    {},
    make("h3", {}, mistake.what),
    say(mistake.how),
    say(mistake.caveat, "quiet"),
    say(mistake.mend, "mend"),
    say(mistake.moral, "quiet"),
    exampleView(mistake, bytes),
  );
  article.dataset.name = mistake.name;
  return article;
}

function exampleView({ example, picture }: Mistake, bytes: Bytes): HTMLElement | null {
  if (!example) return null;
  const text = make("pre", {}, example.puzzle);
  const canvas = make("canvas", { role: "img", ariaLabel: "The tiny puzzle, solved" });
  if (picture) paint(canvas, picture, bytes);
  const copy = make("button", { type: "button" }, "Copy");
  const copyText = async (): Promise<void> => {
    await navigator.clipboard.writeText(example.puzzle);
    copy.textContent = "Copied";
  };
  // A page that is not served securely has no clipboard, but its user can copy a selection.
  copy.onclick = (): void => void copyText().catch(() => getSelection()?.selectAllChildren(text));
  return make("div", { className: "example" }, picture && canvas, text, copy);
}
