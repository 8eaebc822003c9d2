// Serves web/dist from a folder of a local host, and plays it in Chromium through the labels that the game reports.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const FOLDER = "/some/folder/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml" };
/** It only keeps a failure from hanging. */
const PATIENCE_MILLISECONDS = 120_000;

/** `site.rewrite` may change a file's text as it is served, and `site.isDown` drops every connection. */
export async function serve(engineFlags = []) {
  const site = { isDown: false, rewrite: (name, bytes) => bytes };
  const server = createServer(async (request, response) => {
    if (site.isDown) return request.destroy();
    const name = request.url.slice(FOLDER.length) || "index.html";
    const bytes = await readFile(`${ROOT}web/dist/${name}`).catch(() => null);
    response.writeHead(bytes ? 200 : 404, { "Content-Type": TYPES[extname(name)] ?? "application/octet-stream" });
    response.end(bytes && site.rewrite(name, bytes));
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium",
    args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", ...engineFlags.map((flag) => `--js-flags=${flag}`)],
  });
  site.address = `http://127.0.0.1:${server.address().port}${FOLDER}`;
  site.visitor = async (options = {}) => {
    const permissions = ["clipboard-read", "clipboard-write"];
    const context = await browser.newContext({ viewport: { width: 1280, height: 720 }, permissions, ...options });
    context.setDefaultTimeout(PATIENCE_MILLISECONDS);
    return context;
  };
  site.open = async (context, fragment = "") => {
    const player = new Player(await context.newPage());
    await player.page.goto(site.address + fragment);
    return player;
  };
  site.close = async () => {
    await browser.close();
    server.close();
  };
  return site;
}

export class Player {
  constructor(page) {
    this.page = page;
  }

  /** Calls a function that the game exports. */
  async call(name, ...parameters) {
    await this.page.waitForSelector("body.playing", { state: "attached" });
    return this.page.evaluate(async ([name, parameters]) => {
      const game = await import(document.querySelector("script").src.replace("main.js", "biotope.js"));
      return game[name](...parameters);
    }, [name, parameters]);
  }

  async until(what, find) {
    const end = Date.now() + PATIENCE_MILLISECONDS;
    for (;;) {
      const found = await find();
      if (found) return found;
      assert.ok(Date.now() < end, `it never happened: ${what}`);
      await sleep(150);
    }
  }

  async labels() {
    return JSON.parse(await this.call("labels"));
  }

  /** Waits for a label that is this text or matches this pattern, and returns its middle. */
  async reads(text) {
    const matches = ([label]) => (text.test ? text.test(label) : label === text);
    const [, [left, top, right, bottom]] = await this.until(text, async () => (await this.labels()).find(matches));
    return [(left + right) / 2, (top + bottom) / 2];
  }

  reachesTick(tick) {
    return this.until(`tick ${tick}`, async () => (await this.page.title()).endsWith(`tick ${tick}`));
  }

  async frames(count) {
    for (let frame = 0; frame < count; frame++) {
      await this.labels();
      await this.page.evaluate(() => new Promise(requestAnimationFrame));
    }
  }

  /** A menu or a dialog takes a few frames to find its place. */
  async placeOf(text) {
    await this.reads(text);
    await this.frames(3);
    return this.reads(text);
  }

  async clickAt(x, y) {
    await this.page.mouse.move(x, y);
    await this.frames(1);
    await this.page.mouse.click(x, y, { delay: 100 });
    await this.frames(3);
  }

  async click(text) {
    await this.clickAt(...(await this.placeOf(text)));
  }

  async tap(text) {
    await this.page.touchscreen.tap(...(await this.placeOf(text)));
    await this.frames(3);
  }

  async press(...keys) {
    for (const key of keys) {
      await this.frames(2);
      await this.page.keyboard.press(key);
    }
  }

  /** Does something that ends in a download, and returns the file's path. */
  async downloads(action) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), action()]);
    return download.path();
  }

  /** Gives the page a file or a text, as a drop or a paste. */
  give(type, text, name) {
    return this.page.evaluate(([type, text, name]) => {
      const given = new DataTransfer();
      if (name) given.items.add(new File([text], name));
      else given.setData("text/plain", text);
      const options = { bubbles: true, dataTransfer: given, clipboardData: given };
      document.body.dispatchEvent(type === "drop" ? new DragEvent(type, options) : new ClipboardEvent(type, options));
    }, [type, text, name]);
  }
}
