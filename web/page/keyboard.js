// Keys, typed text and pastes. While one of the game's text fields has the focus, so has a hidden one of the
// page's, which brings up input methods and on-screen keyboards.

import { composed, key, pasted, typed } from "./biotope.js";
import { element } from "./elements.js";
import { say } from "./words.js";

const field = element("typing", HTMLTextAreaElement);
const isApple = /Mac|iPhone|iPad/.test(navigator.userAgent);
/** The shortcuts that the game takes from the browser. V stays the browser's, which then sends a paste. */
const SHORTCUTS = /^(Key)?[ACORSXYZ5 ]$/i;
const OTHER_KEYS = /^(F1|F2|Backspace|Tab|Enter|Home|Arrow.*)$/;
let isTyping = false;

/**
 * @param {KeyboardEvent} event
 * @returns {void}
 */
function onKey(event) {
  if (event.isComposing || event.key === "Process") return;
  const pressed = event.type === "keydown";
  // Ctrl with Alt is AltGr, which types brackets on many layouts.
  const command = isApple ? event.metaKey : event.ctrlKey && !event.altKey;
  // A letter of another script is the key in the same place on a US keyboard.
  const name = /^(?!\p{Script=Latin})\p{Letter}$/u.test(event.key) ? event.code : event.key;
  const types = [...event.key].length === 1 && !event.metaKey && event.ctrlKey === event.altKey;
  // Alt with an arrow goes through the history, and Shift with Tab is the way out of the game.
  if (!isTyping && !types && (event.altKey || (event.shiftKey && name === "Tab"))) return;

  key(name, pressed, event.repeat, event.shiftKey, event.altKey, command);
  if (pressed && types && !isTyping) typed(event.key);
  if (command ? SHORTCUTS.test(name) : OTHER_KEYS.test(name) || (types && !isTyping)) event.preventDefault();
}

/** @returns {void} */
export function listenToKeys() {
  addEventListener("keydown", onKey);
  addEventListener("keyup", onKey);
  field.addEventListener("input", (event) => {
    if (!(event instanceof InputEvent) || event.isComposing) return;
    if (event.inputType === "insertText") typed(event.data ?? "");
    field.value = "";
  });
  field.addEventListener("compositionupdate", (event) => composed(event.data, false));
  field.addEventListener("compositionend", (event) => {
    composed(event.data, true);
    field.value = "";
  });
  // Safari shows its keyboard only for a focus that is given during a touch.
  addEventListener("touchend", () => isTyping && field.focus());
}

/**
 * @param {number} x Of the text cursor.
 * @param {number} y
 * @returns {void}
 */
export function typeAt(x, y) {
  isTyping = true;
  field.style.translate = `${x}px ${y}px`;
  if (document.hasFocus()) field.focus({ preventScroll: true });
}

/** @returns {void} */
export function stopTyping() {
  if (isTyping) element("world", HTMLCanvasElement).focus({ preventScroll: true });
  isTyping = false;
}

/**
 * For the Paste button. Where the browser refuses the clipboard, asks for the text.
 * @returns {Promise<void>}
 */
export async function askToPaste() {
  let text;
  try {
    text = await navigator.clipboard.readText();
  } catch {
    text = prompt(say("paste"));
  }
  if (text !== null) pasted(text);
}
