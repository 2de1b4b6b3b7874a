// Running totals, read at the ends of each sample. Times are milliseconds on the clock that traces use.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";

export const now = () => Number(process.hrtime.bigint()) / 1e6;

/** Milliseconds of CPU that all the browser's processes have used. */
export async function cpuTime(session) {
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  return processInfo.reduce((sum, process) => sum + process.cpuTime * 1000, 0);
}

/** Millions of busy GPU cycles: utilisation × clock × time, since the clock moves with the load. */
export async function startCycleMeter() {
  const query = [
    "--query-gpu=utilization.gpu,clocks.gr",
    "--format=csv,noheader,nounits",
    "--id=0",
    "-lms",
    "25",
  ];
  const child = spawn("nvidia-smi", query, { stdio: ["ignore", "pipe", "inherit"] });
  await once(child, "spawn").catch(() => {
    throw new Error("GPU cycles are read with nvidia-smi. Without it, run with --software");
  });
  let [total, rate, since] = [0, 0, now()];
  const read = () => total + (rate * (now() - since)) / 1000;
  createInterface(child.stdout).on("line", (line) => {
    const [percent, megahertz] = line.split(",").map(Number);
    [total, rate, since] = [read(), (percent / 100) * megahertz, now()];
  });
  process.on("exit", () => child.kill());
  return { read, stop: () => child.kill() };
}

/** Starts a trace. The returned function ends it, and gives the time of each frame that the compositor drew. */
export async function traceDraws(session) {
  const draws = [];
  const collect = ({ value }) => {
    for (const { name, ts } of value) if (name === "DirectRenderer::DrawFrame") draws.push(ts / 1000);
  };
  await session.send("Tracing.start", {
    traceConfig: { includedCategories: ["viz"], excludedCategories: ["*"] },
  });
  return async () => {
    session.on("Tracing.dataCollected", collect);
    await Promise.all([once(session, "Tracing.tracingComplete"), session.send("Tracing.end")]);
    session.off("Tracing.dataCollected", collect);
    return draws.sort((a, b) => a - b);
  };
}

/** How many frames were drawn by `time`, with the share of the one under way: slow samples hold only a few. */
export function drawnBy(draws, time) {
  const next = draws.findIndex((draw) => draw > time);
  if (next <= 0) return next < 0 ? draws.length : 0;
  return next + (time - draws[next - 1]) / (draws[next] - draws[next - 1]);
}

/** The median, and the smallest and largest sample. */
export function summarise(samples) {
  const sorted = samples.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  const median = (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2;
  return { median, low: sorted[0], high: sorted.at(-1) };
}
