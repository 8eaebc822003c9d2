// Files that are picked, dropped or pasted.

import { mostBytesRead, openFile, pasted } from "./biotope.js";
import { element } from "./elements.js";
import { say } from "./words.js";

/**
 * @param {File[]} files
 * @returns {Promise<void>}
 */
async function open(files) {
  for (const file of files) {
    const bytes = await file.slice(0, mostBytesRead()).arrayBuffer().catch(() => null);
    if (bytes) openFile(file.name, new Uint8Array(bytes));
    else alert(`${file.name}: ${say("unreadable")}`);
  }
}

/**
 * @param {Event} event
 * @param {DataTransfer | null} given
 * @returns {void}
 */
function take(event, given) {
  // The game's own listeners would take a paste a second time.
  event.stopImmediatePropagation();
  event.preventDefault();
  if (given?.files.length) open([...given.files]);
  else pasted(given?.getData("text/plain") ?? "");
}

/** @returns {void} */
export function listenForFiles() {
  const picker = element("picker", HTMLInputElement);
  picker.addEventListener("change", () => {
    open([...(picker.files ?? [])]);
    picker.value = "";
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => take(event, event.dataTransfer), true);
  addEventListener("paste", (event) => take(event, event.clipboardData), true);
}
