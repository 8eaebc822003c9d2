// Run from a checkout in which `cargo build` and `web/build` have been.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, readdirSync } from "node:fs";
import { tmpdir } from "node:os";
import { after, afterEach, test } from "node:test";
import { ROOT, serve } from "./player.js";

const site = await serve();
const visitors = [];
after(() => site.close());
afterEach(() => Promise.all(visitors.splice(0).map((visitor) => visitor.close())));

async function visitor(options) {
  visitors.push(await site.visitor(options));
  return visitors.at(-1);
}

const natively = (...words) => execFileSync(`${ROOT}target/debug/biotope`, words, { encoding: "utf8", stdio: "pipe" });
const lastRow = (csv) => csv.trim().split("\n").at(-1).split(",");

test("the pinned runs of every model give the same counts as natively", async () => {
  const player = await site.open(await visitor(), "#source=paper&embed=1");
  const runs = ["life", "wator", "colony"].flatMap((model) => {
    const folder = `${ROOT}tests/released/${model}/`;
    const read = (name) => readFileSync(folder + name, "utf8");
    const names = readdirSync(folder).filter((name) => name.endsWith(".args"));
    const pinned = names.map((name) => [read(name).trim().split(" "), read(name.replace(".args", ".csv"))]);
    return pinned.filter(([[command]]) => command === "run");
  });
  for (const preset of ["reef", "reef-camouflage", "reef-orcas"]) {
    const words = ["run", preset, "--seed", "3", "--ticks", "60"];
    runs.push([words, natively(...words)]);
  }
  for (const [[, source, ...options], csv] of runs) {
    const [tick, ...counts] = lastRow(csv);
    const link = new URLSearchParams({ source, tick });
    options.forEach((option, place) => {
      if (option === "--set") link.set(...options[place + 1].split("="));
      if (option === "--seed" || option === "--size") link.set(option.slice(2), options[place + 1]);
    });
    // The game gives a mean in hundredths.
    const expected = counts.map((count) => BigInt(count.replace(".", ""))).join();
    assert.equal(await player.call("countsAt", `#${link}`), expected, link.toString());
  }
});

test("it is played with keys and clicks, shared, and saved for the desktop and back", async () => {
  const context = await visitor();
  const requests = [];
  context.on("request", (request) => requests.push(request.url()));
  const player = await site.open(context, "#source=lagoon&seed=7&shark_energy=4&tick=10");
  await player.reachesTick(10);
  await player.click("Sharks");
  await player.clickAt(630, 330);
  await player.press("Space", "Space");
  await player.reachesTick(12);
  await player.click("Share");
  await player.reads(/link is copied/);
  const link = await player.page.evaluate(() => navigator.clipboard.readText());

  const save = await player.downloads(async () => {
    await player.press("Control+s");
    await player.click("Download");
  });
  const later = `${mkdtempSync(`${tmpdir()}/biotope-`)}/later.biotope`;
  assert.equal(lastRow(natively("run", save, "--ticks", "0")).join(), `12,${await player.call("countsAt", link)}`);
  natively("run", save, "--ticks", "5", "--output", later);
  const [picker] = await Promise.all([player.page.waitForEvent("filechooser"), player.press("Control+o")]);
  await picker.setFiles(later);
  await player.reachesTick(17);
  await player.press("Backspace");
  await player.reachesTick(16);

  await player.give("paste", link);
  await player.reachesTick(12);
  await player.give("drop", "x = 3, y = 3\nbo$2bo$3o!", "<b>mine.rle");
  await player.reads("<b>mine");
  await player.click("Identify");
  await player.reads(/glider/i);
  assert.deepEqual(requests.filter((url) => !url.replace("blob:", "").startsWith(new URL(link).origin)), []);
});

