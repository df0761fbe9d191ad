// Runs the engine off the page's thread.

import init, { ask } from "./engine.js";
import type { Message } from "./line.js";

/** Work tells how far it has come this often. */
const REPORT_MS = 500;

const isLoaded = init().then(
  () => true,
  () => false,
);
let due = 0;

function reportProgress(unit: string, done: bigint, total?: bigint): void {
  if (performance.now() < due) return;
  due = performance.now() + REPORT_MS;
  self.postMessage(
    `${done.toLocaleString()}${total ? ` of ${total.toLocaleString()}` : ""} ${unit}`,
  );
}
Object.assign(self, { reportProgress });

async function answer({ request, input, output }: Message): Promise<void> {
  if (!(await isLoaded)) throw new Error("it could not be loaded");
  due = performance.now() + REPORT_MS;
  const reply = ask(JSON.stringify(request), input, output);
  const { json, bytes } = reply;
  reply.free();
  self.postMessage({ ...(JSON.parse(json) as object), bytes }, { transfer: [bytes.buffer] });
}

self.onmessage = (event: MessageEvent<Message>): void => {
  answer(event.data).catch(reportError);
};
