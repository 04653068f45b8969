// Copying a result. Over plain http there is no clipboard, so the player gets the text to select.

import { element } from "./elements.js";

/**
 * Tells whether the text is on the clipboard.
 * @param {string} text
 * @param {string} prompt
 * @param {string} done
 */
export async function copy(text, prompt, done) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    const field = element("dialog textarea", HTMLTextAreaElement);
    element("dialog span", HTMLElement).textContent = prompt;
    element("dialog button", HTMLElement).textContent = done;
    field.value = text;
    element("dialog", HTMLDialogElement).showModal();
    field.select();
    return false;
  }
}
