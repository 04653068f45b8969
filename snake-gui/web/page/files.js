// Replays, levels and backups that the player downloads, chooses, or drops on the page.

import { element } from "./elements.js";
import { WebGame } from "./snake_web.js";

const chooser = element("#file", HTMLInputElement);

/**
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function chooseFile() {
  chooser.click();
}

/**
 * @param {Game} game
 * @param {Tell} tell
 */
export function listenForFiles(game, tell) {
  /** @param {File | undefined} file */
  const open = (file) => {
    if (!file) return;
    const reader = new FileReader();
    // What cannot be read, such as a folder, is refused as an empty file is.
    reader.onloadend = () => tell(() => game.openFile(file.name, String(reader.result ?? "")));
    reader.readAsText(file.slice(0, WebGame.bytesToRead()));
  };
  chooser.addEventListener("change", () => {
    open(chooser.files?.[0]);
    // The same file may be chosen again.
    chooser.value = "";
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    open(event.dataTransfer?.files[0]);
  });
}
