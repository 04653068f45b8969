// Starts the game, and gives it time, pictures and a frame loop.

import { chooseFile, download, listenForFiles } from "./files.js";
import { listenToKeys, showNameField } from "./keys.js";
import { listenToPointers } from "./pointers.js";
import init, { WebGame } from "./snake_web.js";
import { play } from "./sound.js";

const canvas = document.querySelector("canvas");
const spoken = document.querySelector("output");
let font;
let clock = performance.now();
let isFrameDue = false;
// Until the first picture is up, the icon behind the canvas shows.
canvas.style.visibility = "hidden";

const page = {
  chooseFile,
  download,
  play,
  show(rgba, width) {
    const image = new ImageData(rgba, width);
    if (canvas.width !== image.width || canvas.height !== image.height) {
      [canvas.width, canvas.height] = [image.width, image.height];
    }
    canvas.getContext("2d", { alpha: false }).putImageData(image, 0, 0);
  },
  describe(title, language, text) {
    if (spoken.textContent !== text) {
      [document.title, document.documentElement.lang, spoken.textContent] = [title, language, text];
    }
  },
  fetchFont() {
    font ??= fetch("hanzi.otf")
      .then((response) => response.arrayBuffer())
      .then((file) => tell(() => game.addFont(new Uint8Array(file))))
      // The network may come back.
      .catch(() => setTimeout(() => (font = undefined), 5000));
  },
};

/** Lets the time pass up to now, tells the game of a deed, and carries out what follows. */
function tell(deed) {
  advance();
  const result = deed();
  game.sync();
  showNameField(game);
  requestFrame();
  return result;
}

function advance() {
  const now = performance.now();
  game.advance(now - clock);
  clock = now;
}

function requestFrame() {
  if (isFrameDue) return;
  isFrameDue = true;
  requestAnimationFrame(() => {
    isFrameDue = false;
    frame();
  });
}

function frame() {
  advance();
  game.sync();
  showNameField(game);
  const { width, height } = canvas.getBoundingClientRect();
  const pixels = (length) => Math.round(length * devicePixelRatio);
  if (game.draw(pixels(width), pixels(height), devicePixelRatio)) requestFrame();
}

/** A window that moves to another screen changes its density, but not its size. */
function watchDensity() {
  requestFrame();
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", watchDensity, { once: true });
}

await init();
const [entropy] = crypto.getRandomValues(new BigUint64Array(1));
const game = new WebGame(page, entropy, navigator.language, matchMedia("(pointer: coarse)").matches);
frame();
// A menu in Chinese waits for its font.
await font;
frame();
canvas.style.visibility = "";

listenToKeys(game, tell);
listenToPointers(canvas, game, tell);
listenForFiles(game, tell);
watchDensity();
addEventListener("resize", requestFrame);
addEventListener("storage", () => document.hasFocus() && tell(() => game.catchUp()));
addEventListener("focus", () => tell(() => game.catchUp()));
for (const leaving of ["blur", "pagehide"]) addEventListener(leaving, () => tell(() => game.pause()));
document.addEventListener("visibilitychange", () => tell(() => (document.hidden ? game.pause() : game.catchUp())));
