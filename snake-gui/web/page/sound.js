// Plays the game's samples. A browser allows that only after a gesture.

/** @type {AudioContext | undefined} */
let audio;

for (const gesture of ["keydown", "pointerdown", "pointerup"]) {
  addEventListener(gesture, wake, { capture: true });
}

function wake() {
  if (navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume();
}

/**
 * @param {Float32Array<ArrayBuffer>} samples
 * @param {number} sampleRate
 */
export function play(samples, sampleRate) {
  if (!audio) return;
  const buffer = new AudioBuffer({ length: samples.length, sampleRate });
  buffer.copyToChannel(samples, 0);
  const source = new AudioBufferSourceNode(audio, { buffer });
  source.connect(audio.destination);
  source.start();
}
