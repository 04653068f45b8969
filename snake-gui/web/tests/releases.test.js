import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { DESKTOP, TO_RECORDS, Tab, newBrowser } from "./browser.js";

/** A release's files, under the keys that its page gave them. */
function textsOf(profile) {
  const folder = join("../../snake-core/tests/fixtures", profile);
  const names = readdirSync(folder, { recursive: true }).filter((name) => name.includes("."));
  return Object.fromEntries(names.map((name) => [`snake/${name}`, readFileSync(join(folder, name), "utf8")]));
}

for (const [profile, record, paused] of [
  ["profile-1", /玩家/, /暂停/],
  ["profile-2", /0:35\.7/, /Paused/],
  ["profile-3", /played later/, /Paused/],
]) {
  test(`${profile} shows its records, continues its game, and stays as it was`, async () => {
    const [tab, texts] = [await Tab.open(await newBrowser(DESKTOP)), textsOf(profile)];
    await tab.page.evaluate((texts) => Object.assign(localStorage, texts) && null, texts);
    await tab.reload();
    await tab.keys(TO_RECORDS);
    await tab.comesTo(/Records|排行榜/);
    for (let rows = 0; rows < 30 && !record.test(await tab.text()); rows++) await tab.keys("ArrowDown");
    await tab.shows(record);
    await tab.screenshot(`${profile}-records`);
    await tab.keys("Escape Home Enter");
    if (profile !== "profile-1") await tab.keys("Enter");
    await tab.shows(paused);
    await tab.screenshot(`${profile}-game`);
    const kept = await tab.page.evaluate(() => ({ ...localStorage }));
    assert.deepEqual({ ...kept, "snake/checked.json": "" }, { ...texts, "snake/checked.json": "" });
  });
}
