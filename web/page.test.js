// Drives the built site in Chromium, and holds it against the built command line.

import assert from "node:assert/strict";
import { execSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { after, test } from "node:test";
import { chromium } from "playwright-core";

// Serving the folder above puts the site under a sub-path.
const server = spawn("python3", ["-um", "http.server", "-b", "127.0.0.1", "-d", "../target", "0"], {
  stdio: ["ignore", "pipe", "ignore"],
});
const site = `http://127.0.0.1:${/port (\d+)/.exec(await once(server.stdout, "data"))[1]}/web/`;
const executablePath = process.env.CHROMIUM ?? execSync("command -v chromium").toString().trim();
const browser = await chromium.launch({ executablePath });
after(async () => {
  server.kill();
  await browser.close();
});

function cli(words, input = "") {
  return spawnSync("../target/release/aoc-grids", words.split(" "), {
    input,
    maxBuffer: 1e8,
  }).stdout.toString();
}

async function open(t, link = "", options = {}) {
  const page = await (await browser.newContext(options)).newPage();
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.context().on("request", (request) => {
    if (request.method() !== "GET" || !request.url().startsWith(site)) faults.push(request.url());
  });
  t.after(async () => {
    await page.close();
    assert.deepEqual(faults, []);
  });
  await page.goto(site + link);
  await page.locator("#legend li").first().waitFor();
  return page;
}

async function give(page, text) {
  await page.setInputFiles("#file", {
    name: "input",
    mimeType: "text/plain",
    buffer: Buffer.from(text),
  });
}

const sees = (page, selector, text) => page.locator(selector).filter({ hasText: text }).waitFor();
const choose = (page, name, value) => page.click(`[name=${name}][value="${value}"] + span`);

test("every day is recognised, and answered as the command line does, once asked", async (t) => {
  const page = await open(t);
  for (const line of cli("--json").trim().split("\n").reverse()) {
    const { day, part } = JSON.parse(line);
    const text = cli(`gen -d ${day} --seed ${part + 4}`);
    const { answer } = JSON.parse(cli(`-d ${day} -p ${part} -i - --json`, text));
    await give(page, text);
    await page.waitForURL(new RegExp(`day=${day}`));
    await choose(page, "part", part);
    await page.locator("#stage[aria-busy=false]").waitFor();
    assert.equal(await page.locator("#answer").innerText(), "");
    assert.doesNotMatch(await page.locator("#moment").innerText(), new RegExp(`· .* ${answer}$`));
    await page.click("#reveal");
    await sees(page, "#answer output", new RegExp(`^${answer}$`));
  }
});

test("a rejected answer gets the command line's mistakes, with a puzzle to copy", async (t) => {
  const page = await open(t, "#day=14&part=2", {
    permissions: ["clipboard-read", "clipboard-write"],
  });
  const got = JSON.parse(cli("-d 14 -p 2 --json --cycles 1000000001")).answer;
  const { verdict, mistakes } = JSON.parse(cli(`-d 14 -p 2 --json --got ${got}`));
  await page.fill("#got", got);
  await sees(page, ".verdict", `${got} is ${verdict}`);
  const names = await page
    .locator("article")
    .evaluateAll((all) => all.map((one) => one.dataset.name));
  assert.deepEqual(
    names,
    mistakes.map(({ name }) => name),
  );
  await page.getByRole("button", { name: "Copy" }).first().click();
  await sees(page, "article button", "Copied");
  assert.equal(
    await page.evaluate(() => navigator.clipboard.readText()),
    mistakes[0].example.puzzle,
  );
  assert.match(await page.locator("#spans").innerText(), /lead-in 123\s+period 6/);
});

test("a bad input has its place marked, and stays text", async (t) => {
  const page = await open(t);
  await page.fill("#text", "O.#\n.<img src=x onerror=alert(1)>");
  await sees(page, "#status", "line 2, column 2");
  assert.equal(await page.locator("#status mark").innerText(), "<");
  assert.equal(await page.locator("#status img").count(), 0);
  await give(page, "\0GITCRYPT\0");
  await sees(page, "#status", "is not text");
});

test("a link keeps the question and not the input", async (t) => {
  const page = await open(t, "#day=21&part=2&steps=1000000000000000000");
  await page.fill("#text", "S.#");
  await sees(page, "#status", "3 bytes");
  await page.click("#reveal");
  const flags = "-d 21 -p 2 -i - --json --steps 1000000000000000000";
  await sees(page, "#answer output", JSON.parse(cli(flags, "S.#")).answer);
  assert.equal(page.url(), `${site}#day=21&part=2&steps=1000000000000000000`);
});

test("on a phone and by keyboard, it plays, zooms and names a cell", async (t) => {
  const page = await open(t, "#day=11&part=1", { viewport: { width: 360, height: 740 } });
  await page.press("#slider", "Home");
  await sees(page, "#moment", "rounds 0 · taken seats 0");
  await page.press("#frame", "ArrowRight");
  await sees(page, "#under", /\(1, 0\)\s+L\s+empty/);
  await page.press("#play", "Enter");
  await sees(page, "#moment", /rounds [1-9]\d/);
  const before = (await page.locator("#canvas").boundingBox()).width;
  await page.press("#zoom-in", "Enter");
  assert.ok((await page.locator("#canvas").boundingBox()).width > 1.8 * before);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
});

test("a large input need not be waited for", async (t) => {
  const page = await open(t, "#day=14&part=2");
  await give(page, cli("gen -d 14 --size 4000x4000"));
  await sees(page, "#status", "16,004,000 bytes");
  await page.click("#reveal");
  await page.locator("#answer[aria-busy=true]").waitFor();
  await page.fill("#text", "O.\n..\n");
  await sees(page, "#status", " 6 bytes");
  await page.click("#reveal");
  await sees(page, "#answer output", /^1$/);
});
