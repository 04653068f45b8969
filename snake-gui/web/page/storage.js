// The player's texts in localStorage. Each call throws where storage is denied or full.

// Other pages of the same host share the storage.
const PREFIX = "snake/";

export const storage = {
  keys: () =>
    Object.keys(localStorage)
      .filter((key) => key.startsWith(PREFIX))
      .map((key) => key.slice(PREFIX.length)),
  get: (name) => localStorage.getItem(PREFIX + name),
  set: (name, text) => localStorage.setItem(PREFIX + name, text),
  delete: (name) => localStorage.removeItem(PREFIX + name),
};
