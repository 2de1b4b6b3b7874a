import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { ROOT } from "../browser/support/index.js";
import { PAGES } from "./pages.js";

/** The fragment that GitHub gives a heading. */
const slug = (heading) =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, "")
    .replaceAll(" ", "-");

function resolves(from, link) {
  const [address, fragment] = link.split("#");
  const file = address ? path.join(path.dirname(from), address) : from;
  const page = PAGES.find((candidate) => candidate.file === file);
  return page && fragment ? page.headings.map(slug).includes(fragment) : existsSync(path.join(ROOT, file));
}

test("every link between pages, and to the project's files, resolves", () => {
  const broken = PAGES.flatMap(({ file, links }) =>
    links.filter((link) => !URL.canParse(link) && !resolves(file, link)).map((link) => `${file}: ${link}`),
  );
  assert.deepEqual(broken, []);
});

test("the README links to every page", () => {
  const [readme, ...docs] = PAGES;
  const linked = readme.links.map((link) => link.split("#")[0]);
  assert.deepEqual(
    docs.map((page) => page.file).filter((file) => !linked.includes(file)),
    [],
  );
});
