import assert from "node:assert/strict";
import { existsSync, writeFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { openPage, ROOT } from "../browser/support/index.js";
import { assertGlass, GLASS_HTML, run, STEP_IMAGE, scratchFolder } from "./support.js";

/** A repository whose one commit is the working tree, so that changes are tested before they are committed. */
async function commitWorkingTree() {
  const repository = scratchFolder();
  const identity = ["-c", "user.name=Frostpane", "-c", "user.email=tests@example.com"];
  const git = (...args) => run(repository, "git", ...identity, `--work-tree=${ROOT}`, ...args);
  await run(repository, "git", "init", "--bare");
  await git("--git-dir=.", "add", "--all");
  await git("--git-dir=.", "commit", "--no-verify", "--no-gpg-sign", "--message=Working tree");
  return repository;
}

test("installed from a git URL, the package builds itself and shows glass", async (t) => {
  const app = scratchFolder();
  writeFileSync(path.join(app, "package.json"), "{}");
  await run(app, "npm", "install", "--prefer-offline", `git+file://${await commitWorkingTree()}`);

  const dist = path.join(app, "node_modules/frostpane/dist");
  for (const file of [
    "split/frostpane.js",
    "frostpane.css",
    "custom-elements.json",
    "types/frameworks/index.d.ts",
  ]) {
    assert.ok(existsSync(path.join(dist, file)), `${file} is missing`);
  }
  await assertGlass(
    await openPage(t, GLASS_HTML, { files: { "/harbour.jpg": STEP_IMAGE }, mounts: { "/": dist } }),
  );
});
