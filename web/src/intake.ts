// Every way for text to come in: typed, pasted, dropped, or opened as a file.

import { byId, fill } from "./dom.js";
import { type Dispatch, type Held, LONGEST_SHOWN, hold, holdFile, holdTyped } from "./state.js";

/** A byte more than the engine takes, so that it refuses a huge file that was never read whole. */
const MOST_BYTES = 64 * 2 ** 20 + 1;

const box = byId("text", HTMLTextAreaElement);
const got = byId("got", HTMLInputElement);
const output = byId("output", HTMLTextAreaElement);
const notice = byId("notice", HTMLElement);

/** A number or a grid, unlike a symbol or a few rows that fix the input. `7` is also a pipe. */
function isWholePuzzle(text: string): boolean {
  const rows = text.trim().split(/[\r\n]+/);
  const width = rows[rows.length >> 1]?.length ?? 0;
  return /^(?!7+$)\d{2,}$/.test(text.trim()) || rows.length >= Math.max(3, width / 4);
}

function isTextBox(target: EventTarget | null): boolean {
  return target instanceof Element && target.matches("textarea, #got, #boxes input");
}

function notify(text: string): void {
  fill(notice, text);
  notice.showPopover();
}

async function open(file: File, take: (held: Held) => void): Promise<void> {
  const bytes = await file
    .slice(0, MOST_BYTES)
    .arrayBuffer()
    .catch(() => null);
  if (bytes) take(holdFile(new Uint8Array(bytes)));
  else notify(`${file.name} could not be read. If it is a folder, choose a file inside it.`);
}

function listenToPicker(id: string, take: (held: Held) => void): void {
  const picker = byId(`${id}-file`, HTMLInputElement);
  byId(`open-${id}`, HTMLElement).onclick = (): void => {
    picker.click();
  };
  picker.onchange = (): void => {
    if (picker.files?.[0]) void open(picker.files[0], take);
    picker.value = "";
  };
}

export function listenForText(dispatch: Dispatch): void {
  const takeInput = (input: Held): void => {
    dispatch({ kind: "give", input, whose: "yours" });
  };
  const takeOutput = (output: Held): void => {
    dispatch({ kind: "output", output });
  };
  const receive = (event: Event, data: DataTransfer | null): void => {
    const { target } = event;
    const file = data?.files[0];
    const text = data?.getData("text") ?? "";
    const isPuzzle = target === box && isWholePuzzle(text);
    const isTooLong = target instanceof HTMLTextAreaElement && text.length > LONGEST_SHOWN;
    notice.togglePopover(false);
    // A copy from a terminal has no last line break, so two rounds would share a row.
    const isAtEnd = target === output && output.selectionStart === output.value.length;
    if (isAtEnd && event.type === "paste" && /.$/.test(output.value)) output.value += "\n";
    // The browser makes an ordinary edit.
    if (isTextBox(target) && !file && !isPuzzle && !isTooLong) return;
    event.preventDefault();
    const take = target === output ? takeOutput : takeInput;
    const hasInput = box.dataset.whose !== "sample";
    if (hasInput && target !== box && target !== output)
      notify("Nothing was changed. Paste or drop it inside the box that it is for.");
    else if (file) void open(file, take);
    else if (target === output) {
      const { value, selectionStart, selectionEnd } = output;
      take(hold(value.slice(0, selectionStart) + text + value.slice(selectionEnd)));
    } else if (text.trim()) take(hold(text));
  };
  document.addEventListener("paste", (event) => {
    receive(event, event.clipboardData);
  });
  document.ondrop = (event): void => {
    receive(event, event.dataTransfer);
  };
  document.ondragover = (event): void => {
    // A box takes dropped text by itself, but only if it is left to.
    if (!isTextBox(event.target) || event.dataTransfer?.types.includes("Files"))
      event.preventDefault();
  };
  document.oninput = (): void => {
    notice.togglePopover(false);
  };
  listenToPicker("input", takeInput);
  listenToPicker("output", takeOutput);

  // Nobody means to type their own number into the middle of a generated one.
  box.onbeforeinput = ({ inputType }): void => {
    const isGeneratedNumber = box.dataset.whose === "generated" && /^\d+\s*$/.test(box.value);
    if (isGeneratedNumber && inputType.startsWith("insert")) box.select();
  };
  box.oninput = (): void => {
    dispatch({ kind: "edit", input: holdTyped(box.value) });
  };
  got.oninput = (): void => {
    dispatch({ kind: "got", got: got.value });
  };
  output.oninput = (): void => {
    takeOutput(holdTyped(output.value));
  };
  byId("clear-output", HTMLElement).onclick = (): void => {
    takeOutput(hold(""));
  };

  // The boxes may have been filled before this script arrived.
  const early = { input: box.value, got: got.value, output: output.value };
  dispatch({ kind: "got", got: early.got });
  takeOutput(holdTyped(early.output));
  if (early.input) takeInput(holdTyped(early.input));
}
