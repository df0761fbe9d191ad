// The day, the part and the parameters in the page's address. The input is no part of it.

import type { DayCard } from "./protocol.js";
import type { Action, State } from "./state.js";

/** Safari throws after 100 changes of address in 30 seconds. */
const SETTLE_MS = 350;

let timer = 0;

export function readLink(days: DayCard[]): Action & { kind: "link" } {
  const link = new URLSearchParams(location.hash.slice(1));
  const day = days.find(({ number }) => String(number) === link.get("day"));
  const part = ([1, 2] as const).find((part) => String(part) === link.get("part")) ?? null;
  const names = day?.parameters.flat() ?? [];
  const parameters = Object.fromEntries(
    [...link].filter(([name, value]) => value && names.includes(name)),
  );
  return { kind: "link", day: day?.number ?? null, part, parameters };
}

export function writeLink({ day, part, parameters }: State): void {
  const link = new URLSearchParams({
    day: String(day),
    ...(part && { part: String(part) }),
    ...parameters,
  });
  clearTimeout(timer);
  timer = setTimeout(() => {
    history.replaceState(null, "", `#${link.toString()}`);
  }, SETTLE_MS);
}
