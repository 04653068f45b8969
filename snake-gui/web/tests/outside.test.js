// The page and what lies around it: the phone, the clipboard, links and the host.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { DESKTOP, PHONE, PHONE_ON_ITS_SIDE, Tab, newBrowser } from "./browser.js";
import { startHost } from "./host.js";

describe("a phone", () => {
  test("pauses when it is turned", async () => {
    const tab = await Tab.open(await newBrowser(PHONE));
    await tab.touch([180, 200]);
    await tab.swipe("Up");
    const resized = tab.page.evaluate(() => new Promise((done) => addEventListener("resize", () => done())));
    await tab.text();
    await tab.page.setViewportSize(PHONE_ON_ITS_SIDE.viewport);
    await resized;
    await tab.wait(5000);
    await tab.shows(/Paused/);
    await tab.screenshot("side-paused");
  });

  test("goes back page by page, and from a game to the menu", async () => {
    const tab = await Tab.open(await newBrowser(PHONE));
    const back = () => tab.page.evaluate(() => history.back());
    await tab.keys("ArrowDown Enter End Enter");
    await back();
    await tab.comesTo(/^New game/);
    await tab.keys("End Enter Escape Home Enter ArrowUp");
    await tab.until(() => history.state.depth === 1);
    await back();
    await tab.comesTo(/^Snake\nContinue/);
  });

  test("keeps the edge's swipe, a composition's Enter, and a picture that the canvas has lost", async () => {
    const tab = await Tab.open(await newBrowser(PHONE));
    await tab.page.evaluate(() => addEventListener("touchstart", (event) => (window.isKept = event.defaultPrevented)));
    await tab.touch([2, 20], [60, 20]);
    assert.ok(await tab.page.evaluate(() => window.isKept));

    await tab.keys("End ArrowUp ArrowUp Enter Enter");
    await tab.page.evaluate(() => dispatchEvent(new KeyboardEvent("keydown", { code: "Enter", keyCode: 229 })));
    await tab.wait(16);
    await tab.shows(/type/i);

    // As Safari's keyboard does.
    await tab.page.evaluate(() => {
      Object.defineProperty(visualViewport, "height", { value: 300 });
      visualViewport.dispatchEvent(new Event("resize"));
    });
    await tab.until(() => document.querySelector("canvas").height === 600);

    const pictures = await tab.count("putImageData");
    await tab.page.locator("canvas").dispatchEvent("contextrestored");
    await tab.wait(16);
    assert.equal(await tab.count("putImageData"), pictures + 1);
  });
});

describe("sharing", () => {
  const picture = (tab) => tab.page.evaluate(() => document.querySelector("canvas").toDataURL());

  test("copies a result, whose link gives a friend the same game on a dropped level", async () => {
    const tab = await Tab.open(await newBrowser(DESKTOP, { permissions: ["clipboard-read", "clipboard-write"] }));
    await tab.page.evaluate(() => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File(["........\n..>.....\n....##..\n........"], "den.txt"));
      dispatchEvent(new DragEvent("drop", { dataTransfer }));
    });
    await tab.comesTo(/den\nReady/);
    const start = await picture(tab);
    await tab.keys("End KeyC");
    await tab.until(async () => (await navigator.clipboard.readText()).includes("#"));
    const [, line, url] = (await tab.page.evaluate(() => navigator.clipboard.readText())).match(/(.*) (http\S+)$/);
    assert.equal(line, "Snake, Classic, den: Score 0");

    const friend = await Tab.open(await newBrowser(DESKTOP), { entropy: 5, url });
    assert.ok((await picture(friend)) === start);
    await friend.page.evaluate(() => (location.hash = "stage=<b>"));
    await friend.comesTo(/Cannot open the link: stage/);
  });

  test("shows the text to select where there is no clipboard", async () => {
    const prepare = () => delete Navigator.prototype.clipboard;
    const tab = await Tab.open(await newBrowser(PHONE), { prepare });
    await tab.keys("Enter End KeyC");
    assert.match(await tab.page.locator("dialog[open] textarea").inputValue(), /^Snake, Classic: Score 0 http.*#mode=classic&seed=\d+$/);
    await tab.screenshot("phone-select");
    await tab.page.getByRole("button", { name: "Done" }).tap();
    await tab.keys("Enter");
    await tab.shows(/Ready/);
  });
});

describe("loading", () => {
  test("says in words when it fails", async (context) => {
    const host = await startHost();
    context.after(host.stop);
    const page = await (await newBrowser(PHONE, { mayFail: true })).newPage();
    for (const missing of [/\.wasm$/, /keys\.js$/, /\.(js|css)$/]) {
      host.read = (path) => (missing.test(path) ? Promise.reject() : host.readBuilt(path));
      await page.goto(host.address);
      await page.getByText("Snake could not load").waitFor();
    }
    host.read = host.readBuilt;
    await page.goto(host.address);
    await page.locator("html.started").waitFor();
    assert.ok(await page.getByText("Snake could not load").isHidden());
  });

  test("can be installed, plays offline, and takes a new release whole or not at all", async (context) => {
    const host = await startHost();
    context.after(host.stop);
    const tab = await Tab.open(await newBrowser(DESKTOP, { mayFail: true, serviceWorkers: "allow" }), { url: host.address });
    await tab.until(() => navigator.serviceWorker.controller !== null);
    const { installabilityErrors } = await tab.devtools.send("Page.getInstallabilityErrors");
    assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);
    const releases = async () => {
      await tab.reload();
      const files = await tab.page.evaluate(() => [...document.scripts].map((script) => script.src));
      return [...new Set(files.map((file) => file.split("/").at(-2)))];
    };
    const [old] = await releases();
    const update = () =>
      tab.page.evaluate(async () => {
        const registration = await (await navigator.serviceWorker.ready).update();
        const next = registration.installing;
        const isSettled = () => !next || ["activated", "redundant"].includes(next.state);
        while (!isSettled()) await new Promise((done) => (next.onstatechange = done));
      });

    const renamed = async (path) => {
      const file = await (path.includes(old) ? Promise.reject() : host.readBuilt(path.replace("next", old)));
      return /(html|worker\.js)$/.test(path) ? file.toString().replaceAll(old, "next") : file;
    };
    host.read = (path) => (path.endsWith(".wasm") ? Promise.reject() : renamed(path));
    await update();
    assert.deepEqual(await releases(), [old]);
    host.read = renamed;
    await update();
    host.stop();
    assert.deepEqual(await releases(), ["next"]);
    await tab.setRecord("Ann");
  });
});
