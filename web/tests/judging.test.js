// What is judged, what is advised, and what stays hidden.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { choose, drop, open, openFile, paste, sees, settled, textOf } from "./chromium.js";
import { answer, cli } from "./site.js";

const dish = cli("gen -d 14 --seed 3");
const seats = readFileSync("../day11/tests/example.txt", "utf8");

test("every day is recognised, diagnosed and answered as the command line does", async (t) => {
  const page = await open(t);
  const ways = [paste, drop, openFile, (page, text) => paste(page, text, "h1")];
  for (const [turn, line] of cli("--json").trim().split("\n").reverse().entries()) {
    const { day, part } = JSON.parse(line);
    const [flags, text] = [`-d ${day} -p ${part}`, cli(`gen -d ${day} --seed ${part + 4}`)];
    const got = answer(`-d ${day} -p ${3 - part}`, text);
    const { verdict, mistakes } = JSON.parse(cli(`${flags} -i - --json --got ${got}`, text));
    await ways[turn % ways.length](page, text);
    await choose(page, "part", part);
    await paste(page, got, "#got");
    await sees(
      page,
      ".verdict",
      `${got} is ${verdict} for part ${part} of day ${day}, on your input`,
    );
    const names = await page
      .locator("article")
      .evaluateAll((all) => all.map((one) => one.dataset.name));
    assert.deepEqual(
      names,
      mistakes.map(({ name }) => name),
    );
    assert.equal(await textOf(page, "#answer"), "");
    await page.click("#reveal");
    await sees(page, "#answer output", new RegExp(`^${answer(flags, text)}$`));
  }
});

test("nothing is judged until the input and the part are known", async (t) => {
  const page = await open(t, "#day=13");
  await page.fill("#got", "11");
  await sees(page, "#diagnosis", "Paste your input");
  await page.click("#generate");
  await sees(page, "#diagnosis", "Which part");
  await choose(page, "part", 2);
  await sees(page, ".verdict", "a generated input that is not yours");
  await page.click("#text");
  await page.keyboard.type("10");
  await sees(page, ".verdict", "your input (the number 10)");
  await paste(page, "1352");
  await sees(page, ".verdict", "your input (the number 1352)");
});

test("a parameter is named in the verdict, and goes with its input", async (t) => {
  const page = await open(t, "#day=14&part=2&cycles=3");
  await paste(page, dish);
  await page.fill("#got", answer("-d 14 -p 2", dish));
  await sees(page, ".verdict", "is right for part 2 of day 14, on your input (100x100).");
  await page.fill("[name=cycles]", "3");
  await sees(page, ".verdict", "with cycles 3.");
  await page.waitForURL(/#day=14&part=2&cycles=3$/);
});

test("an input given while the engine loads is kept, and a failure to load is told", async (t) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  const page = await open(t, "", {
    before: (page) =>
      page.context().route("**/*.wasm", (route) => held.then(() => route.continue())),
  });
  await sees(page, "#loading", "Loading");
  await paste(page, dish);
  release();
  await sees(page, "#status", "Your input: 100x100");
  await sees(page, "#title", "Dish");
  const broken = await open(t, "", {
    before: (page) => page.context().route("**/*.wasm", (route) => route.abort()),
  });
  await sees(broken, "#loading", "could not be loaded");
});

test("a chosen day stays, and a bad input is held against the day that it fits best", async (t) => {
  const page = await open(t);
  await paste(page, cli("gen -d 21").replace(".", "x"));
  await sees(page, "#status mark", "x");
  await sees(page, "#title", "Step Counter");
  await paste(page, "O.#\n.<img src=x onerror=alert(1)>");
  await sees(page, "#status mark", "<");
  assert.equal(await page.locator("#status img").count(), 0);
  await paste(page, "<!DOCTYPE html>\n<html>");
  await sees(page, "#status", "login page");
  await choose(page, "day", 11);
  await paste(page, "...#..\n......\n#.....\n");
  await sees(page, "#status", "day 11 of 2023");
  await paste(page, dish);
  await sees(page, "#title", "Seating");
  await page.getByRole("button", { name: "It looks like day 14" }).click();
  await sees(page, "#status", "Your input: 100x100");
});

