// Runs the engine off the page's thread.

import init, { ask } from "./engine.js";
import type { Request } from "./protocol.js";

const ready = init();

async function answer({ fields, input }: Request): Promise<void> {
  await ready;
  const reply = ask(JSON.stringify(fields), input);
  const { json, bytes } = reply;
  reply.free();
  self.postMessage({ ...(JSON.parse(json) as object), bytes }, { transfer: [bytes.buffer] });
}

self.onmessage = (event: MessageEvent<Request>): void => {
  answer(event.data).catch(reportError);
};
