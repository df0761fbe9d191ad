// Runs the engine off the page's thread. `line.ts` joins this script to the engine's own, so that a
// worker needs no network to start.

import type * as engine from "./engine.js";
import type { Message } from "./line.js";

declare const ask: typeof engine.ask;
declare const initSync: typeof engine.initSync;

/** Work tells how far it has come this often. */
const REPORT_MS = 500;

let due = 0;

function reportProgress(unit: string, done: bigint, total?: bigint): void {
  if (performance.now() < due) return;
  due = performance.now() + REPORT_MS;
  self.postMessage(
    `${done.toLocaleString()}${total ? ` of ${total.toLocaleString()}` : ""} ${unit}`,
  );
}
Object.assign(self, { reportProgress });

self.onmessage = ({ data: { module, request, input, output } }: MessageEvent<Message>): void => {
  // Only the first call does anything.
  initSync({ module });
  due = performance.now() + REPORT_MS;
  const reply = ask(JSON.stringify(request), input, output);
  const { json, bytes } = reply;
  reply.free();
  self.postMessage({ ...(JSON.parse(json) as object), bytes }, { transfer: [bytes.buffer] });
};
