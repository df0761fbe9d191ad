// A line to a worker, on which only the latest request matters.

import type { Bytes, Fields, Reply, Values } from "./protocol.js";

/** How long work that nobody wants any more may go on, before a new worker is the quicker way. */
const GRACE_MS = 150;

export class Line {
  private worker: Worker | null = null;
  private working: Promise<unknown> = Promise.resolve();
  private turn = 0;

  /** Resolves to null if a later request has overtaken this one. */
  async ask<Kind extends keyof Values>(
    kind: Kind,
    fields: Fields = {},
    input: Bytes = new Uint8Array(),
  ): Promise<Reply<Values[Kind]> | null> {
    const turn = await this.drop();
    if (turn !== this.turn) return null;
    const worker = (this.worker ??= new Worker(new URL("worker.js", import.meta.url), {
      type: "module",
    }));
    const reply = new Promise<Reply<Values[Kind]>>((resolve) => {
      worker.onmessage = (event: MessageEvent<Reply<Values[Kind]>>): void => {
        resolve(event.data);
      };
      worker.onerror = (event): void => {
        this.stop();
        const message = `the page's solver stopped: ${event.message || "it could not be loaded"}`;
        resolve({ failure: { message, help: null, excerpt: null } });
      };
    });
    this.working = reply;
    worker.postMessage({ fields: { ...fields, kind }, input });
    const result = await reply;
    return turn === this.turn ? result : null;
  }

  /** Gives up on what was asked before, and resolves to this call's turn once the worker is free. */
  async drop(): Promise<number> {
    const turn = ++this.turn;
    const isStuck = await Promise.race([
      this.working.then(() => false),
      new Promise<boolean>((resolve) => setTimeout(resolve, GRACE_MS, true)),
    ]);
    if (isStuck && turn === this.turn) this.stop();
    return turn;
  }

  private stop(): void {
    this.worker?.terminate();
    this.worker = null;
    this.working = Promise.resolve();
  }
}
