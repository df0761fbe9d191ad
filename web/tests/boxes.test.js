// Where a paste or a drop goes, and what a parameter box means.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { test } from "node:test";
import {
  choose,
  drop,
  open,
  openFile,
  paste,
  pasteHere,
  sees,
  settled,
  textOf,
} from "./chromium.js";
import { answer, cli } from "./site.js";

const dish = cli("gen -d 14 --seed 3");
const seats = readFileSync("../day11/tests/example.txt", "utf8");
const garden = readFileSync("../day21/tests/example.txt", "utf8");

async function select(page, from, to) {
  await page.focus("#text");
  await page.$eval("#text", (box, range) => box.setSelectionRange(...range), [from, to]);
}

test("outside the boxes, a paste or a drop is the input only while there is none", async (t) => {
  const page = await open(t);
  await paste(page, dish, "h1");
  await sees(page, "#status", "Your input: 100x100");
  for (const miss of [
    () => paste(page, "98317", '[name=part][value="2"] + span'),
    () => drop(page, cli("show -d 14 -p 2 -i - --cycles 1", dish), "#wanted"),
    () => drop(page, "", "#got", [resolve("../day11/tests/example.txt")]),
  ]) {
    await miss();
    await sees(page, "#notice", "Nothing was changed");
    await page.keyboard.press("Escape");
    assert.equal(await page.inputValue("#text"), dish);
  }
  await drop(page, "98317", "#wanted");
  await sees(page, "#notice", "Nothing was changed");
  await drop(page, "", "#output", [resolve("../day11/tests/example.txt")]);
  await page.locator("#notice").waitFor({ state: "hidden" });
  await page.click("#clear-output");
  await paste(page, answer("-d 14 -p 2", dish), "#got");
  await sees(page, ".verdict", "is right for part 2 of day 14");
});

test("in the input box, a scrap is an ordinary edit, and a whole puzzle replaces", async (t) => {
  const page = await open(t);
  for (const [day, symbol] of [
    [14, "O"],
    [10, "7"],
    [10, "77"],
  ]) {
    const whole = cli(`gen -d ${day}`);
    const at = whole.indexOf(symbol);
    await paste(page, whole.replace(symbol, "x"));
    await sees(page, "#status mark", "x");
    await select(page, at, at + 1);
    await pasteHere(page, symbol);
    assert.equal(await page.inputValue("#text"), whole);
    await sees(page, "#status", "Your input");
  }
  const cut = 96 * 101;
  await paste(page, dish.slice(0, cut));
  await select(page, cut, cut);
  await pasteHere(page, dish.slice(cut));
  assert.equal(await page.inputValue("#text"), dish);
  for (const whole of [seats, "1352", garden]) {
    await select(page, 1, 2);
    await pasteHere(page, whole);
    assert.equal(await page.inputValue("#text"), whole);
  }
});

test("the output box takes rounds one by one, however many, and a file", async (t) => {
  const page = await open(t, "#part=1");
  const layout = cli("gen -d 11");
  const rounds = (counts) => cli(`show -d 11 -p 1 -i - --rounds ${counts}`, layout) + "\n";
  await paste(page, layout);
  const pieces = ["1", "2", "3..15", "16..30"].map(rounds);
  await drop(page, pieces[0], "#output");
  for (const piece of pieces.slice(1)) {
    await page.press("#output", "ControlOrMeta+End");
    await pasteHere(page, piece);
  }
  assert.ok((await page.inputValue("#output")) === pieces.join(""));
  await sees(page, "#comparison", /agrees[^]*30/);
  // PowerShell's > writes UTF-16.
  await openFile(page, Buffer.from("\ufeff" + rounds("1..2"), "utf16le"), "output");
  await sees(page, "#comparison", /agrees[^]*1 (and|to) 2\b/);
  assert.equal(await page.inputValue("#output"), rounds("1..2"));
  assert.equal(await page.inputValue("#text"), layout);
});

test("after a refused file or a folder, the boxes still take typing", async (t) => {
  const page = await open(t, "#part=1");
  await drop(page, "", "#text", [resolve("tests")]);
  await sees(page, "#notice", "could not be read");
  await openFile(page, "\0\x01\x02");
  await sees(page, "#status", "not text");
  await page.locator("#text").pressSequentially("1352");
  await sees(page, "#status", "the number 1352");
  await openFile(page, "\0\x01\x02", "output");
  await sees(page, "#comparison", "not text");
  await page.locator("#output").pressSequentially("#.");
  assert.equal(await page.inputValue("#output"), "#.");
});

