import { baselineOf, CONTENDERS, completeCase, idOf, PRESETS, SUITES } from "../cases.js";
import { judgeTargets } from "../targets.js";
import { cardsOf, figure, NAMES, table, withSpread } from "./format.js";

/** The figure that an activity is about. */
export function describe(result) {
  if (result.error) return result.error;
  if (result.cost) return withSpread(result.cost) + (result.cssCards ? " (CSS glass)" : "");
  if (result.start)
    return `${withSpread(result.start)} (${Math.round(result.longestTask) || "none"}), then ${figure(result.again)}`;
  if (result.psnr) return `${figure(result.psnr)} dB`;
  if (result.fittedSigma) return `σ ${figure(result.fittedSigma)}`;
  return `${result.draws} draws, ${result.callbacks} callbacks`;
}

/** Where a frame's cost goes, for the line that is printed after each case. */
export function profile(result) {
  if (!result.cost) return "";
  const { fps, cpu, main, script, drawCalls, blurPasses } = result;
  const parts = {
    fps,
    "ms CPU": cpu,
    "ms main thread": main,
    "ms script": script,
    draws: drawCalls,
    blurs: blurPasses,
  };
  return Object.entries(parts)
    .filter(([, value]) => Number.isFinite(value))
    .map(([name, value]) => `${figure(value)} ${name}`)
    .join(", ");
}

/** A miss is bold. */
export function targetTable(results, aligned) {
  const show = ({ met, text }) => (met === false ? `**${text}**` : text);
  const rows = judgeTargets(results).map(({ name, goal, outcomes }) => [
    name,
    goal,
    outcomes.map(show).join(" / "),
  ]);
  return table(["Case", "Target", "Measured"], rows, aligned);
}

const LABELS = {
  activity: (activity) => activity,
  backdrop: (backdrop) => backdrop,
  size: (size) => size,
  layout: (layout) => layout,
  feature: (feature) => feature,
  sigma: (sigma) => `σ ${sigma}`,
  cards: cardsOf,
};

/** One suite, with a column for each contender. Our figure is bold where CSS is cheaper. */
export function suiteTable({ device, cases }, name) {
  const complete = (row, contender) => completeCase(device, { ...row, contender });
  const find = (one) => cases[idOf(one)];
  const rows = SUITES[name].map(({ row }) => row);
  const columns = CONTENDERS.filter((contender) =>
    SUITES[name].some(({ contenders }) => contenders.includes(contender)),
  );
  const differing = Object.keys(LABELS).filter((field) => rows.some((row) => row[field] !== rows[0][field]));
  const label = (row) =>
    differing
      .filter((field) => field in row && row[field] !== "none")
      .map((field) => LABELS[field](row[field]))
      .join(", ");
  const bare = (one) => (one.activity === "play" && one.cards ? find(baselineOf(one))?.cost : undefined);

  const cell = (row, contender) => {
    const one = complete(row, contender);
    const result = find(one);
    if (!result) return "";
    const lost =
      PRESETS.includes(contender) && result.cost?.median > find(complete(row, "css"))?.cost?.median;
    const glass = result.cost && bare(one) ? ` (${figure(result.cost.median - bare(one).median)})` : "";
    return (lost ? `**${describe(result)}**` : describe(result)) + glass;
  };
  const body = SUITES[name].map(({ row, contenders }) => [
    label(row),
    ...columns.map((contender) => (contenders.includes(contender) ? cell(row, contender) : "")),
  ]);
  return table(["", ...columns.map((contender) => NAMES[contender])], body);
}

/** Google Benchmark's medians, with a column for each of its counters. */
export function nativeTable({ benchmarks }, aligned) {
  const MILLISECONDS = { ns: 1e-6, us: 1e-3, ms: 1, s: 1e3 };
  const aggregates = (name) => benchmarks.filter((entry) => entry.aggregate_name === name);
  const [medians, spreads] = [aggregates("median"), aggregates("cv")];
  // A report lists its counters after its time unit.
  const countersOf = (entry) => Object.keys(entry).slice(Object.keys(entry).indexOf("time_unit") + 1);
  const counters = [...new Set(medians.flatMap(countersOf))];
  const show = (value) =>
    Number.isInteger(value) || typeof value !== "number" ? `${value ?? ""}` : figure(value);
  const rows = medians.map((entry, i) => [
    `\`${entry.run_name.replace(/\/(\w+_time|iterations:\d+)/g, "")}\``,
    `${(entry.real_time * MILLISECONDS[entry.time_unit]).toPrecision(3)} ±${Math.round(100 * spreads[i].real_time)}%`,
    ...counters.map((counter) => show(entry[counter])),
  ]);
  return table(["Benchmark", "ms", ...counters], rows, aligned);
}
