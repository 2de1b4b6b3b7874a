const sheets = new Map<string, CSSStyleSheet>();
const MAX_SHEETS = 256;

/** One sheet for each text. A constructed sheet needs nothing from a content security policy. */
export function sheetOf(css: string): CSSStyleSheet {
  let sheet = sheets.get(css);
  if (!sheet) {
    if (sheets.size > MAX_SHEETS) sheets.clear();
    sheet = new CSSStyleSheet();
    sheet.replaceSync(css);
    sheets.set(css, sheet);
  }
  return sheet;
}
