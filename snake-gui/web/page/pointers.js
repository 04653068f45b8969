// The mouse, its wheel, and fingers.

import { Deed } from "./snake_web.js";

/** A trackpad scrolls by single pixels. This many make a row. */
const NOTCH = 50;

const DEEDS = {
  pointerdown: [Deed.MouseDown, Deed.FingerDown],
  pointermove: [Deed.MouseAt, Deed.FingerAt],
  pointerup: [Deed.MouseUp, Deed.FingerUp],
  pointercancel: [Deed.MouseUp, Deed.FingerLost],
  pointerleave: [Deed.MouseGone, Deed.FingerLost],
};

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Game} game
 * @param {Tell} tell
 */
export function listenToPointers(canvas, game, tell) {
  /** @type {(deed: Deed, event: MouseEvent & { pointerId?: number }) => void} */
  const point = (deed, event) => {
    const scale = canvas.width / canvas.getBoundingClientRect().width;
    tell(() => game.point(deed, event.pointerId ?? 0, event.clientX * scale, event.clientY * scale));
    canvas.style.cursor = game.isMouseOnControl() ? "pointer" : "";
  };
  for (const [type, [ofMouse, ofFinger]] of Object.entries(DEEDS)) {
    canvas.addEventListener(type, (event) => {
      if (!(event instanceof PointerEvent) || event.button > 0) return;
      // A drag of the seek bar may leave the window.
      if (type === "pointerdown" && event.isTrusted) canvas.setPointerCapture(event.pointerId);
      if (event.pointerType === "mouse") return point(ofMouse, event);
      // A quick flick may end further on than its last move.
      if (type === "pointerup") point(Deed.FingerAt, event);
      point(ofFinger, event);
    });
  }

  let turned = 0;
  /** @param {WheelEvent} event */
  const turn = (event) => {
    event.preventDefault();
    turned += event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : NOTCH);
    if (Math.abs(turned) < NOTCH) return;
    point(turned < 0 ? Deed.WheelUp : Deed.WheelDown, event);
    turned = 0;
  };
  canvas.addEventListener("wheel", turn, { passive: false });
  // iOS zooms whatever the viewport says, and goes back on a swipe from the edge.
  // A tap would also click, and take the focus from the name's field.
  for (const type of ["touchstart", "touchmove", "touchend", "gesturestart", "contextmenu"]) {
    canvas.addEventListener(type, (event) => event.preventDefault(), { passive: false });
  }
}
