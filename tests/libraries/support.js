// Serves the libraries of this folder's package.json at /libraries, and three.js at /node_modules.
import { openGlass } from "../browser/support/glass.js";

const MOUNTS = { "/": "dist", "/node_modules": "node_modules", "/libraries": "tests/libraries/node_modules" };

/** As `openGlass`. */
export const openWithLibraries = (t, body, options) => openGlass(t, body, { mounts: MOUNTS, ...options });
