// The browser's Back, and links. The history has an entry for each step from the menu.

/** The steps that the current entry stands for. */
let depth = history.state?.depth ?? 0;
let isUnwinding = false;
/**
 * The link of the room that the player is in, so that a reload joins it again.
 * @type {string | undefined}
 */
let room = history.state?.room;

/** @param {Game} game */
export function keepHistory(game) {
  if (isUnwinding) return;
  while (depth < game.depth()) history.pushState({ depth: ++depth, room }, "");
  if (game.depth() === 0) room = undefined;
  isUnwinding = depth > game.depth();
  if (isUnwinding) history.go(game.depth() - depth);
}

/**
 * @param {Game} game
 * @param {Tell} tell
 */
export function listenToHistory(game, tell) {
  const openLink = () => {
    const link = location.hash.slice(1) || (room ?? "");
    room = link.startsWith("join=") ? link : undefined;
    // A reload then leads to the menu and its saved game, and not to a new one.
    history.replaceState({ depth, room: depth > 0 ? room : undefined }, "", location.pathname + location.search);
    tell(() => game.openLink(link));
  };
  addEventListener("popstate", ({ state }) => {
    if (location.hash) {
      depth++;
      return openLink();
    }
    const wasUnwinding = isUnwinding;
    [depth, isUnwinding] = [state?.depth ?? 0, false];
    tell(() => {
      while (!wasUnwinding && game.depth() > depth) game.goBack();
    });
  });
  if (location.hash || room) openLink();
}
