// Builds dist/custom-elements.json from the elements' classes and comments, as the one module that is shipped.
import { readFileSync, writeFileSync } from "node:fs";
// @ts-expect-error: the package's types leave out its own functions.
import { create, ts } from "@custom-elements-manifest/analyzer";

/** @import * as Schema from "custom-elements-manifest/schema" */

const MODULE = "dist/frostpane.js";

const sources = ["web/elements/stage.ts", "web/elements/card.ts"].map((file) =>
  ts.createSourceFile(file, readFileSync(file, "utf8"), ts.ScriptTarget.Latest, true),
);
/** @type {Schema.Package} */
const { schemaVersion, modules } = create({ modules: sources });

const elements = /** @type {(Schema.ClassDeclaration & Schema.CustomElement)[]} */ (
  modules.flatMap((module) => module.declarations?.filter((found) => "tagName" in found) ?? [])
);
const declarations = elements.map((element) => ({
  ...element,
  superclass: { name: "HTMLElement" },
  members: element.members?.filter((member) => member.privacy !== "private"),
  attributes: element.attributes?.map((attribute) => ({ ...attribute, fieldName: attribute.name })),
}));
const exports = elements.flatMap(({ name, tagName }) => [
  { kind: "js", name, declaration: { name, module: MODULE } },
  { kind: "custom-element-definition", name: tagName, declaration: { name, module: MODULE } },
]);

const manifest = {
  schemaVersion,
  modules: [{ kind: "javascript-module", path: MODULE, declarations, exports }],
};
writeFileSync("dist/custom-elements.json", JSON.stringify(manifest, null, 2));
