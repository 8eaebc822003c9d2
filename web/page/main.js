// Downloads the game behind a progress bar, and starts it.

import initialise, { autosave, openAutosave, openPage } from "./biotope.js";
import { correctEmulatedDensity } from "./density.js";
import { element } from "./elements.js";
import { fail, hasFailed, listenForFailure, takeAutosave } from "./failure.js";
import { listenForFiles } from "./files.js";
import { listenToKeys } from "./keyboard.js";
import { say, setLanguage } from "./words.js";

/**
 * The game is stored with gzip and unpacked here, so that it is as small from a host that compresses nothing.
 * @returns {Promise<Response>}
 */
async function download() {
  const response = await fetch(new URL("game.bin", import.meta.url));
  if (!response.ok || !response.body) throw new Error(response.statusText);
  const progress = element("progress", HTMLProgressElement);
  const counter = new TransformStream({
    transform(chunk, next) {
      progress.value += chunk.length;
      next.enqueue(chunk);
    },
  });
  const unpacked = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  return new Response(unpacked, { headers: { "Content-Type": "application/wasm" } });
}

/** @returns {void} */
function listenToPage() {
  const canvas = element("world", HTMLCanvasElement);
  const save = () => hasFailed() || autosave();
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener("wheel", (event) => event.preventDefault(), { passive: false });
  canvas.addEventListener("webglcontextlost", () => {
    save();
    fail("graphics");
  });
  document.addEventListener("visibilitychange", () => document.hidden && save());
  addEventListener("pagehide", save);
  // A link may change the language and the layout too, so it starts the page afresh.
  addEventListener("hashchange", () => location.reload());
}

/** @returns {Promise<void>} */
async function main() {
  setLanguage(new URLSearchParams(location.hash.slice(1)).get("language") ?? "", ...navigator.languages);
  element("status", HTMLParagraphElement).textContent = say("loading");
  if (!document.createElement("canvas").getContext("webgl2")) return fail("webgl");
  if (!("WebAssembly" in window && "DecompressionStream" in window)) return fail("old");
  try {
    await initialise({ module_or_path: download() });
  } catch (error) {
    console.error(error);
    return fail(error instanceof WebAssembly.CompileError ? "old" : error instanceof RangeError ? "memory" : "download");
  }
  correctEmulatedDensity();
  listenForFailure();
  listenToPage();
  listenToKeys();
  listenForFiles();
  openPage(location.href);
  const kept = takeAutosave();
  if (kept) openAutosave(kept);
  // It is missing without HTTPS, and refused where storage is. The game then only needs the network.
  navigator.serviceWorker?.register("service-worker.js").catch(console.warn);
}

await main();
