// Draws the form from the state. It keeps nothing of its own.

import { byId, fill, make } from "./dom.js";
import type { Day } from "./protocol.js";
import type { Dispatch, Held, State } from "./state.js";

const form = byId("question", HTMLFormElement);
const boxes = byId("boxes", HTMLElement);
const box = byId("text", HTMLTextAreaElement);
const reveal = byId("reveal", HTMLButtonElement);
const back = byId("back", HTMLButtonElement);

export function listenToForm(dispatch: Dispatch): void {
  form.onsubmit = (event): void => {
    event.preventDefault();
  };
  // A click also chooses the day that was already selected for the user.
  form.onclick = ({ target }): void => {
    if (!(target instanceof HTMLInputElement)) return;
    if (target.name === "day") dispatch({ kind: "day", day: Number(target.value) });
    if (target.name === "part") dispatch({ kind: "part", part: target.value === "1" ? 1 : 2 });
  };
  boxes.oninput = (): void => {
    const typed = [...boxes.querySelectorAll("input")].map(
      ({ name, value }) => [name, value] as const,
    );
    dispatch({ kind: "parameters", parameters: Object.fromEntries(typed) });
  };
  reveal.onclick = (): void => {
    dispatch({ kind: "reveal" });
  };
  back.onclick = (): void => {
    dispatch({ kind: "back" });
  };
}

export function offerDays(days: Day[]): void {
  const choice = ({ number, year, title }: Day): HTMLElement =>
    make(
      "label",
      {},
      make("input", { type: "radio", name: "day", value: String(number) }),
      make("span", {}, make("b", {}, `Day ${number}`), make("small", {}, `${year} · ${title}`)),
    );
  byId("days", HTMLElement).append(...days.map(choice));
}

export function drawForm(state: State, day: Day | undefined): void {
  const { input, part, parameters } = state;
  for (const radio of form.querySelectorAll<HTMLInputElement>("[type=radio]")) {
    radio.checked = radio.value === String(radio.name === "day" ? state.day : part);
  }
  drawHeld(box, input?.whose === "sample" ? null : input, "Paste or drop it here");
  box.dataset.whose = input?.whose ?? "";
  drawHeld(
    byId("output", HTMLTextAreaElement),
    state.output,
    "Paste or drop its grids or numbers here",
  );
  byId("clear-output", HTMLElement).hidden = state.output.bytes.length === 0;
  setValue(byId("got", HTMLInputElement), state.got);
  back.hidden = state.earlier.length === 0;
  fill(back, input?.whose === "yours" ? "Undo" : "Back to your input");
  reveal.setAttribute("aria-expanded", String(state.isRevealed));
  fill(reveal, state.isRevealed ? "Hide the answer" : "Show the answer");
  if (!day) return;

  const index = part === 2 ? 1 : 0;
  fill(byId("title", HTMLElement), `${day.title}, ${day.year}`);
  fill(
    byId("wanted", HTMLElement),
    `Have it print ${day.what_to_print[index]}: `,
    make("code", {}, day.python_to_print),
  );
  const names = day.parameters[index];
  if (boxes.dataset.names !== names.join()) {
    boxes.dataset.names = names.join();
    fill(
      boxes,
      ...names.map((name) =>
        make("label", {}, name, make("input", { name, placeholder: "as in the puzzle" })),
      ),
    );
  }
  for (const field of boxes.querySelectorAll("input"))
    setValue(field, parameters[field.name] ?? "");
  byId("parameters", HTMLElement).hidden = names.length === 0;
}

function drawHeld(area: HTMLTextAreaElement, held: Held | null, invitation: string): void {
  // A text that is not in its box must not be lost to a key press.
  area.readOnly = held?.text === null;
  area.placeholder =
    held?.text === null
      ? `${held.bytes.length.toLocaleString()} bytes, not shown here. Paste or drop to replace them.`
      : invitation;
  setValue(area, held?.text ?? "");
}

/** Setting a value moves the caret, even to the same text. */
function setValue(field: HTMLInputElement | HTMLTextAreaElement, value: string): void {
  if (field.value !== value) field.value = value;
}
