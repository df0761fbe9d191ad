// The series as a line, with its spans marked and a rule at the slider's place.

import { byId, fill, make } from "./dom.js";
import type { Plot } from "./protocol.js";

const line = byId("line", SVGPolylineElement);
const rule = byId("rule", HTMLElement);

function percent(plot: Plot, at: number): number {
  return (100 * at) / Math.max(plot.points.length - 1, 1);
}

export function drawPlot(plot: Plot | null): void {
  byId("plot", HTMLElement).hidden = !plot;
  if (!plot) return;
  const points = plot.points.map(({ height }, at) => `${percent(plot, at)},${1000 - height}`);
  line.setAttribute("points", points.join(" "));
  const spans = plot.spans.map(({ from, to, label }) => {
    const span = make("div", {}, make("span", {}, label));
    span.style.left = `${percent(plot, from)}%`;
    span.style.width = `${percent(plot, to - from)}%`;
    return span;
  });
  fill(byId("spans", HTMLElement), ...spans);
  const ends = [plot.points.at(0)?.count ?? "", plot.points.at(-1)?.count ?? ""] as const;
  const labels = [ends[0], `${plot.measure} by ${plot.parameter}`, ends[1]];
  fill(byId("axis", HTMLElement), ...labels.map((label) => make("span", {}, label)));
}

export function moveRule(plot: Plot, at: number): void {
  rule.style.left = `${percent(plot, at)}%`;
}
