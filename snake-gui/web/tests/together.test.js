// A real terminal, a real window and the page in one game, on loopback.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { PHONE, Tab, newBrowser, scratch, snakeTui } from "./browser.js";
import { BUILT } from "./host.js";

const PAGE = fileURLToPath(new URL("snake", BUILT));
const at = (name) => join(scratch, name);
const tmux = (...args) => execFileSync("tmux", ["-u", "-S", at("tmux"), ...args], { encoding: "utf8" });
const terminal = () => tmux("capture-pane", "-p");

/** Returns what `find` has found. */
async function until(find) {
  for (let tries = 0; ; tries++) {
    const found = await find();
    if (found) return found;
    if (tries === 600) assert.fail(`never true: ${find}, with ${terminal()}`);
    await sleep(100);
  }
}

/** The letters of a replay's inputs that turn each snake. */
function turnsBySnake({ inputs, rules }) {
  const ticks = inputs.match(new RegExp(`\\D{${rules.snakes}}`, "g"));
  return [...Array(rules.snakes).keys()].map((snake) => ticks.map((tick) => tick[snake]).filter((letter) => "UDLR".includes(letter)));
}

test("a phone that reloads joins its room again, but not after it has left", async (t) => {
  const flags = ["--data-dir", at("server"), "--listen", "127.0.0.1:0", "--players", "8", "--page", PAGE];
  const host = spawn(process.env.SNAKE_TUI, ["host", "--headless", ...flags], { stdio: ["ignore", "pipe", "ignore"] });
  t.after(() => host.kill());
  const [url] = String(await once(host.stdout, "data")).match(/http:\S+/) ?? [];
  const tab = await Tab.open(await newBrowser(PHONE, { isLive: true, mayFail: true }), { url });
  const says = (hasText) => tab.page.locator("output", { hasText }).waitFor({ state: "attached" });
  await says("It starts once 8");
  await tab.reload();
  await says("It starts once 8");
  await tab.page.keyboard.press("Escape");
  await says(/^Snake\n/);
  await tab.page.waitForFunction(() => history.state.depth === 0);
  await tab.reload();
  await says(/^Snake\n/);
});

test("a terminal hosts, a window and a phone join, each steers its own snake, and all keep one replay", async (t) => {
  const flags = (name) => ["--data-dir", at(name), "--lang", "en", "--name", name, "--record", at(`${name}.json`)];
  const game = "--listen 127.0.0.1:0 --size 30x30 --wrap --twist zen".split(" ");
  tmux("new-session", "-d", "-x", "80", "-y", "24", "env", "LANG=C.UTF-8", process.env.SNAKE_TUI, "host", ...flags("terminal"), ...game, "--page", PAGE);
  const host = Number(tmux("display-message", "-p", "#{pane_pid}"));
  t.after(() => spawn("tmux", ["-S", at("tmux"), "kill-server"]));
  const [address] = await until(() => terminal().match(/http:\S+/));

  const display = spawn("Xvfb", "-displayfd 1 -nolisten tcp -screen 0 900x700x24".split(" "), { stdio: ["ignore", "pipe", "ignore"] });
  t.after(() => display.kill());
  const env = { ...process.env, DISPLAY: `:${String(await once(display.stdout, "data")).trim()}`, WAYLAND_DISPLAY: at("none") };
  const window = spawn(process.env.SNAKE_GUI, ["join", address, ...flags("window"), "--window", "640x480"], { env, stdio: "ignore" });
  t.after(() => window.kill("SIGKILL"));
  const xdotool = (line) => execFileSync("xdotool", line.split(" "), { env });
  await until(() => terminal().includes("window"));
  xdotool("search --sync --name Snake windowfocus --sync");

  const tab = await Tab.open(await newBrowser(PHONE, { isLive: true, mayFail: true }), { url: address });
  await until(async () => (await tab.text()).includes("Waiting for the host") && terminal().includes("Player 3"));
  await tab.screenshot("room-lobby");
  tmux("send-keys", "Enter");
  await until(() => terminal().includes("Rounds"));
  // Each keeps asking for its way, from the countdown until the game has run for a moment.
  for (let ticks = 0; ticks < 8; ticks += !terminal().includes("The round starts")) {
    tmux("send-keys", "Up");
    xdotool("key Down");
    await tab.page.keyboard.press("ArrowUp");
    await sleep(100);
  }
  await tab.screenshot("room-playing");

  process.kill(host, "SIGTERM");
  await until(async () => (await tab.text()).includes("The host has closed the room"));
  const download = tab.page.waitForEvent("download");
  await tab.page.keyboard.press("Enter");
  await (await download).saveAs(at("page.json"));
  const read = (name) => JSON.parse(readFileSync(at(`${name}.json`), "utf8"));
  const [hosts, ...others] = await until(() => {
    try {
      return ["terminal", "window", "page"].map(read);
    } catch {
      return undefined;
    }
  });
  assert.deepEqual(others, [hosts, hosts]);
  assert.equal(JSON.parse(snakeTui("verify", "--json", at("page.json"))).checksum, hosts.checksum);
  assert.deepEqual(turnsBySnake(hosts).map((turns) => [...new Set(turns)].join("")), ["U", "D", "U"]);
});
