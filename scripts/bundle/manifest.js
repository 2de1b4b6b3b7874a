// Builds dist/custom-elements.json from the elements' classes and comments, and from the look's schema.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
// @ts-expect-error: the package's types leave out its own functions.
import { create, ts } from "@custom-elements-manifest/analyzer";
import look from "../../schema/look.json" with { type: "json" };
import { cssName, PRESET_NAMES, PROPERTIES, PROPERTY_NAMES } from "../../web/look/schema.ts";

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

/** @param {import("../../web/look/schema.ts").PropertyName} name */
function describeProperty(name) {
  const { type, min, max } = PROPERTIES[name];
  const unit = type === "length" ? "px" : "";
  // An angle goes round, so its limits say nothing.
  const range = max === undefined || type === "angle" ? "" : ` From ${min} to ${max}${unit}.`;
  return { name: cssName(name), syntax: `<${type}>`, description: look.properties[name].summary + range };
}

const card = elements.find((element) => element.tagName === "frost-card");
assert.ok(card?.attributes && card.members, "<frost-card> is not described");
card.cssProperties = PROPERTY_NAMES.map(describeProperty);
const presetType = { text: PRESET_NAMES.map((name) => `"${name}"`).join(" | ") };
for (const described of [...card.attributes, ...card.members]) {
  if (described.name === "preset") Object.assign(described, { type: presetType });
}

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
