import { readFileSync } from "node:fs";
import { ROOT } from "./server.js";

const photograph = (name) => readFileSync(`${ROOT}/node_modules/tabler-ui/dist/demo/photos/${name}-1500.jpg`);

export const PHOTOGRAPHS = {
  "/bright.jpg": photograph("wil-stewart-18242"),
  "/dark.jpg": photograph("anders-jilden-307322"),
};
