import { create } from "../../dom/nodes";
import { find, findAll } from "../find";
import { copyText } from "./clipboard";
import { DEFAULT_LOOK, declarations, type Look, watchLook } from "./look";
import { confirmDone, reportProblem } from "./notice";

function embedCode(look: Look): string {
  const preset = look.preset === DEFAULT_LOOK.preset ? "" : ` preset="${look.preset}"`;
  const style = [["width", "16rem"], ["margin", "auto"], ["border-radius", "28px"], ...declarations(look)];
  return `<script type="module" src="frostpane.js"></script>

<frost-stage style="display: grid; height: 480px">
  <img slot="backdrop" src="your-photo.jpg" alt="">
  <frost-card movable ink="auto"${preset} style="
${style.map(([name, value]) => `    ${name}: ${value};`).join("\n")}
  ">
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

export function setUpEmbedCode(stage: HTMLElement): void {
  const snippet = find("#snippet");
  watchLook(stage, (look) => snippet.replaceChildren(...highlight(embedCode(look))));

  for (const button of findAll("[data-copy-embed]")) {
    button.addEventListener("click", async () => {
      if (await copyText(snippet.textContent))
        return confirmDone("Embed code copied, with your glass in it.");
      snippet.scrollIntoView({ block: "center" });
      getSelection()?.selectAllChildren(snippet);
      reportProblem("The browser refused to copy. The code is selected, for you to copy.");
    });
  }
}
