// The built page in Chromium, served by `cargo web`, with a clock that the tests move.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { after, afterEach, before } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";

export const DESKTOP = { viewport: { width: 800, height: 600 } };
export const PHONE = { viewport: { width: 360, height: 640 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
export const PHONE_ON_ITS_SIDE = { ...PHONE, viewport: { width: 640, height: 360 } };
export const TO_RECORDS = "End ArrowUp ArrowUp ArrowUp Enter";
export const scratch = mkdtempSync(join(tmpdir(), "snake-web-"));
export const snakeTui = (...args) => execFileSync(process.env.SNAKE_TUI, [...args, "--data-dir", scratch], { encoding: "utf8" });

let browser, server, address;
const faults = [];

before(async () => {
  server = spawn("cargo", ["web", "--port", "0"], { cwd: "../..", stdio: ["ignore", "pipe", "ignore"], detached: true });
  for await (const line of createInterface(server.stdout)) {
    if ((address = line.match(/http:\S+/)?.[0])) break;
  }
  assert.ok(address, "cargo web serves nothing");
  browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args: ["--disable-gpu", "--disable-quic"] });
});

afterEach(async () => {
  for (const context of browser.contexts()) await context.close();
  assert.deepEqual(faults.splice(0), []);
});

after(async () => {
  await browser?.close();
  process.kill(-server.pid);
  rmSync(scratch, { recursive: true });
});

/** A browser with empty storage. Unless `isLive`, its time stands still until a tab waits. With `mayFail`, so may its loads. */
export async function newBrowser(device, { isLive = false, mayFail = false, ...more } = {}) {
  const context = await browser.newContext({ locale: "en-GB", timezoneId: "UTC", serviceWorkers: "block", ...device, ...more });
  context.setDefaultTimeout(60_000);
  if (!isLive) {
    await context.clock.install({ time: 0 });
    await context.clock.pauseAt(new Date("2030-01-02T03:00:00Z"));
  }
  if (mayFail) return context;
  context.on("weberror", (error) => faults.push(error.error().message));
  context.on("request", (request) => request.url().startsWith(address) || faults.push(request.url()));
  context.on("response", (response) => response.status() < 400 || faults.push(response.url()));
  return context;
}

/** Fixes the seeds, and counts pictures and sounds. It runs in the page. */
function instrument(entropy) {
  crypto.getRandomValues = (array) => array.fill(BigInt(entropy));
  window.counts = { putImageData: 0, start: 0 };
  for (const [type, name] of [[CanvasRenderingContext2D, "putImageData"], [AudioBufferSourceNode, "start"]]) {
    const real = type.prototype[name];
    type.prototype[name] = function (...args) {
      window.counts[name]++;
      return real.apply(this, args);
    };
  }
}

export class Tab {
  /** `prepare` runs in the page before the game does. */
  static async open(context, { entropy = 1, prepare = () => {}, url = address } = {}) {
    const tab = Object.assign(new Tab(), { page: await context.newPage(), fetched: [], url });
    // Playwright starts to catch file choosers only some time after it is asked to, so ask now.
    tab.page.on("filechooser", () => {});
    tab.page.on("request", (request) => tab.fetched.push(request.url().slice(address.length)));
    await tab.page.addInitScript(instrument, entropy);
    await tab.page.addInitScript(prepare);
    tab.devtools = await context.newCDPSession(tab.page);
    await tab.load();
    return tab;
  }

  async load() {
    await this.page.goto(this.url);
    await this.started();
  }

  async reload() {
    await this.page.reload();
    await this.started();
  }

  /** The page listens from then on. */
  started() {
    return this.page.locator("html.started").waitFor();
  }

  /** Waits until a screen reader would say this. */
  comesTo(pattern) {
    return this.until((source) => new RegExp(source).test(document.querySelector("output").textContent), pattern.source);
  }

  /** Waits for something that does not go by the page's clock. */
  async until(holds, argument) {
    for (let tries = 0; !(await this.page.evaluate(holds, argument)); tries++) {
      assert.ok(tries < 1200, `never true: ${holds} ${argument}, with ${await this.text()}`);
      await sleep(50);
      await this.wait(16);
    }
  }

  wait(milliseconds) {
    return this.page.clock.runFor(milliseconds);
  }

  /** Presses the keys at these positions within one instant, and lets a frame pass. */
  async keys(codes) {
    for (const code of codes.split(" ")) await this.page.keyboard.press(code);
    await this.wait(16);
  }

  async touch(...points) {
    for (const [index, [x, y]] of points.entries()) {
      const type = index === 0 ? "touchStart" : "touchMove";
      await this.devtools.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x, y }] });
    }
    await this.devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await this.wait(16);
  }

  swipe(way) {
    const [across, down] = { Up: [0, -1], Down: [0, 1], Left: [-1, 0], Right: [1, 0] }[way];
    return this.touch(...[0, 30, 60].map((far) => [170 + far * across, 200 + far * down]));
  }

  /** What a screen reader would say. */
  text() {
    return this.page.locator("output").textContent();
  }

  async shows(pattern) {
    assert.match(await this.text(), pattern);
  }

  count(name) {
    return this.page.evaluate((name) => window.counts[name], name);
  }

  async screenshot(name) {
    const folder = process.env.SNAKE_SCREENSHOTS;
    if (folder) await this.page.screenshot({ path: join(folder, `${name}.png`) });
  }

  /** From the menu to the result of a first record. */
  async setRecord(name) {
    await this.keys("Enter");
    await this.eatAndDie();
    await this.shows(/A new record/);
    await this.page.keyboard.insertText(name);
    await this.keys("Enter");
  }

  /** Plays `classic` from its start to the first food, which the picture shows, and on into a wall. */
  async eatAndDie(steer = (way) => this.keys(WASD[way])) {
    const [across, down] = await this.page.evaluate(wayToFood);
    assert.ok(across && down, "choose an entropy that puts the food off the snake's row and column");
    await steer(down < 0 ? "Up" : "Down");
    // The first turn moves at once, and this is half a tick after the last move that way.
    await this.wait((Math.abs(down) - 0.5) * TICK - 16);
    await steer(across < 0 ? "Left" : "Right");
    await this.wait(22 * TICK + 1000);
  }
}

const TICK = 120;
const WASD = { Up: "KeyW", Left: "KeyA", Down: "KeyS", Right: "KeyD" };

/** The cells from the middle of a 20×20 field to its red apple. It runs in the page. */
function wayToFood() {
  const canvas = document.querySelector("canvas");
  const { data, width } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  const middleOf = (isWanted) => {
    const bounds = [Infinity, Infinity, 0, 0];
    for (let at = 0; at < data.length / 4; at++) {
      if (!isWanted(...data.subarray(4 * at, 4 * at + 3))) continue;
      [at % width, Math.floor(at / width)].forEach((place, axis) => {
        bounds[axis] = Math.min(bounds[axis], place);
        bounds[axis + 2] = Math.max(bounds[axis + 2], place + 1);
      });
    }
    return { middle: [0, 1].map((axis) => (bounds[axis] + bounds[axis + 2]) / 2), side: bounds[2] - bounds[0] };
  };
  const field = middleOf((...rgb) => rgb.join() === "35,52,78");
  const food = middleOf((...rgb) => rgb.join() === "255,92,80");
  return food.middle.map((place, axis) => Math.floor(((place - field.middle[axis]) * 20) / field.side));
}
