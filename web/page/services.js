// What the game asks of the page. src/window/host/browser/page.rs declares these functions.

import { element } from "./elements.js";
import { say, setLanguage } from "./words.js";

export { askToPaste, stopTyping, typeAt } from "./keyboard.js";
export { noteAutosave, notePanic } from "./failure.js";
export { pumpIn } from "./pump.js";

/** Other pages of the same host share the storage. */
const PREFIX = "biotope:";

/**
 * @param {string} path
 * @returns {string | null}
 */
export function readStored(path) {
  return localStorage.getItem(PREFIX + path);
}

/**
 * @param {string} path
 * @param {string} text
 * @returns {void}
 */
export function store(path, text) {
  localStorage.setItem(PREFIX + path, text);
}

/**
 * @param {string} path
 * @returns {void}
 */
export function removeStored(path) {
  localStorage.removeItem(PREFIX + path);
}

/**
 * @param {string} folder
 * @returns {string[]} The paths in it.
 */
export function listStored(folder) {
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(`${PREFIX}${folder}/`));
  return keys.map((key) => key.slice(PREFIX.length));
}

/**
 * @param {unknown} error
 * @returns {boolean}
 */
export function isQuotaError(error) {
  return error instanceof DOMException && error.name === "QuotaExceededError";
}

/** @returns {void} */
export function pickFile() {
  element("picker", HTMLInputElement).click();
}

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 * @returns {void}
 */
export function download(name, bytes) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/**
 * Where the browser refuses the clipboard, as it does without HTTPS, shows the text to be copied by hand.
 * @param {string} text
 * @returns {Promise<void>}
 */
export async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    prompt(say("copy"), text);
  }
}

/**
 * Where the browser refuses the clipboard, downloads the picture.
 * @param {Uint8Array<ArrayBuffer>} png A view of the game's memory, which is valid only during this call.
 * @returns {Promise<void>}
 */
export async function copyPicture(png) {
  const bytes = png.slice();
  try {
    await navigator.clipboard.write([new ClipboardItem({ "image/png": new Blob([bytes], { type: "image/png" }) })]);
  } catch {
    download("plot.png", bytes);
  }
}

/** @returns {string} The page's address, without the fragment. */
export function address() {
  return location.href.split("#")[0];
}

/** @returns {string[]} The user's languages, best first. */
export function languages() {
  return [...navigator.languages];
}

/**
 * The first call also uncovers the game.
 * @param {string} title
 * @param {string} language
 * @returns {void}
 */
export function showTitle(title, language) {
  document.title = title;
  setLanguage(language);
  document.body.classList.add("playing");
}
