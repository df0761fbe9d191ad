// A picture from the engine, on a canvas.

import type { Bytes, Drawing } from "./protocol.js";

export function paint(canvas: HTMLCanvasElement, drawing: Drawing, bytes: Bytes): void {
  const [width, height] = [drawing.columns * drawing.scale, drawing.rows * drawing.scale];
  Object.assign(canvas, { width, height });
  const pixels = new Uint8ClampedArray(bytes.buffer, drawing.start, 4 * width * height);
  canvas.getContext("2d")?.putImageData(new ImageData(pixels, width, height), 0, 0);
}

export function describeCell(drawing: Drawing, bytes: Bytes, x: number, y: number): string {
  const cells = drawing.columns * drawing.rows;
  const at = drawing.start + 4 * cells * drawing.scale ** 2 + y * drawing.columns + x;
  const meaning = drawing.legend[bytes[at + cells] ?? -1]?.meaning ?? "";
  return `(${x}, ${y})  ${String.fromCharCode(bytes[at] ?? 32)}  ${meaning}`;
}
