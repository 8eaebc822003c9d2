// Times the same runs natively and in Chromium, and how soon Esc stops long work there.
// It needs `cargo build --release` and `web/build`.

import { execFileSync } from "node:child_process";
import { ROOT, serve } from "./player.js";

const WORKLOADS = [
  { source: "soup", size: "1024x1024", tick: "20000" },
  { source: "soup", size: "4096x4096", tick: "1000" },
  { source: "blinker-puffer", engine: "tiles", tick: "40000" },
  { source: "soup", size: "256x256", engine: "hashlife", tick: "3000" },
  { source: "wator", tick: "5000" },
  { source: "wator", size: "1000x1000", tick: "50" },
];

async function bestOfFive(work) {
  const times = [];
  for (let round = 0; round < 5; round++) {
    const start = performance.now();
    await work();
    times.push(performance.now() - start);
  }
  return Math.round(Math.min(...times));
}

const site = await serve();
const context = await site.visitor();
let player = await site.open(context, "#source=paper&embed=1");
// The browser goes on compiling for a while after the start.
await player.frames(30);
for (const { source, tick, ...settings } of WORKLOADS) {
  const link = `#${new URLSearchParams({ source, ...settings, seed: 1, tick })}`;
  const words = ["run", source, "--seed", "1", "--ticks", tick, "--every", tick, "--threads", "1"];
  words.push(...Object.entries(settings).flatMap((setting) => ["--set", setting.join("=")]));
  const native = await bestOfFive(() => execFileSync(`${ROOT}target/release/biotope`, words, { stdio: "pipe" }));
  const browser = await bestOfFive(() => player.call("countsAt", link));
  console.log(`${link}\t${native} ms natively\t${browser} ms in the browser\t${(browser / native).toFixed(1)} times`);
}

const STARTS = {
  leap: ["#source=wator&size=1000x1000&tick=1000000"],
  "leap of Life": ["#source=soup&size=2048x2048&edges=walls&rule=B34/S34&tick=1000000000"],
  sweep: ["#source=wator", "Experiment", "Start"],
  GIF: ["#source=wator&tick=300", /^File/, /animation/, "Download"],
  Identify: ["#source=soup&size=2048x2048&rule=B34/S34", "Identify"],
};
for (const [job, [link, ...clicks]] of Object.entries(STARTS)) {
  await player.page.close();
  player = await site.open(context, link);
  if (job === "GIF") await player.reachesTick(300);
  for (const label of clicks) await player.click(label);
  const button = job === "sweep" ? "Cancel" : "Stop";
  await player.reads(button);
  const start = performance.now();
  await player.page.keyboard.press("Escape");
  while ((await player.labels()).some(([label]) => label === button));
  console.log(`Esc stops a ${job} in ${Math.round(performance.now() - start)} ms`);
}
await site.close();
