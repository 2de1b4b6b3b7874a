// Constructed style sheets, which need nothing from a content security policy.

import { create } from "./nodes";

const MAX_SHEETS = 256;

/** A sheet serves only the document that it was made for. */
const cachesOf = new WeakMap<Document, Map<string, CSSStyleSheet>[]>();

const ownSheets = new WeakSet<CSSStyleSheet>();

export const isOwnSheet = (sheet: CSSStyleSheet): boolean => ownSheets.has(sheet);

/**
 * One sheet for each text. Varying texts are kept apart, so that they never push a fixed one out. A document with no
 * window, such as a template's, can have none.
 */
export function sheetsFor(
  { ownerDocument }: Element,
  ...texts: [fixed: string] | [fixed: string, varying: string]
): CSSStyleSheet[] {
  const view = ownerDocument.defaultView;
  if (!view || !ownerDocument.adoptedStyleSheets) return [];
  const caches = cachesOf.get(ownerDocument) ?? [new Map(), new Map()];
  cachesOf.set(ownerDocument, caches);
  return texts.map((css, index) => {
    const sheets = caches[index];
    if (!sheets.has(css)) {
      if (sheets.size > MAX_SHEETS) sheets.clear();
      const sheet = new view.CSSStyleSheet();
      ownSheets.add(sheet);
      sheet.replaceSync(css);
      sheets.set(css, sheet);
    }
    return sheets.get(css);
  });
}

/** Gives one of our shadow roots its styles. Safari has no constructed sheets before 16.4, and gets an element. */
export function setSheets(
  root: ShadowRoot,
  ...texts: [fixed: string] | [fixed: string, varying: string]
): void {
  if (root.adoptedStyleSheets) root.adoptedStyleSheets = sheetsFor(root.host, ...texts);
  else (root.querySelector("style") ?? root.appendChild(create("style"))).textContent = texts.join("");
}
