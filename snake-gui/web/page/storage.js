// The player's texts in localStorage. Each call throws where storage is denied or full.

// Other pages of the same host share the storage.
const PREFIX = "snake/";
let hasAskedToKeep = false;

export const names = () =>
  Object.keys(localStorage)
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => key.slice(PREFIX.length));

/** @param {string} name */
export const read = (name) => localStorage.getItem(PREFIX + name);

/** @param {string} name */
export const remove = (name) => localStorage.removeItem(PREFIX + name);

/**
 * @param {string} name
 * @param {string} text
 */
export function write(name, text) {
  localStorage.setItem(PREFIX + name, text);
  // A browser may drop a site's storage unless asked not to. Some ask the player, so wait for a
  // record: it is worth keeping, and its game has ended.
  if (hasAskedToKeep || !name.startsWith("records/")) return;
  hasAskedToKeep = true;
  navigator.storage?.persist?.().catch(() => {});
}
