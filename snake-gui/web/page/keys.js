// Keys, and the text field that takes a name in any layout, input method or keyboard on the screen.

import { element } from "./elements.js";

/** The key code of whatever an input method takes. Safari gives it to the Enter that ends a composition. */
const COMPOSING = 229;

const field = element("#name", HTMLInputElement);
const dialog = element("dialog", HTMLDialogElement);
let isTyping = false;

/**
 * @param {Game} game
 * @param {Tell} tell
 */
export function listenToKeys(game, tell) {
  addEventListener("keydown", (event) => {
    // These are the browser's. Shift+Tab is the way out of the page.
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey || (event.shiftKey && event.code === "Tab");
    const isComposing = event.isComposing || (isTyping && event.keyCode === COMPOSING);
    if (isShortcut || isComposing || dialog.open) return;
    // A keyboard on the screen has no positions.
    const code = event.code || event.key;
    // A key that was held through the crash is no letter of a name.
    const isHeld = event.repeat && code !== "Backspace";
    if (tell(() => game.press(code, event.repeat)) || (isTyping && (isHeld || code === "Tab"))) event.preventDefault();
    if (isTyping) field.focus();
  });
  field.addEventListener("input", (event) => {
    tell(() => game.typeName(field.value));
    // The game may have cut the name short.
    if (!(event instanceof InputEvent && event.isComposing) && field.value !== game.typedName()) field.value = game.typedName() ?? "";
  });
  // A phone brings up its keyboard only for a tap.
  addEventListener("pointerup", () => isTyping && field.focus());
}

/**
 * Opens the field when the game asks for a name, and closes it afterwards.
 * @param {Game} game
 */
export function showNameField(game) {
  if (isTyping === (game.typedName() !== undefined)) return;
  isTyping = !isTyping;
  field.value = game.typedName() ?? "";
  if (!isTyping) field.blur();
  // On a phone, a keyboard that came up unasked would hide the result.
  else if (!matchMedia("(pointer: coarse)").matches) field.focus();
}
