import { readFileSync } from "node:fs";
import { ROOT } from "./server.js";

const photograph = (name) => readFileSync(`${ROOT}/web/site/photos/${name}.jpg`);

export const PHOTOGRAPHS = { "/bright.jpg": photograph("canyon"), "/dark.jpg": photograph("harbour") };