test("work, progress and preferences outlast a closed tab, a damaged link and the network", async () => {
  const context = await visitor();
  let player = await site.open(context, "#source=lesson-fishing");
  await player.reads(/LESSON/);
  await player.click("Wa-Tor");
  await player.press("Space", "Space", "Space");
  await player.reachesTick(3);
  await player.page.evaluate(() => navigator.serviceWorker.ready);
  await player.page.goto("about:blank");

  site.isDown = true;
  try {
    player = await site.open(context, "#tick=5&world=AXjaY2BgYAAA");
    await player.reads(/damaged or cut off/);
    await player.click("Resume");
    await player.reachesTick(3);
    await player.click("🌐");
    await player.click("Français");
    const second = await site.open(context);
    await second.reads("Reprendre");
  } finally {
    site.isDown = false;
  }

  site.rewrite = (name, bytes) => (name === "index.html" ? `${bytes}<i id="newer"></i>` : bytes);
  player = await site.open(context);
  await player.page.waitForSelector("#newer", { state: "attached" });
  site.rewrite = (name, bytes) => bytes;
});

test("on a phone it is tapped and pinched, and its panels go under the world", async () => {
  const context = await visitor({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 });
  const player = await site.open(context, "#source=paper");
  await player.tap("Statistics");
  assert.equal(await player.page.locator("#world").getAttribute("width"), "780");
  await player.page.touchscreen.tap(195, 200);
  await player.reads("0.0004");
  const screen = await context.newCDPSession(player.page);
  for (const [type, spread] of [["touchStart", 30], ["touchMove", 60], ["touchMove", 120], ["touchEnd"]]) {
    const touchPoints = spread ? [-1, 1].map((side, id) => ({ x: 195 + side * spread, y: 200, id })) : [];
    await screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    await player.frames(3);
  }
  // The pinch drew nothing and left the cell under its middle, so this erases the only one.
  await player.page.touchscreen.tap(195, 200);
  await player.reads("0.0000");
  await player.tap(/^Step/);
  await player.reachesTick(1);
});

test("Esc stops a long run, and an input method types a species' name", async () => {
  const player = await site.open(await visitor(), "#source=reef&seed=1&tick=100000000");
  await player.reads("Stop");
  await player.press("Escape");
  await player.until("the stop", async () => !(await player.labels()).some(([label]) => label === "Stop"));
  await player.click("Make and change species");
  await player.click("Name of a new species");
  const keyboard = await player.page.context().newCDPSession(player.page);
  await keyboard.send("Input.imeSetComposition", { text: "うな", selectionStart: 2, selectionEnd: 2 });
  await keyboard.send("Input.insertText", { text: "うなぎ" });
  await player.press("Enter");
  await player.reads("うなぎ in the food web");
});

test("it says so, and goes on, when storage is full or forbidden", async () => {
  for (const [name, words] of [["QuotaExceededError", /storage is full/], ["SecurityError", /forbids storage/]]) {
    const context = await visitor();
    await context.addInitScript((name) => {
      Storage.prototype.setItem = () => {
        throw new DOMException("", name);
      };
    }, name);
    const player = await site.open(context, "#source=garden&tick=2");
    await player.reachesTick(2);
    await player.call("autosave");
    await player.reads(words);
    await player.press("Space");
    await player.reachesTick(3);
    await context.close();
  }
});

test("the welcome page's pictures move", async () => {
  const player = await site.open(await visitor());
  const [x, y] = await player.placeOf("Wa-Tor");
  const seen = new Set();
  await player.until("a third picture", async () => {
    seen.add((await player.page.screenshot({ clip: { x: x - 60, y: y - 60, width: 100, height: 60 } })).toString("base64"));
    return seen.size >= 3;
  });
});

test("with no WebGL 2, the page says so", async () => {
  const context = await visitor();
  await context.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  const player = await site.open(context);
  await player.page.getByText("needs WebGL 2").waitFor();
});

test("running out of memory gives a message, and keeps the world", async () => {
  const small = await serve(["--wasm-max-mem-pages=2400"]);
  try {
    const player = await small.open(await small.visitor(), "#source=lagoon&seed=1&tick=4");
    await player.reachesTick(4);
    await player.give("drop", 'model = "colony"\nsize = "2048x2048"\nwhite = 1000000\nengine = "entities"', "vast.toml");
    await player.page.getByText("ran out of memory").waitFor();
    await Promise.all([player.page.waitForEvent("load"), player.page.getByText("Go on").click()]);
    await player.reachesTick(4);
  } finally {
    await small.close();
  }
});
