// A short run in the system's own Firefox, which Playwright cannot drive.

import assert from "node:assert/strict";
import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { answer, cli, installed, site } from "./site.js";

test("Firefox gives a verdict, and draws every border between tiles", async (t) => {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: installed("firefox-esr", "FIREFOX"),
  });
  t.after(() => browser.close());
  const page = await browser.newPage();
  const sees = (selector, text) =>
    page.waitForFunction(
      (selector, text) => document.querySelector(selector)?.textContent.includes(text),
      {},
      selector,
      text,
    );
  await page.goto(`${site}#day=21&part=2`);
  await sees("#moment", "step 327");
  const borders = await page.$eval("#canvas", (canvas) => {
    // The top row of tiles is dark but for the tip of the walk in the middle one.
    const { width, height } = canvas;
    const { data } = canvas.getContext("2d").getImageData(0, 0, width, Math.floor(height / 20));
    const light = (x) =>
      data.filter((_, at) => at % (4 * width) === 4 * x).reduce((sum, red) => sum + red, 0);
    return [1, 2, 3, 4].map((tile) => {
      const x = Math.round((tile * width) / 5);
      return (
        Math.max(light(x - 1), light(x), light(x + 1)) > 1.5 * light(Math.floor(width / 10) + 3)
      );
    });
  });
  assert.deepEqual(borders, [true, true, true, true]);
  const number = cli("gen -d 13").trim();
  await page.type("#text", number);
  await page.type("#got", answer("-d 13 -p 2", number));
  await sees("#diagnosis", "is right for part 2 of day 13");
});
