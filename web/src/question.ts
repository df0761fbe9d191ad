// The day, the part and the parameters: in the form, and in the link.

import { byId, fill, make } from "./dom.js";
import type { Day, Fields } from "./protocol.js";

const form = byId("question", HTMLFormElement);

function radios(name: string): RadioNodeList {
  return form.elements.namedItem(name) as RadioNodeList;
}

export class Question {
  constructor(private readonly days: Day[]) {
    const choices = days.map(({ number, year, title }) =>
      make(
        "label",
        { title: `${title} (${year})` },
        make("input", {
          type: "radio",
          name: "day",
          value: number,
          ariaLabel: `Day ${number}: ${title}`,
        }),
        make("span", {}, number),
      ),
    );
    byId("days", HTMLElement).append(...choices);
    this.readLink();
  }

  get day(): string {
    return radios("day").value;
  }

  set day(number: string) {
    radios("day").value = number;
  }

  readLink(): void {
    const link = new URLSearchParams(location.hash.slice(1));
    const day = this.days.find(({ number }) => number === link.get("day")) ?? this.days[0];
    this.day = day?.number ?? "";
    radios("part").value = link.get("part") === "1" ? "1" : "2";
    this.offerParameters(Object.fromEntries(link));
  }

  /** Shows a box for each parameter that the chosen day and part take. */
  offerParameters(values: Fields = {}): void {
    const day = this.days.find(({ number }) => number === this.day);
    fill(byId("title", HTMLElement), day ? `${day.title}, ${day.year}` : "");
    const names = day?.parameters[radios("part").value === "1" ? 0 : 1] ?? [];
    const boxes = names.map((name) => {
      const box = make("input", {
        name,
        value: values[name] ?? "",
        placeholder: "as in the puzzle",
      });
      return make("label", {}, name, box);
    });
    fill(byId("boxes", HTMLElement), ...boxes);
    const parameters = byId("parameters", HTMLDetailsElement);
    parameters.hidden = names.length === 0;
    parameters.open ||= names.some((name) => values[name]);
  }

  /** The question as it stands, which this also puts in the link. The input is no part of it. */
  settle(): Fields {
    const entries = [...new FormData(form)].map(([name, value]) => [name, value as string]);
    const given = new URLSearchParams(entries.filter(([, value]) => value));
    history.replaceState(null, "", `#${given.toString()}`);
    return Object.fromEntries(entries) as Fields;
  }
}
