// The slider and the play button, and the picture and plot that follow them.

import { byId, failureView, fill, say } from "./dom.js";
import { Line } from "./line.js";
import { drawPlot, moveRule } from "./plot.js";
import type { Request, Timeline } from "./protocol.js";
import { Viewer } from "./viewer.js";

/** A whole play takes about this long, with no frame quicker or slower than the bounds. */
const PLAY_MS = 6000;
const QUICKEST_MS = 50;
const SLOWEST_MS = 400;

/** How many single tilts there are to watch. */
const TILTS = "24";

const stage = byId("stage", HTMLElement);
const slider = byId("slider", HTMLInputElement);
const play = byId("play", HTMLButtonElement);
const byTilt = byId("by-tilt", HTMLInputElement);
const trouble = byId("trouble", HTMLElement);

export class Player {
  private readonly viewer = new Viewer();
  private readonly line = new Line();
  private asked: Request | null = null;
  private timeline: Timeline | null = null;
  /** Changes whenever a play in progress should end. */
  private showing = 0;

  constructor() {
    slider.oninput = (): void => {
      this.pause();
      void this.draw();
    };
    play.onclick = (): void => {
      if (play.ariaPressed === "true") this.pause();
      else void this.play();
    };
    byTilt.onchange = (): void => void this.load(this.asked);
  }

  async load(request: Request | null): Promise<void> {
    this.pause();
    [this.asked, this.timeline] = [request, null];
    stage.hidden = !request;
    stage.ariaBusy = "true";
    if (!request) return void this.line.drop();
    const reply = await this.line.ask("timeline", this.fields(), request.input);
    if (!reply) return;
    // A puzzle with no series may still have a picture that shows why.
    this.timeline = "value" in reply ? reply.value : { last: 0, rest: 0, stride: 1, plot: null };
    const parameter = this.timeline.plot?.parameter;
    byId("tilt-choice", HTMLElement).hidden = parameter !== "cycles" && parameter !== "tilts";
    slider.max = String(this.timeline.last);
    slider.value = String(this.timeline.rest);
    drawPlot(this.timeline.plot);
    await this.draw();
  }

  private fields(): Request["fields"] {
    const fields = this.asked?.fields ?? {};
    return byTilt.checked && "tilts" in fields && !fields.tilts
      ? { ...fields, tilts: TILTS }
      : fields;
  }

  private async draw(): Promise<void> {
    if (!this.asked || !this.timeline) return;
    const { plot, last } = this.timeline;
    const point = plot?.points[slider.valueAsNumber];
    const moment =
      plot && point ? { [plot.parameter]: point.count } : last ? { moves: slider.value } : {};
    const reply = await this.line.ask("picture", { ...this.fields(), ...moment }, this.asked.input);
    if (!reply) return;
    stage.ariaBusy = "false";
    byId("frame", HTMLElement).hidden = "failure" in reply;
    if ("failure" in reply) {
      fill(trouble, failureView(reply.failure));
      return;
    }
    this.viewer.show(reply.value, reply.bytes);
    fill(trouble, say(reply.value.fault, "failure"));
    const value = point?.value ? ` · ${plot?.measure ?? ""} ${point.value}` : "";
    slider.ariaValueText =
      plot && point ? `${plot.parameter} ${point.count}${value}` : `${slider.value}%`;
    fill(byId("moment", HTMLElement), slider.ariaValueText);
    if (plot) moveRule(plot, slider.valueAsNumber);
  }

  private async play(): Promise<void> {
    if (!this.timeline) return;
    const { last, stride } = this.timeline;
    const pause = Math.min(Math.max((PLAY_MS * stride) / last, QUICKEST_MS), SLOWEST_MS);
    const showing = ++this.showing;
    play.ariaPressed = "true";
    const isAtEnd = [last, this.timeline.rest].includes(slider.valueAsNumber);
    for (let at = isAtEnd ? last % stride : slider.valueAsNumber; at <= last; at += stride) {
      slider.value = String(at);
      await Promise.all([this.draw(), new Promise((resolve) => setTimeout(resolve, pause))]);
      if (showing !== this.showing) return;
    }
    this.pause();
  }

  private pause(): void {
    this.showing++;
    play.ariaPressed = "false";
  }
}
