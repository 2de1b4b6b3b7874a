// Constructed style sheets, which need nothing from a content security policy.

const MAX_SHEETS = 256;

/** A sheet serves only the document that it was made for. */
const sheetsOf = new WeakMap<Document, Map<string, CSSStyleSheet>>();

/** One sheet for each text. A document with no window, such as a template's, can have none. */
export function sheetsFor({ ownerDocument }: Element, ...texts: string[]): CSSStyleSheet[] {
  const view = ownerDocument.defaultView;
  if (!view) return [];
  const sheets = sheetsOf.get(ownerDocument) ?? new Map();
  sheetsOf.set(ownerDocument, sheets);
  return texts.map((css) => {
    if (!sheets.has(css)) {
      if (sheets.size > MAX_SHEETS) sheets.clear();
      sheets.set(css, new view.CSSStyleSheet());
      sheets.get(css).replaceSync(css);
    }
    return sheets.get(css);
  });
}
