// Runs the Google Benchmark program, and keeps its results beside the browser's.
import { execFileSync } from "node:child_process";
import { nativeTable } from "./report/tables.js";
import { deviceOf, save } from "./results.js";

const OPTIONS = ["min_time=0.05", "repetitions=3", "format=json"].map((option) => `--benchmark_${option}`);

const output = execFileSync("build/native/tests/frostpane-bench", [...OPTIONS, ...process.argv.slice(2)], {
  stdio: ["ignore", "pipe", "inherit"],
});
// A filter that matches nothing has said so, and gives no output.
if (!output.length) process.exit(1);
const results = JSON.parse(output);
save(deviceOf(results.context.renderer), "native", results);
console.log(`${results.context.renderer}\n\n${nativeTable(results, true)}`);
