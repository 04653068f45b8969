import assert from "node:assert/strict";
import { readFileSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { gzipSync } from "node:zlib";
import { DESKTOP, PHONE, PHONE_ON_ITS_SIDE, TO_RECORDS, Tab, newBrowser, scratch, snakeTui } from "./browser.js";

/** Saves the download that `ask` starts, and returns what `snake-tui verify` makes of it. */
async function verifyDownload(tab, ask) {
  const [download] = await Promise.all([tab.page.waitForEvent("download"), ask()]);
  const file = join(scratch, download.suggestedFilename());
  await download.saveAs(file);
  return JSON.parse(snakeTui("verify", file, "--json"));
}

async function openFile(tab, file) {
  const before = await tab.text();
  const [chooser] = await Promise.all([tab.page.waitForEvent("filechooser"), tab.keys("End Enter")]);
  await chooser.setFiles(file);
  await tab.until((before) => document.querySelector("output").textContent !== before, before);
}

describe("a whole game", () => {
  test("by keys, its record outlasts a reload, and its replay verifies natively", async () => {
    const tab = await Tab.open(await newBrowser(DESKTOP));
    await tab.screenshot("desktop-front");
    assert.equal(await tab.count("start"), 0);
    await tab.setRecord("<b>Zoë");
    await tab.screenshot("desktop-over");
    assert.ok((await tab.count("start")) >= 3, "a meal, a death and a record each have a sound");

    await tab.load();
    await tab.keys(`${TO_RECORDS} Enter`);
    await tab.shows(/1\. 1 <b>Zoë 2030-01-02/);
    assert.equal(await tab.page.locator("b").count(), 0);
    await tab.keys("Enter");
    await tab.screenshot("desktop-replay");
    const { snakes } = await verifyDownload(tab, () => tab.keys("KeyG"));
    assert.deepEqual([snakes[0].score, snakes[0].death], [1, "wall"]);
  });

  test("by touch, likewise", async () => {
    const tab = await Tab.open(await newBrowser(PHONE));
    await tab.screenshot("phone-front");
    await tab.touch([180, 200]);
    await tab.shows(/Swipe to start/);
    await tab.screenshot("phone-ready");
    await tab.eatAndDie((way) => tab.swipe(way));
    await tab.shows(/Tap here to type your name/);
    await tab.screenshot("phone-over");
    await tab.touch([180, 30]);
    await tab.page.keyboard.insertText("Ann");
    await tab.keys("Enter");

    await tab.load();
    await tab.touch([180, 460]);
    await tab.shows(/Classic 1 Ann/);
    await tab.wait(500);
    await tab.touch([180, 140]);
    await tab.screenshot("phone-table");
    await tab.wait(500);
    await tab.touch([180, 175]);
    await tab.shows(/^Replay/);
    await tab.screenshot("phone-replay");
    const { snakes } = await verifyDownload(tab, () => tab.touch([310, 565]));
    assert.deepEqual([snakes[0].score, snakes[0].death], [1, "wall"]);
  });
});

describe("the page", () => {
  test("takes two quick swipes as a U-turn, and neither scrolls nor zooms", async () => {
    const tab = await Tab.open(await newBrowser(PHONE_ON_ITS_SIDE));
    await tab.screenshot("side-front");
    await tab.touch([320, 100]);
    for (const way of ["Right", "Up", "Left"]) await tab.swipe(way);
    await tab.wait(3 * 120);
    await tab.screenshot("side-running");
    await tab.devtools.send("Input.synthesizePinchGesture", { x: 250, y: 180, scaleFactor: 1.1 });
    const view = await tab.page.evaluate(() => {
      const { width, height } = document.querySelector("canvas");
      return [scrollX, scrollY, visualViewport.scale, width, height];
    });
    assert.deepEqual(view, [0, 0, 1, 1280, 720]);

    await tab.touch([590, 335]);
    await tab.shows(/Paused/);
    const saved = await tab.page.evaluate(() => localStorage["snake/game.json"]);
    assert.match(JSON.stringify(JSON.parse(saved).replay.inputs), /u.*l/i);
  });

  test("takes keys by position, and the mouse", async () => {
    const tab = await Tab.open(await newBrowser(DESKTOP));
    await tab.page.mouse.click(250, 195);
    await tab.wait(16);
    await tab.shows(/Ready/);
    // On a French keyboard, the key at W types Z.
    await tab.devtools.send("Input.dispatchKeyEvent", { type: "keyDown", code: "KeyW", key: "z" });
    await tab.wait(12 * 120 + 500);
    await tab.shows(/You hit the wall/);
  });

  test("pauses and saves when hidden, and draws nothing while still", async () => {
    const tab = await Tab.open(await newBrowser(DESKTOP));
    await tab.keys("Enter ArrowUp");
    await tab.wait(200);
    await tab.page.evaluate(() => {
      Object.defineProperty(document, "hidden", { value: true });
      document.dispatchEvent(new Event("visibilitychange"));
    });
    await tab.wait(50);
    await tab.shows(/Paused/);
    const pictures = await tab.count("putImageData");
    await tab.page.mouse.move(5, 5);
    await tab.wait(5000);
    assert.ok(pictures > 10 && (await tab.count("putImageData")) === pictures);

    await tab.load();
    await tab.keys("Enter");
    await tab.shows(/Paused/);
  });

  test("is within 950 KB in English, and fetches the Chinese font when it needs it", async () => {
    const tab = await Tab.open(await newBrowser(DESKTOP));
    const files = [...new Set(tab.fetched)].map((name) => `../../target/web/snake/${name || "index.html"}`);
    const bytes = files.reduce((sum, file) => sum + gzipSync(readFileSync(file)).length, 0);
    assert.ok(bytes <= 950_000, `${bytes} bytes`);
    assert.equal(tab.fetched.filter((name) => name.endsWith(".wasm")).length, 1);

    const font = tab.page.waitForResponse(/hanzi/);
    await tab.keys("End ArrowUp ArrowUp Enter ArrowDown ArrowLeft");
    await font;
    await tab.load();
    assert.equal(await tab.page.title(), "贪吃蛇");
    await tab.screenshot("desktop-chinese");
    const picture = () => tab.page.evaluate(() => document.querySelector("canvas").toDataURL());
    const withFont = await picture();
    await tab.page.route(/hanzi/, (route) => route.fulfill({ body: "The host is busy." }), { times: 1 });
    await tab.load();
    assert.ok((await picture()) !== withFont, "the menu shows even without the font, in placeholders");
    await tab.wait(3000);
    await tab.until((withFont) => document.querySelector("canvas").toDataURL() === withFont, withFont);
  });
});

describe("storage", () => {
  test("keeps the records of two tabs", async () => {
    const browser = await newBrowser(DESKTOP);
    const tabs = [await Tab.open(browser), await Tab.open(browser, { entropy: 2 })];
    await tabs[0].setRecord("First");
    await tabs[1].keys("Enter");
    await tabs[1].eatAndDie();
    await tabs[0].load();
    await tabs[0].keys(`${TO_RECORDS} Enter End`);
    await tabs[0].shows(/^2\. /m);
  });

  test("is asked to last, and goes to a file and back", async () => {
    const prepare = () => (navigator.storage.persist = async () => (window.wasAskedToLast = true));
    const old = await Tab.open(await newBrowser(DESKTOP), { prepare });
    await old.setRecord("Ann");
    assert.ok(await old.page.evaluate(() => window.wasAskedToLast));
    const toBackUp = "Escape End ArrowUp ArrowUp Enter End ArrowUp ArrowUp Enter";
    const [download] = await Promise.all([old.page.waitForEvent("download"), old.keys(toBackUp)]);

    const tab = await Tab.open(await newBrowser(DESKTOP));
    await openFile(tab, await download.path());
    await tab.load();
    await tab.keys(TO_RECORDS);
    await tab.shows(/Classic 1 Ann/);
  });

  test("has the daily challenge of the player's own calendar", async () => {
    const tab = await Tab.open(await newBrowser(DESKTOP, { timezoneId: "America/Chicago" }));
    await tab.keys("End ArrowUp ArrowUp ArrowUp ArrowUp Enter");
    await tab.shows(/Daily 2030-01-01/);
  });

  const full = () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  };
  const denied = () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("", "SecurityError");
      },
    });
  for (const [prepare, reason] of [[full, "the storage is full"], [denied, "the browser allows no storage"]]) {
    test(`that is ${prepare.name} is told of, and the game plays`, async () => {
      const tab = await Tab.open(await newBrowser(DESKTOP), { prepare });
      await tab.setRecord("Ann");
      await tab.shows(new RegExp(`Cannot save \\(${reason}\\)`));
      await tab.screenshot(`desktop-${prepare.name}`);
    });
  }

  test("that has really filled up takes the record once there is room", async () => {
    const tab = await Tab.open(await newBrowser(PHONE));
    await tab.page.evaluate(() => {
      for (let size = 1 << 23, count = 0; size > 0; ) {
        try {
          localStorage[`other ${count++}`] = "x".repeat(size);
        } catch {
          size >>= 1;
        }
      }
    });
    await tab.keys("Enter");
    await tab.eatAndDie();
    await tab.touch([180, 30]);
    await tab.page.keyboard.insertText("Ann");
    await tab.keys("Enter");
    await tab.shows(/the storage is full/);
    await tab.screenshot("phone-full");
    await tab.page.evaluate(() => (localStorage.clear(), dispatchEvent(new Event("focus"))));
    await tab.wait(16);
    assert.doesNotMatch(await tab.text(), /full/);
    await tab.reload();
    await tab.keys(TO_RECORDS);
    await tab.shows(/Classic 1 Ann/);
  });

  test("loses nothing to a reload on any screen", async () => {
    const tab = await Tab.open(await newBrowser(DESKTOP));
    await tab.setRecord("Ann");
    await tab.keys("Enter ArrowUp Escape");
    const fromEnd = (rows) => `End ${"ArrowUp ".repeat(rows)}Enter`;
    const screens = [
      [fromEnd(9), /^New game/],
      [`${fromEnd(9)} ArrowDown Enter`, /^Mode/],
      [`${fromEnd(9)} ArrowDown ArrowDown Enter`, /^Level/],
      [`${fromEnd(9)} End Enter`, /^Twists/],
      [fromEnd(8), /^Campaign/],
      [`${fromEnd(8)} Enter`, /Ready/],
      [`${fromEnd(7)} KeyI`, /^Instructions/],
      [fromEnd(6), /^Match/],
      [`${fromEnd(6)} Enter Enter`, /starts in 3/],
      [fromEnd(5), /^Play together/],
      [fromEnd(4), /^Daily/],
      [TO_RECORDS, /^Records/],
      [`${TO_RECORDS} Enter`, /^1\. /m],
      [`${TO_RECORDS} Enter Enter`, /^Replay/],
      [`${fromEnd(2)} Enter`, /Type a name/],
      [`${fromEnd(2)} End Enter Enter`, /Press the new key/],
      [fromEnd(1), /^Help/],
      ["Delete", /^Delete this game/],
      ["Enter", /Paused/],
      ["Enter Tab", /autopilot on/],
      ["Enter Space", /Resuming/],
      ["Enter ArrowLeft", /^Classic$/],
      ["ArrowDown Enter End", /Game over/],
    ];
    await tab.reload();
    for (const [keys, pattern] of screens) {
      await tab.keys(keys);
      await tab.shows(pattern);
      await tab.reload();
      await tab.shows(/^Snake\nContinue\nClassic, score 0$/);
      await tab.until(() => !history.state?.depth);
    }
    await tab.keys(TO_RECORDS);
    await tab.shows(/Classic 1 Ann/);
  });

  test("keeps a match through a reload between its rounds", async () => {
    const tab = await Tab.open(await newBrowser(DESKTOP));
    await tab.keys(`End ${"ArrowUp ".repeat(6)}Enter ArrowDown Enter ArrowUp`);
    await tab.wait(6000);
    await tab.shows(/takes the round/);
    await tab.reload();
    await tab.shows(/Match.*at 0-1/);
  });
});

test("a replay from snake-tui opens, and a bad or oversized file gets a message", async () => {
  snakeTui("sim", "--bot", "hunter", "--bot", "greedy", "--preset", "duel", "--seed", "1", "--games", "1", "--max-ticks", "60", "--record-dir", scratch);
  const [native, huge] = [join(scratch, "seed-1.json"), join(scratch, "huge.json")];
  writeFileSync(huge, "");
  truncateSync(huge, 200 << 20);
  const file = (name, text) => ({ name, mimeType: "application/json", buffer: Buffer.from(text) });
  const tab = await Tab.open(await newBrowser(DESKTOP));
  await tab.keys("End");

  await openFile(tab, file("<img src=x>.json", "not a replay"));
  await tab.shows(/Cannot open <img src=x>\.json: line 1/);
  await openFile(tab, file("forged.json", readFileSync(native, "utf8").replace(/"seed": *"?1/, "$&0")));
  await tab.shows(/Cannot open forged\.json: .*(checksum|ended)/);
  await openFile(tab, huge);
  await tab.shows(/Cannot open huge\.json: .*64 MiB/);
  await openFile(tab, native);
  await tab.shows(/^Replay: Duel/);
});