test("a parameter box holds one value, and the table lists more by itself", async (t) => {
  const page = await open(t, "#day=21&part=2");
  const real = cli("gen -d 21");
  await paste(page, real);
  await page.fill("#got", answer("-d 21 -p 2", real));
  await page.fill("[name=steps]", "26,501,365");
  await sees(page, ".verdict", /is right .* with steps 26,501,365/);
  await page.click("#reveal");
  for (const list of ["0..20", "1,2,3"]) {
    await page.fill("[name=steps]", list);
    await sees(page, "#diagnosis", "one whole number");
    assert.equal(await page.locator(".verdict, #answer output").count(), 0);
  }
  await page.fill("[name=steps]", "");
  await settled(page);
  while (await page.isVisible("#more")) await page.click("#more");
  await sees(page, "#values li", `step 327 ${answer("-d 21 -p 2 --steps 327", real)}`);
  await sees(page, ".verdict", "is right for part 2 of day 21, on your input (131x131).");
});

test("cycles and tilts together are refused", async (t) => {
  const page = await open(t, "#day=14&part=2&cycles=3&tilts=5");
  await paste(page, dish);
  await page.fill("#got", answer("-d 14 -p 2 --tilts 5", dish));
  await sees(page, "#diagnosis", "cycles or tilts, not both");
  await page.fill("[name=cycles]", "");
  await sees(page, ".verdict", /is right .* with tilts 5\./);
});

test("a parameter stays until one input of the user's replaces another", async (t) => {
  const page = await open(t, "#day=21&steps=6");
  await paste(page, garden);
  await page.fill("#got", "16");
  for (const part of [1, 2, 1]) {
    await choose(page, "part", part);
    await sees(
      page,
      ".verdict",
      `right for part ${part} of day 21, on your input (11x11), with steps 6.`,
    );
  }
  await page.waitForURL(/#day=21&part=1&steps=6$/);
  await page.press("#text", "ControlOrMeta+End");
  await page.press("#text", "Enter");
  assert.equal(await page.inputValue("[name=steps]"), "6");
  await paste(page, cli("gen -d 21"));
  await sees(page, ".verdict", "on your input (131x131).");
});

test("a verdict names only the parameters that its part takes", async (t) => {
  const page = await open(t, "#day=13&part=1&target=7,4");
  await page.locator("#text").pressSequentially("10");
  await page.fill("#got", "11");
  await sees(page, ".verdict", /is right .* with target 7,4\./);
  await choose(page, "part", 2);
  await sees(page, ".verdict", "part 2");
  assert.doesNotMatch(await textOf(page, ".verdict"), /target/);
  await choose(page, "part", 1);
  await sees(page, ".verdict", /is right .* with target 7,4\./);
});

test("rounds that were copied with no last line break do not run together", async (t) => {
  const page = await open(t, "#part=1");
  await paste(page, seats);
  await page.click("#output");
  for (const round of [1, 2, 3])
    await pasteHere(page, cli(`show -d 11 -p 1 -i - --rounds ${round}`, seats).trim());
  await sees(page, "#comparison", /agrees[^]*1 to 3/);
});

test("an example's parameter goes when it is typed over, or replaced after Generate", async (t) => {
  const page = await open(t, "#day=13&part=1&target=7,4");
  await paste(page, "10");
  await page.fill("#got", "11");
  await sees(page, "#diagnosis .warning", "empty the boxes");
  await select(page, 0, 2);
  await page.keyboard.type("1352");
  await sees(page, ".verdict", "on your input (the number 1352).");
  assert.equal(await page.locator("#diagnosis .warning").count(), 0);

  await paste(page, garden);
  await sees(page, "#status", "11x11");
  await page.fill("[name=steps]", "6");
  await page.click("#generate");
  await sees(page, ".verdict", /generated .* with steps 6/);
  await paste(page, cli("gen -d 21"));
  await sees(page, ".verdict", "on your input (131x131).");
});
