// The WebSocket to a room's host. The game polls it.

/** A page in the background gets no frames, so this keeps a dropped connection returning. */
const WAKE_EVERY = 500;

/** @type {WebSocket | undefined} */
let socket;
/**
 * Messages, and `true` or `false` where the socket has opened or closed.
 * @type {(Uint8Array | boolean)[]}
 */
let events = [];
let wake = () => {};
/** @type {number | undefined} */
let timer;

/** @param {() => void} listener */
export function listenToSocket(listener) {
  wake = listener;
}

/**
 * @param {string} url
 * @param {number} mostBytes
 */
export function open(url, mostBytes) {
  close();
  timer = setInterval(() => wake(), WAKE_EVERY);
  try {
    socket = new WebSocket(url);
  } catch {
    events.push(false);
    return;
  }
  /** @param {Uint8Array | boolean} event */
  const tell = (event) => {
    events.push(event);
    wake();
  };
  socket.binaryType = "arraybuffer";
  socket.onopen = () => tell(true);
  socket.onclose = () => tell(false);
  // The game takes an empty message for a broken one.
  socket.onmessage = ({ data }) => tell(new Uint8Array(data instanceof ArrayBuffer && data.byteLength <= mostBytes ? data : new ArrayBuffer(0)));
}

/** @param {Uint8Array<ArrayBuffer>} message */
export function send(message) {
  if (socket?.readyState === WebSocket.OPEN && socket.bufferedAmount < 1 << 16) socket.send(message);
}

export function close() {
  if (socket) {
    socket.onopen = socket.onclose = socket.onmessage = null;
    socket.close();
    // One more wake lets the game try again.
    setTimeout(() => wake(), 2 * WAKE_EVERY);
  }
  clearInterval(timer);
  [socket, events] = [undefined, []];
}

/** The next event, if it is a message. */
export function takeMessage() {
  return events[0] instanceof Uint8Array ? events.shift() : undefined;
}

/** The next event, if the socket has opened or closed. */
export function takeChange() {
  return typeof events[0] === "boolean" ? events.shift() : undefined;
}
