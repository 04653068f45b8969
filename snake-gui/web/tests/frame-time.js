// Times the frames of a game of `classic`, from the page's callback to the canvas.
// It needs what `cargo web` needs, and the packages that `snake-gui/web/test` installs.
// cd snake-gui/web && CHROMIUM=$(command -v chromium) node tests/frame-time.js

import { test } from "node:test";
import { DESKTOP, PHONE, Tab, newBrowser } from "./browser.js";

function timeFrames() {
  const request = requestAnimationFrame;
  window.times = [];
  window.requestAnimationFrame = (draw) =>
    request(() => {
      const start = performance.now();
      draw();
      window.times.push(performance.now() - start);
    });
}

const TALL = { ...PHONE, deviceScaleFactor: 3 };
const RIVALS = "rivals = 3\ndifficulty = 'hard'\ntwists = ['zen']";
const TOP_SPEED = Array(9).fill("Equal");

const CASES = [
  ["800×600", DESKTOP, "", TOP_SPEED],
  ["1080×1920", TALL, "", TOP_SPEED],
  ["1080×1920 with three hard rivals", TALL, RIVALS, TOP_SPEED],
  ["The same at the usual speed", TALL, RIVALS, []],
];

for (const [name, device, choices, keys] of CASES) {
  test(name, async () => {
    const browser = await newBrowser(device, { isLive: true });
    const choose = (choices) => location.host && (localStorage["snake/settings.toml"] = `[game]\n${choices}`);
    await browser.addInitScript(choose, choices);
    const tab = await Tab.open(browser, { prepare: timeFrames });
    // The autopilot plays. At top speed the snake grows long.
    for (const code of ["Enter", "Tab", ...keys]) await tab.page.keyboard.press(code);
    await tab.page.waitForTimeout(40_000);
    const times = (await tab.page.evaluate(() => window.times)).sort((one, other) => one - other);
    const at = (share) => times[Math.floor(share * times.length)].toFixed(1);
    console.log(`${name}: ${times.length} frames, median ${at(0.5)} ms, 95% within ${at(0.95)} ms, 99% within ${at(0.99)} ms`);
    await tab.screenshot(`timed ${name}`);
  });
}
