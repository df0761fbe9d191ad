// The page never shows an answer that was not asked for.

import assert from "node:assert/strict";
import { test } from "node:test";
import { choose, open, paste, sees, settled, textOf } from "./chromium.js";
import { answer, cli } from "./site.js";

const questions = cli("--json")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

/** The numbers that the page shows or reads out, but for those that only say which moment or cell is meant. */
async function numbersShown(page) {
  await settled(page);
  const spoken = await page.getAttribute("#slider", "aria-valuetext");
  const axis = await page.locator("#axis").innerText();
  const text = `${await textOf(page, "body")} ${spoken}`.replace(axis, "");
  const labels = await page.locator("#value-list small").allInnerTexts();
  const rest = labels.reduce((rest, label) => rest.replace(label, ""), text);
  return rest.replace(/\(-?\d+, ?-?\d+\)/g, "").match(/\d+/g);
}

for (const day of new Set(questions.map(({ day }) => day))) {
  test(`no panel of day ${day} shows the answer to either part`, async (t) => {
    const page = await open(t);
    const text = cli(`gen -d ${day} --seed 2`);
    const secrets = [1, 2].map((part) => answer(`-d ${day} -p ${part}`, text));
    const staysHidden = async (after) => {
      const shown = await numbersShown(page);
      assert.deepEqual(
        secrets.filter((secret) => shown.includes(secret)),
        [],
        `${after}: ${await textOf(page, "main")}`,
      );
    };
    await paste(page, text);
    for (const part of [1, 2]) {
      await choose(page, "part", part);
      await staysHidden("the input");
      const right = BigInt(secrets[part - 1]);
      for (const got of [0n, right - 1n, right + 1n, 2n * right, right / 2n]) {
        await page.fill("#got", String(got));
        await sees(page, "#diagnosis .verdict", `${got} is too`);
        await staysHidden(`the number ${got}`);
      }
      const picture = (part) => cli(`show -d ${day} -p ${part} -i -`, text);
      const changed = picture(part).replace(/[#O*I]/, ".");
      for (const [name, output] of Object.entries({
        text,
        own: picture(part),
        other: picture(3 - part),
        changed,
      })) {
        await page.fill("#output", "");
        await paste(page, output || "nothing", "#output");
        await sees(page, "#comparison", /./);
        await staysHidden(`the output "${name}"`);
      }
      await page.click("#clear-output");
      while (await page.isVisible("#more")) await page.click("#more");
      for (const key of ["Home", "End", "ArrowLeft", "ArrowLeft"]) {
        await page.press("#slider", key);
        await staysHidden(`all values, and ${key}`);
      }
    }
  });
}

test("asking for one answer opens no other, in any sequence of actions", async (t) => {
  for (const [day, counter, counts] of [
    [14, "tilts", ["", "1", "5", "0..5"]],
    [21, "steps", ["", "65", "66", "60..66"]],
    [11, "rounds", ["", "3", "0..200"]],
  ]) {
    const page = await open(t, "#part=2");
    const text = cli(`gen -d ${day} --seed 2`);
    const answers = [1, 2].map((part) => answer(`-d ${day} -p ${part}`, text));
    let seed = day;
    const pick = (list) => list[((seed = (seed * 48271) % 2147483647) >> 4) % list.length];
    const box = page.locator(`[name=${counter}]`);
    const actions = [
      () => page.click("#reveal"),
      () => choose(page, "part", pick([1, 2, 2])),
      async () => (await box.count()) && box.fill(pick(counts)),
      async () => (await page.isVisible("#more")) && page.click("#more"),
      async () => (await page.isVisible("#slider")) && page.press("#slider", pick(["Home", "End"])),
    ];
    await paste(page, text);
    // The model: pressing the button opens the question of that moment, until the question changes.
    let [opened, last] = [false, ""];
    for (let turn = 0; turn < 25; turn++) {
      const action = pick(actions);
      await action();
      await settled(page);
      const part = await page.inputValue("[name=part]:checked");
      const count = (await box.count()) ? await box.inputValue() : "";
      opened = action === actions[0] ? !opened : opened && last === part + count;
      last = part + count;
      const shown = await textOf(page, "main");
      assert.equal((await textOf(page, "#answer")) !== "", opened);
      assert.ok((opened && !count) || !shown.includes("p(n)"));
      for (const [index, secret] of answers.entries()) {
        const isAsked = opened && (count ? count === "1" : part === String(index + 1));
        assert.ok(
          isAsked || !shown.split(/\D/).includes(secret),
          `day ${day}, turn ${turn}: ${shown}`,
        );
      }
    }
  }
});
