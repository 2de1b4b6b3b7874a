import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { marked } from "marked";
import { ROOT } from "../browser/support/index.js";

function parse(file) {
  const text = readFileSync(path.join(ROOT, file), "utf8");
  const page = { file, snippets: [], links: [], headings: [] };
  marked.walkTokens(marked.lexer(text), (token) => {
    if (token.type === "link" || token.type === "image") page.links.push(token.href);
    if (token.type === "heading") page.headings.push(token.text);
    if (token.type === "code") {
      const line = text.slice(0, text.indexOf(token.raw)).split("\n").length;
      page.snippets.push({ name: `${file}:${line}`, language: token.lang ?? "", code: token.text });
    }
  });
  return page;
}

/** The README and every page under docs/, with its snippets, links and headings. */
export const PAGES = ["README.md", ...readdirSync(path.join(ROOT, "docs")).map((name) => `docs/${name}`)]
  .filter((file) => file.endsWith(".md"))
  .map(parse);
