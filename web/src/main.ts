// The page: an input and a question come in, and each panel asks the engine for its own part.

import { diagnosisView } from "./diagnosis.js";
import { byId, failureView, fill, make, say } from "./dom.js";
import { Line } from "./line.js";
import { Player } from "./player.js";
import type { Bytes, Request } from "./protocol.js";
import { Question } from "./question.js";

/** A longer paste skips the text box, which would crawl. */
const LONGEST_PASTED = 200_000;

/** A byte more than the engine takes, so that it refuses a huge file that was never read whole. */
const MOST_BYTES = 64 * 2 ** 20 + 1;

const box = byId("text", HTMLTextAreaElement);
const got = byId("got", HTMLInputElement);
const reveal = byId("reveal", HTMLButtonElement);
const status = byId("status", HTMLElement);
const verdict = byId("diagnosis", HTMLElement);
const answer = byId("answer", HTMLElement);

const lines = { input: new Line(), diagnosis: new Line(), answer: new Line() };
const player = new Player();

const days = await lines.input.ask("days");
if (days && "failure" in days) fill(status, failureView(days.failure));
const question = new Question(days && "value" in days ? days.value : []);

let input: Bytes = new Uint8Array();
let isGenerated = true;
/** The input and the question, once they are known to be good. */
let request: Request | null = null;

function isRevealed(): boolean {
  return reveal.ariaExpanded === "true";
}

async function generate(seed = ""): Promise<void> {
  const reply = await lines.input.ask("generate", { day: question.day, seed });
  if (!reply || "failure" in reply) return;
  [box.value, isGenerated] = [reply.value, true];
  input = new TextEncoder().encode(reply.value);
  await refresh();
}

async function take(bytes: Bytes, isInBox: boolean): Promise<void> {
  [input, isGenerated] = [bytes, false];
  reveal.ariaExpanded = "false";
  const reply = await lines.input.ask("recognise", {}, bytes);
  if (!reply) return;
  const { day, text } = "value" in reply ? reply.value : { day: null, text: null };
  if (!isInBox) box.value = text ?? "";
  if (day && day !== question.day) {
    question.day = day;
    question.offerParameters();
  }
  await refresh();
}

async function refresh(): Promise<void> {
  const fields = question.settle();
  const reply = await lines.input.ask("validate", fields, input);
  if (!reply) return;
  request = "value" in reply ? { fields, input } : null;
  const origin = isGenerated
    ? "This is a generated input. Paste or drop your own."
    : `Your input: ${input.length.toLocaleString()} bytes.`;
  if ("value" in reply) fill(status, say(origin, "quiet"), say(reply.value.warning, "warning"));
  else fill(status, failureView(reply.failure));
  await Promise.all([diagnose(), explain(), watch()]);
}

async function watch(): Promise<void> {
  const revealed = isRevealed() ? "yes" : "";
  await player.load(request && { ...request, fields: { ...request.fields, revealed } });
}

async function diagnose(): Promise<void> {
  fill(verdict);
  if (!request || !got.value.trim()) return void lines.diagnosis.drop();
  verdict.ariaBusy = "true";
  const reply = await lines.diagnosis.ask("diagnose", { ...request.fields, got: got.value }, input);
  if (reply && "failure" in reply) fill(verdict, failureView(reply.failure));
  else if (reply) fill(verdict, ...diagnosisView(reply.value, reply.bytes));
}

async function explain(): Promise<void> {
  fill(answer);
  fill(reveal, isRevealed() ? "Hide the answer" : "Show the answer");
  if (!request || !isRevealed()) return void lines.answer.drop();
  answer.ariaBusy = "true";
  const reply = await lines.answer.ask("explain", request.fields, input);
  if (reply && "failure" in reply) fill(answer, failureView(reply.failure));
  else if (reply) {
    const { answer: number, lines: reasons } = reply.value;
    fill(answer, make("output", {}, number), ...reasons.map((line) => say(line)));
  }
}

async function open(file: Blob | undefined): Promise<void> {
  if (file) await take(new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer()), false);
}

function follow(): void {
  void (isGenerated ? generate() : refresh());
}

box.oninput = (): void => void take(new TextEncoder().encode(box.value), true);
box.onpaste = (event): void => {
  const text = event.clipboardData?.getData("text") ?? "";
  // Nobody means to paste their own input into the middle of a generated one.
  if (!isGenerated && text.length <= LONGEST_PASTED) return;
  event.preventDefault();
  void open(new Blob([text]));
};
document.ondragover = (event): void => {
  event.preventDefault();
};
document.ondrop = (event): void => {
  const file = event.dataTransfer?.files[0];
  if (file) event.preventDefault();
  void open(file);
};
const picker = byId("file", HTMLInputElement);
picker.onchange = (): void => void open(picker.files?.[0]).then(() => (picker.value = ""));
byId("open", HTMLElement).onclick = (): void => {
  picker.click();
};
byId("generate", HTMLElement).onclick = (): void => void generate(String(Date.now()));

const form = byId("question", HTMLFormElement);
form.onsubmit = (event): void => {
  event.preventDefault();
};
form.oninput = ({ target }): void => {
  if (!(target instanceof HTMLInputElement) || !target.name) return;
  if (target.type === "radio") {
    // Asking for one answer is not asking for the next.
    reveal.ariaExpanded = "false";
    question.offerParameters();
  }
  if (target.name === "day") follow();
  else void refresh();
};
onhashchange = (): void => {
  question.readLink();
  reveal.ariaExpanded = "false";
  follow();
};
got.oninput = (): void => void diagnose();
reveal.onclick = (): void => {
  reveal.ariaExpanded = String(!isRevealed());
  byId("parameters", HTMLDetailsElement).open ||= isRevealed();
  void Promise.all([explain(), watch()]);
};

await generate();
