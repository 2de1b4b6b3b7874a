// Finds the members of our own classes and interfaces that nothing outside the bundle can name.
import { readFileSync } from "node:fs";
// @ts-expect-error: the package's types leave out its parser.
import { ts } from "@custom-elements-manifest/analyzer";

/** What pages use, and what the inspector's separate bundle implements. */
const SHARED = ["core/types", "elements/stage", "elements/card", "elements/events"].map(
  (name) => `web/${name}.ts`,
);

/**
 * A name that is also a word of some string may be looked up by that string, and is left out.
 * @param {string[]} files
 */
export function innerNames(files) {
  const members = new Set();
  const kept = new Set();
  for (const file of [...SHARED, ...files.filter((name) => name.endsWith(".ts"))]) {
    /** @param {any} node */
    const visit = (node) => {
      if (ts.isClassDeclaration(node) || ts.isInterfaceDeclaration(node)) {
        for (const { name } of node.members) {
          if (name && ts.isIdentifier(name)) (SHARED.includes(file) ? kept : members).add(name.text);
        }
      } else if (ts.isStringLiteral(node) && !ts.isImportDeclaration(node.parent)) {
        for (const word of node.text.split(/\W+/)) kept.add(word);
      }
      node.forEachChild(visit);
    };
    visit(ts.createSourceFile(file, readFileSync(file, "utf8"), ts.ScriptTarget.Latest, true));
  }
  return [...members].filter((name) => !kept.has(name));
}
