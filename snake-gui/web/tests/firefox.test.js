// The built page in Firefox, over WebDriver BiDi.

import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { startHost } from "./host.js";

test("Firefox loads the page, plays, saves and reloads", async (context) => {
  const host = await startHost();
  context.after(host.stop);
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: process.env.FIREFOX, timeout: 120_000 });
  context.after(() => browser.close());
  const page = await browser.newPage();
  page.setDefaultTimeout(60_000);
  const comesTo = (words) => page.waitForFunction((words) => document.querySelector("output").textContent.includes(words), {}, words);
  const press = async (key, words) => {
    await page.keyboard.press(key);
    await comesTo(words);
  };

  // On a field without edges, the snake lives however slow the machine is.
  await page.goto(`${host.address}#mode=classic&wrap=true&seed=1`);
  await page.waitForSelector("html.started");
  await comesTo("Ready");
  await page.keyboard.press("ArrowUp");
  await press("Escape", "Continue");
  await page.reload();
  await page.waitForSelector("html.started");
  await comesTo("Classic, wrap, score");
  await press("Enter", "Paused");
  const folder = process.env.SNAKE_SCREENSHOTS;
  if (folder) await page.screenshot({ path: `${folder}/firefox.png` });
  await press("End", "You ended the game");
});
