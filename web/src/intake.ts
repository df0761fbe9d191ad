// Every way for text to come in: typed, pasted, dropped, or opened as a file.

import { byId } from "./dom.js";
import { type Dispatch, type Held, hold } from "./state.js";

/** A byte more than the engine takes, so that it refuses a huge file that was never read whole. */
const MOST_BYTES = 64 * 2 ** 20 + 1;

const box = byId("text", HTMLTextAreaElement);
const got = byId("got", HTMLInputElement);
const output = byId("output", HTMLTextAreaElement);
const picker = byId("file", HTMLInputElement);

export function listenForText(dispatch: Dispatch): void {
  const give = (held: Held, target: EventTarget | null): void => {
    dispatch(
      target === output
        ? { kind: "output", output: held }
        : { kind: "give", input: held, whose: "yours" },
    );
  };
  const open = async (file: Blob | undefined, target: EventTarget | null): Promise<void> => {
    if (file)
      give(
        { bytes: new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer()), text: null },
        target,
      );
  };
  // What arrives whole replaces what was there. A grid is meant as the input, wherever it lands.
  const receive = (event: Event, data: DataTransfer | null): void => {
    const [text, file, { target }] = [data?.getData("text") ?? "", data?.files[0], event];
    const isOneLine = !file && !text.trim().includes("\n");
    if (isOneLine && target instanceof HTMLInputElement && target.closest("#boxes")) return;
    event.preventDefault();
    if (file) void open(file, target);
    else if (isOneLine && target === got) dispatch({ kind: "got", got: text.trim() });
    else if (text.trim()) give(hold(text), target);
  };
  document.addEventListener("paste", (event) => {
    receive(event, event.clipboardData);
  });
  document.ondrop = (event): void => {
    receive(event, event.dataTransfer);
  };
  document.ondragover = (event): void => {
    event.preventDefault();
  };
  picker.onchange = (): void => void open(picker.files?.[0], null).then(() => (picker.value = ""));
  byId("open", HTMLElement).onclick = (): void => {
    picker.click();
  };

  // Nobody means to type their own number into the middle of a generated one.
  box.onbeforeinput = ({ inputType }): void => {
    if (box.dataset.whose === "generated" && inputType === "insertText") box.select();
  };
  box.oninput = (): void => {
    dispatch({ kind: "edit", input: hold(box.value) });
  };
  got.oninput = (): void => {
    dispatch({ kind: "got", got: got.value });
  };
  output.oninput = (): void => {
    give(hold(output.value), output);
  };
  byId("clear-output", HTMLElement).onclick = (): void => {
    give(hold(""), output);
  };

  // The boxes may have been filled before this script arrived.
  const early = { input: box.value, got: got.value };
  dispatch({ kind: "got", got: early.got });
  if (early.input) give(hold(early.input), box);
}