test("nothing that was given is lost, and a large input need not be waited for", async (t) => {
  const page = await open(t, "#day=14&part=2");
  await openFile(page, cli("gen -d 14 --size 4000x4000"));
  await sees(page, "#status", "4000x4000");
  await page.press("#text", "x");
  await page.click("#reveal");
  await page.locator("#answer[data-progress]").waitFor();
  await page.click("#generate");
  await sees(page, "#status", "generated");
  await page.click("#back");
  await sees(page, "#status", "4000x4000");
});

test("a tiny puzzle can be tried, gives what was promised, and has a way back", async (t) => {
  const page = await open(t, "#day=21&part=1");
  const garden = cli("gen -d 21");
  const got = answer("-d 21 -p 1 --steps 63", garden);
  const { example } = JSON.parse(cli(`-d 21 -p 1 -i - --json --got ${got}`, garden)).mistakes[0];
  await paste(page, garden);
  await page.fill("#got", got);
  await page.getByRole("button", { name: "Try it" }).first().click();
  await page.click("#reveal");
  await sees(page, "#answer output", new RegExp(`^${example.right}$`));
  await page.click("#back");
  await sees(page, ".verdict", `${got} is too low for part 1 of day 21, on your input (131x131).`);
});

test("values are listed, and the user's own grids are compared and marked", async (t) => {
  const page = await open(t, "#part=2");
  await paste(page, dish);
  await page.fill("[name=cycles]", "20..25");
  await sees(page, "#values li", answer("-d 14 -p 2 --cycles 25", dish));
  await paste(page, seats);
  await sees(page, "#title", "Seating");
  await paste(page, cli("show -d 11 -p 2 -i - --tolerance 4 --rounds 1..3", seats), "#output");
  await sees(page, "#comparison", "Grid 2 differs from the seats after round 2");
  await sees(page, "#moment", "round 2 · the first difference");
  assert.equal(await page.locator("#rings .difference").count(), 1);
});

test("no sequence of actions shows an answer that was not asked for", async (t) => {
  for (const [day, counter, counts] of [
    [14, "tilts", ["", "1", "0..5"]],
    [21, "steps", ["", "65", "60..66"]],
    [11, "rounds", ["", "3", "0..200"]],
  ]) {
    const page = await open(t, "#part=2");
    const text = cli(`gen -d ${day} --seed 2`);
    const answers = [1, 2].map((part) => answer(`-d ${day} -p ${part}`, text));
    let seed = day;
    const pick = (list) => list[((seed = (seed * 48271) % 2147483647) >> 4) % list.length];
    const [box, tilt] = [`[name=${counter}]`, "#by-tilt"].map((selector) => page.locator(selector));
    const actions = [
      () => page.click("#reveal"),
      () => choose(page, "part", pick([1, 2, 2])),
      async () => (await box.count()) && box.fill(pick(counts)),
      async () => (await tilt.isVisible()) && tilt.click(),
      async () => {
        await page.press("#slider", pick(["Home", "End"]));
        await page.press("#slider", "ArrowRight");
      },
    ];
    await paste(page, text);
    // The model: pressing the button opens the question of that moment, until the question changes.
    let [opened, last] = [false, ""];
    for (let turn = 0; turn < 25; turn++) {
      const action = pick(actions);
      await action();
      await settled(page);
      const [part, count] = [
        await page.inputValue("[name=part]:checked"),
        (await box.count()) ? await box.inputValue() : "",
      ];
      [opened, last] = [
        action === actions[0] ? !opened : opened && last === part + count,
        part + count,
      ];
      const shown = await textOf(page, "main");
      assert.equal((await textOf(page, "#answer")) !== "", opened);
      assert.ok((opened && !/^\d+$/.test(count)) || !shown.includes("p(n)"));
      for (const [index, secret] of answers.entries()) {
        const isAsked = opened && (part === String(index + 1) || count === "1");
        assert.ok(
          isAsked || !shown.split(/\D/).includes(secret),
          `day ${day}, turn ${turn}: ${shown}`,
        );
      }
    }
  }
});
