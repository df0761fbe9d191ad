// A page in Chromium, and the things that a user does to it.

import assert from "node:assert/strict";
import { after } from "node:test";
import { chromium } from "playwright-core";
import { installed, site } from "./site.js";

const browser = await chromium.launch({ executablePath: installed("chromium", "CHROMIUM") });
after(() => browser.close());

export async function open(t, link = "", { before, ...options } = {}) {
  const permissions = ["clipboard-read", "clipboard-write"];
  const page = await (await browser.newContext({ permissions, ...options })).newPage();
  const faults = [];
  page.setDefaultTimeout(20_000);
  page.on("pageerror", (error) => faults.push(error.message));
  page.context().on("request", (request) => {
    if (request.method() !== "GET" || !request.url().startsWith(site)) faults.push(request.url());
  });
  t.after(async () => {
    await page.context().close();
    assert.deepEqual(faults, []);
  });
  await before?.(page);
  await page.goto(site + link);
  if (!before) await settled(page);
  return page;
}

export async function settled(page) {
  await page.waitForFunction(
    () =>
      !document.querySelector("[aria-busy=true]") && document.querySelector("#moment").textContent,
  );
}

export async function paste(page, text, selector = "#text") {
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.click(selector);
  await page.keyboard.press("ControlOrMeta+v");
}

export async function drop(page, text) {
  const session = await page.context().newCDPSession(page);
  const data = { items: [{ mimeType: "text/plain", data: text }], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"])
    await session.send("Input.dispatchDragEvent", { type, x: 60, y: 30, data });
}

export const openFile = (page, text) =>
  page.setInputFiles("#file", { name: "input", mimeType: "text/plain", buffer: Buffer.from(text) });
export const sees = (page, selector, text) =>
  page.locator(selector).filter({ hasText: text }).first().waitFor();
export const choose = (page, name, value) => page.click(`[name=${name}][value="${value}"] + span`);
export const textOf = (page, selector) => page.locator(selector).innerText();
