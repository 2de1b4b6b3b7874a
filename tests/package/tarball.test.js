// Packs the project and installs the tarball in a copy of app/, outside the checkout.
import { cpSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { before, describe } from "node:test";
import { ROOT } from "../browser/support/index.js";
import { run, STEP_IMAGE, scratchFolder } from "./support.js";
import { bundlerTests } from "./tarball/bundlers.js";
import { contentTests } from "./tarball/contents.js";
import { frameworkTests } from "./tarball/frameworks.js";
import { policyTests } from "./tarball/policies.js";

const app = scratchFolder();

describe("the installed tarball", () => {
  before(async () => {
    cpSync(path.join(ROOT, "tests/package/app"), app, { recursive: true });
    for (const folder of ["plain", "react", "vue"]) {
      mkdirSync(path.join(app, folder, "public"));
      for (const file of ["harbour.jpg", "favicon.ico"])
        writeFileSync(path.join(app, folder, "public", file), STEP_IMAGE);
    }
    await run(ROOT, "npm", "pack", "--ignore-scripts", "--pack-destination", app);
    const tarball = readdirSync(app).find((file) => file.endsWith(".tgz"));
    await run(app, "npm", "install", "--prefer-offline", "--ignore-scripts", `./${tarball}`);
  });

  contentTests(app);
  policyTests(app);
  bundlerTests(app);
  frameworkTests(app);
});
