// Calling the game's runner back, which has no thread of its own.

import { pump } from "./biotope.js";
import { hasFailed } from "./failure.js";

/** A timer waits at least 4 ms, and in a hidden tab a second. A message doesn't. */
const channel = new MessageChannel();
let isPosted = false;
let timer = 0;

channel.port1.onmessage = () => {
  isPosted = false;
  if (!hasFailed()) pump();
};

/**
 * @param {number} milliseconds
 * @returns {void}
 */
export function pumpIn(milliseconds) {
  clearTimeout(timer);
  if (milliseconds >= 1) {
    timer = window.setTimeout(() => pumpIn(0), milliseconds);
  } else if (!isPosted) {
    isPosted = true;
    channel.port2.postMessage(null);
  }
}
