// Results are kept by kind of device, so that a run on a GPU leaves those of software GL alone.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";

export const DEVICES = ["software", "gpu"];

export const deviceOf = (renderer) => (/llvmpipe|softpipe|swiftshader/i.test(renderer) ? "software" : "gpu");

export function folderOf(device) {
  mkdirSync(`build/bench/${device}`, { recursive: true });
  return `build/bench/${device}`;
}

export const save = (device, name, results) =>
  writeFileSync(`${folderOf(device)}/${name}.json`, JSON.stringify(results));

export function load(device, name) {
  const file = `${folderOf(device)}/${name}.json`;
  return existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : null;
}
