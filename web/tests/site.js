// The built site on a local server, and the built command line to hold it against.

import { execSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { after } from "node:test";

// Serving the folder above puts the site under a sub-path.
const server = spawn("python3", ["-um", "http.server", "-b", "127.0.0.1", "-d", "../target", "0"], {
  stdio: ["ignore", "pipe", "ignore"],
});
after(() => server.kill());

export const site = `http://127.0.0.1:${/port (\d+)/.exec(await once(server.stdout, "data"))[1]}/web/`;

export function installed(browser, variable) {
  return process.env[variable] ?? execSync(`command -v ${browser}`).toString().trim();
}

export function cli(words, input = "") {
  return spawnSync("../target/release/aoc-grids", words.split(" "), {
    input,
    maxBuffer: 1e8,
  }).stdout.toString();
}

export const answer = (flags, input) => JSON.parse(cli(`${flags} -i - --json`, input)).answer;
