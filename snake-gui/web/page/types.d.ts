// What the scripts pass to each other.

type Game = import("./snake_web.js").WebGame;

/** Lets the time pass up to now, tells the game of a deed, and carries out what follows. */
type Tell = <T>(deed: () => T) => T;
