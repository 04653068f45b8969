// Starts the game, and gives it time, pictures and a frame loop.

import { copy } from "./clipboard.js";
import { element } from "./elements.js";
import { chooseFile, download, listenForFiles } from "./files.js";
import { keepHistory, listenToHistory } from "./history.js";
import { listenToKeys, showNameField } from "./keys.js";
import { listenToPointers } from "./pointers.js";
import init, { WebGame } from "./snake_web.js";
import { listenToSocket } from "./socket.js";
import { play } from "./sound.js";

/** The milliseconds after which a font that has not come is asked for again. */
const FONT_RETRY = 3000;
/** A page that has had no frame for this many milliseconds was frozen, and the player has seen nothing. */
const STALL = 1000;

const canvas = element("canvas", HTMLCanvasElement);
const spoken = element("output", HTMLOutputElement);
/** @type {Promise<void> | undefined} */
let font;
let clock = performance.now();
let isFrameDue = false;

const page = {
  chooseFile,
  download,
  play,
  /** @type {(text: string, prompt: string, done: string) => Promise<void>} */
  async copy(text, prompt, done) {
    if (await copy(text, prompt, done)) tell(() => game.confirmCopy());
  },
  /**
   * `parts` has the left, the top, the width and the height of each part that has changed.
   * @type {(rgba: Uint8ClampedArray<ArrayBuffer>, width: number, parts: Int32Array) => void}
   */
  show(rgba, width, parts) {
    const image = new ImageData(rgba, width);
    if (canvas.width !== image.width || canvas.height !== image.height) {
      [canvas.width, canvas.height] = [image.width, image.height];
    }
    const context = canvas.getContext("2d", { alpha: false });
    for (let at = 0; at < parts.length; at += 4) {
      context?.putImageData(image, 0, 0, parts[at], parts[at + 1], parts[at + 2], parts[at + 3]);
    }
  },
  /** @type {(title: string, language: string, text: string) => void} */
  describe(title, language, text) {
    if (spoken.textContent !== text) {
      [document.title, document.documentElement.lang, spoken.textContent] = [title, language, text];
    }
  },
  fetchFont() {
    font ??= addFont().catch(() => {
      setTimeout(() => {
        font = undefined;
        redraw();
      }, FONT_RETRY);
    });
  },
};

async function addFont() {
  const response = await fetch(new URL("hanzi.otf", import.meta.url));
  const file = new Uint8Array(await response.arrayBuffer());
  if (!tell(() => game.addFont(file))) throw new Error(`no font, but status ${response.status}`);
}

/** @type {Tell} */
function tell(deed) {
  advance();
  const result = deed();
  sync();
  requestFrame();
  return result;
}

function advance() {
  const now = performance.now();
  if (now - clock > STALL && isFrameDue) game.pause();
  game.advance(now - clock);
  clock = now;
}

function sync() {
  game.sync();
  showNameField(game);
  keepHistory(game);
}

function requestFrame() {
  if (isFrameDue) return;
  isFrameDue = true;
  requestAnimationFrame(() => {
    advance();
    isFrameDue = false;
    sync();
    draw();
  });
}

function draw() {
  const { width, height } = canvas.getBoundingClientRect();
  const [across, down] = [width, height].map((length) => Math.round(length * devicePixelRatio));
  if (game.draw(across, down, devicePixelRatio)) requestFrame();
}

function redraw() {
  tell(() => game.forgetPicture());
}

function pause() {
  tell(() => game.pause());
}

/** A window that moves to another screen changes its density, but not its size. */
function watchDensity() {
  requestFrame();
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", watchDensity, { once: true });
}

/** Safari lays its keyboard over the page, and only the visual viewport tells what is left. */
function keepClearOfKeyboard() {
  const isCovered = game.typedName() !== undefined && visualViewport;
  canvas.style.height = isCovered ? `${visualViewport?.height}px` : "";
  requestFrame();
}

await init();
const [entropy] = crypto.getRandomValues(new BigUint64Array(1));
const isByTouch = matchMedia("(pointer: coarse)").matches;
const game = new WebGame(page, entropy, navigator.language, isByTouch, location.origin + location.pathname);
listenToSocket(() => tell(() => {}));
listenToHistory(game, tell);
sync();
draw();
// A menu in Chinese waits for its font.
await font;
draw();
document.documentElement.className = "started";

listenToKeys(game, tell);
listenToPointers(canvas, game, tell);
listenForFiles(game, tell);
watchDensity();
visualViewport?.addEventListener("resize", keepClearOfKeyboard);
canvas.addEventListener("contextrestored", redraw);
addEventListener("storage", () => document.hasFocus() && tell(() => game.catchUp()));
addEventListener("focus", () => tell(() => game.catchUp()));
for (const interruption of ["blur", "pagehide", "resize"]) addEventListener(interruption, pause);
// A phone that is turned right over keeps its size.
screen.orientation?.addEventListener("change", pause);
document.addEventListener("visibilitychange", () => tell(() => (document.hidden ? game.pause() : game.catchUp())));
// There is none over plain http. Without one the game plays all the same.
navigator.serviceWorker?.register("worker.js").catch(() => {});
