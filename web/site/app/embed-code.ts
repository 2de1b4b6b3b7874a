import { create } from "../../dom/nodes";
import { find, findAll } from "../find";
import { confirmDone, reportProblem } from "../shared/notice";
import type { Backdrop } from "./backdrop";
import { copyText } from "./clipboard";
import { ATTRIBUTE_NAMES, DEFAULT_LOOK, declarations } from "./look";
import type { Shared } from "./share-link";
import { leftOut } from "./sharing";
import type { Work } from "./work";

/** It names this site's files in full, so that it works on any page. */
function embedCode({ backdrop, look }: Shared): string {
  const address = (file: string) => new URL(file, location.href).href;
  const isScene = backdrop === "scene";
  const attributes = ATTRIBUTE_NAMES.map((name) => (look[name] ? ` ${name}="${look[name]}"` : "")).join("");
  const picture = `  <img slot="backdrop" alt="" crossorigin\n    src="${address(`photos/${backdrop}.jpg`)}">\n`;
  const preset = look.preset === DEFAULT_LOOK.preset ? "" : ` preset="${look.preset}"`;
  const style = ["width: 16rem; margin: auto; border-radius: 28px", "color: white; font-family: system-ui"];
  style.push(...[...declarations(look)].map((declaration) => declaration.join(": ")));
  return `<script type="module" src="${address("frostpane.js")}"></script>

<frost-stage${isScene ? " scene" : ""}${attributes} style="
  display: grid; height: 480px; background: #1b1b7a">
${isScene ? "" : picture}  <frost-card movable${isScene ? "" : ' ink="auto"'}${preset} style="
    ${style.join(";\n    ")}">
    <h2>Ordinary HTML</h2>
    <button>That still works</button>
  </frost-card>
</frost-stage>`;
}

/** Tag names and quoted values in spans, and the rest as text. */
function highlight(code: string): (Node | string)[] {
  return code.split(/((?<=<\/?)[\w-]+|"[^"]*")/).map((text, index) => {
    if (index % 2 === 0) return text;
    const className = text.startsWith('"') ? "string" : "tag";
    return create("span", { className, textContent: text });
  });
}

export function setUpEmbedCode(work: Work, backdrop: Backdrop): void {
  const snippet = find("#snippet");
  work.watch(() => snippet.replaceChildren(...highlight(embedCode(work.read()))));

  for (const button of findAll("[data-copy-embed]")) {
    button.addEventListener("click", async () => {
      if (await copyText(snippet.textContent))
        return confirmDone(`Embed code copied, with your glass in it.${leftOut(backdrop)}`);
      snippet.scrollIntoView({ block: "center" });
      getSelection()?.selectAllChildren(snippet);
      reportProblem("The browser refused to copy. The code is selected, for you to copy.");
    });
  }
}
