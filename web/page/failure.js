// Saying why the game can't start or go on. WebAssembly can't recover from a panic or a failed allocation, so the
// page starts again from the last autosave.

import { element } from "./elements.js";
import { say } from "./words.js";

let panic = "";
let autosave = "";

/**
 * @param {string} message
 * @returns {void}
 */
export function notePanic(message) {
  panic ||= message;
  console.error(message);
}

/**
 * @param {string} path
 * @returns {void}
 */
export function noteAutosave(path) {
  autosave = path;
}

/** @returns {boolean} */
export function hasFailed() {
  return document.body.classList.contains("failed");
}

/**
 * @param {import("./words.js").Key} cause
 * @returns {void}
 */
export function fail(cause) {
  if (hasFailed()) return;
  document.body.classList.add("failed");
  element("status", HTMLParagraphElement).textContent = say(cause) + (autosave && ` ${say("kept")}`);
  element("details", HTMLPreElement).textContent = panic;
  const button = element("again", HTMLButtonElement);
  button.textContent = say("again");
  button.onclick = () => {
    if (autosave) history.replaceState({ autosave }, "", location.pathname + location.search);
    location.reload();
  };
}

/** @returns {string | undefined} The autosave that the page was restarted to go on from. */
export function takeAutosave() {
  const path = history.state?.autosave;
  history.replaceState(null, "");
  return path;
}

/** @returns {void} */
export function listenForFailure() {
  /** @type {(error: unknown) => void} */
  const onError = (error) => {
    if (error instanceof WebAssembly.RuntimeError || error instanceof RangeError) fail(panic ? "fault" : "memory");
  };
  addEventListener("error", (event) => onError(event.error));
  addEventListener("unhandledrejection", (event) => onError(event.reason));
}
