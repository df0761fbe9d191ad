// A line to a worker, on which only the latest request matters.

import type { Failure, Replies, Request } from "./protocol.js";
import type { Bytes, State } from "./state.js";

export interface Message {
  request: Request;
  input: Bytes;
  output: Bytes;
}

export type Reply<T> = { value: T; bytes: Bytes } | { failure: Failure };

/** How long work that nobody wants any more may go on, before a new worker is the quicker way. */
const GRACE_MS = 150;

const NOTHING = new Uint8Array();

export class Line {
  private worker: Worker | null = null;
  private working: Promise<unknown> = Promise.resolve();
  private turn = 0;

  /** `shows` is marked as busy while a request is out, and is told how far that has come. */
  constructor(private readonly shows: HTMLElement) {}

  /** Asks about the state's question. Resolves to null if a later request has overtaken this one. */
  async ask<Kind extends keyof Replies>(
    kind: Kind,
    state: State,
    more: Partial<Request> = {},
  ): Promise<Reply<Replies[Kind]> | null> {
    const dropped = this.drop();
    this.shows.setAttribute("aria-busy", "true");
    const turn = await dropped;
    if (turn !== this.turn) return null;
    const worker = (this.worker ??= new Worker(new URL("worker.js", import.meta.url), {
      type: "module",
    }));
    const reply = new Promise<Reply<Replies[Kind]>>((resolve) => {
      worker.onmessage = ({ data }: MessageEvent<Reply<Replies[Kind]> | string>): void => {
        if (typeof data === "string") this.shows.dataset.progress = data;
        else resolve(data);
      };
      worker.onerror = (event): void => {
        event.preventDefault();
        this.stop();
        const message = event.message
          ? `the page's solver stopped: ${event.message}`
          : "the page's solver could not be loaded";
        resolve({ failure: { message, help: "reload the page to try again", excerpt: null } });
      };
    });
    this.working = reply;
    const { day, part, parameters, isRevealed } = state;
    const message: Message = {
      request: {
        kind,
        day,
        part: part ?? 1,
        parameters,
        detail: "",
        is_revealed: isRevealed,
        ...more,
      },
      input: (kind === "days" || kind === "generate" ? null : state.input?.bytes) ?? NOTHING,
      output: kind === "compare" ? state.output.bytes : NOTHING,
    };
    worker.postMessage(message);
    const result = await reply;
    if (turn !== this.turn) return null;
    this.rest();
    return result;
  }

  /** Gives up on what was asked before, and resolves to this call's turn once the worker is free. */
  async drop(): Promise<number> {
    const turn = ++this.turn;
    this.rest();
    const isStuck = await Promise.race([
      this.working.then(() => false),
      new Promise<boolean>((resolve) => setTimeout(resolve, GRACE_MS, true)),
    ]);
    if (isStuck && turn === this.turn) this.stop();
    return turn;
  }

  private rest(): void {
    this.shows.setAttribute("aria-busy", "false");
    delete this.shows.dataset.progress;
  }

  private stop(): void {
    this.worker?.terminate();
    this.worker = null;
    this.working = Promise.resolve();
  }
}
