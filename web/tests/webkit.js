// A short run in WebKit, Safari's engine. `.ci/release` runs it, since it needs a display and
// WebKitGTK's own driver, which speaks plain WebDriver.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { answer, cli, installed, site } from "./site.js";

const CONTROL = "\uE009";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Tries for a minute, and then fails as the last attempt did. */
async function eventually(attempt) {
  for (let left = 300; ; left--) {
    try {
      return await attempt();
    } catch (error) {
      if (!left) throw error;
      await sleep(200);
    }
  }
}

async function openWebKit(t) {
  const port = await freePort();
  const send = async (method, path, body) => {
    const request = { method, body: JSON.stringify(body) };
    const reply = await fetch(`http://127.0.0.1:${port}${path}`, request);
    const { value } = await reply.json();
    assert.ok(reply.ok, `${path}: ${JSON.stringify(value)}`);
    return value;
  };
  const program = installed("WebKitWebDriver", "WEBKIT_DRIVER");
  const driver = spawn(program, ["--host=127.0.0.1", `--port=${port}`], { stdio: "ignore" });
  let session = null;
  t.after(async () => {
    try {
      if (session) await send("DELETE", session);
    } finally {
      driver.kill();
    }
  });
  await eventually(() => send("GET", "/status"));
  const { sessionId, capabilities } = await send("POST", "/session", { capabilities: {} });
  session = `/session/${sessionId}`;
  t.diagnostic(`${capabilities.browserName} ${capabilities.browserVersion}`);

  const post = (path, body = {}) => send("POST", session + path, body);
  const element = async (selector) => {
    const found = await post("/element", { using: "css selector", value: selector });
    return `/element/${Object.values(found)[0]}`;
  };
  return {
    goto: (url) => post("/url", { url }),
    run: (script, ...args) =>
      post("/execute/sync", { script: `return (${script})(...arguments)`, args }),
    type: async (selector, text) => post(`${await element(selector)}/value`, { text }),
    pressWithControl: (key) => {
      const actions = [
        { type: "keyDown", value: CONTROL },
        { type: "keyDown", value: key },
        { type: "keyUp", value: key },
        { type: "keyUp", value: CONTROL },
      ];
      return post("/actions", { actions: [{ type: "key", id: "keyboard", actions }] });
    },
  };
}

const sees = (page, selector, words) =>
  eventually(async () => {
    const text = await page.run((selector) => document.querySelector(selector).innerText, selector);
    assert.match(text, words);
  });

/** A driver can't write to the clipboard, so the text is first copied from a box of our own. */
async function paste(page, text) {
  await page.run((text) => {
    const box = Object.assign(document.createElement("textarea"), { id: "copied", value: text });
    document.body.append(box);
    box.focus();
    box.select();
  }, text);
  await page.pressWithControl("c");
  await page.run(() => {
    document.querySelector("#copied").remove();
    document.querySelector("#text").focus();
  });
  await page.pressWithControl("v");
}

/** For each cell of the canvas, a number that stands for the colour at its centre. */
const colours = (page, columns, rows) =>
  page.run(
    (columns, rows) => {
      const canvas = document.querySelector("#canvas");
      const { width, height } = canvas;
      const { data } = canvas.getContext("2d").getImageData(0, 0, width, height);
      const pixels = new Uint32Array(data.buffer);
      return Array.from({ length: columns * rows }, (_, cell) => {
        const x = Math.floor((((cell % columns) + 0.5) * width) / columns);
        const y = Math.floor(((Math.floor(cell / columns) + 0.5) * height) / rows);
        return pixels[y * width + x];
      });
    },
    columns,
    rows,
  );

/** Each cell as the place of the first one like it, so that colours and letters can be compared. */
const pattern = (cells) => cells.map((cell) => cells.indexOf(cell));

test("WebKit takes a pasted dish, names the mistake behind a number, and draws the dish", async (t) => {
  const dish = cli("gen -d 14 --seed 5 --size 30x30");
  const got = answer("-d 14 -p 2 --cycles 999999999", dish);
  const { verdict, mistakes } = JSON.parse(cli(`-d 14 -p 2 -i - --json --got ${got}`, dish));

  const page = await openWebKit(t);
  await page.goto(`${site}#part=2`);
  await sees(page, "#moment", /\S/);
  await paste(page, dish);
  await page.type("#got", got);
  await sees(page, ".verdict", new RegExp(`${got} is ${verdict} for part 2 of day 14`));
  const named = await page.run(() => document.querySelector("article").dataset.name);
  assert.equal(named, mistakes[0].name);

  const cells = [...cli("show -d 14 -p 2 -i -", dish).replaceAll("\n", "")];
  await eventually(async () =>
    assert.deepEqual(pattern(await colours(page, 30, 30)), pattern(cells)),
  );
});
