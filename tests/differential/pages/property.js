import { hidesTint, tintOf } from "./parts.js";
import { suitsCard } from "./samples.js";

const TARGETS = ["card", "wrapper", "stage", "backdrop", "sibling"];

/**
 * A page on which one sample passes from element to element. The sibling paints nothing until the sample makes it,
 * and has a card of its own, so that it does not keep WebGL from the other.
 */
export function propertyPage({ property, value, declarations }) {
  const targets = TARGETS.filter((id) => id !== "card" || suitsCard(declarations));
  const toggle = (id) => ({ type: "class", id, name: "sample" });
  return {
    name: `${property}: ${value}`,
    css: `
#stage { height: 150px; anchor-name: --stage; --frost-blur: 3px; --frost-tint: ${tintOf("255 0 255")} }
#wrapper { position: absolute; left: 14px; top: 20px; width: 100px; height: 90px }
#card { margin: -6px 0 0 8px; width: 70px; height: 70px; ${hidesTint(declarations) ? "--frost-tint: transparent" : ""} }
#sibling { position: absolute; left: 150px; top: 40px; width: 50px; height: 50px; color: transparent }
#other { position: absolute; left: 132px; top: 26px; width: 64px; height: 70px }
#root .sample.sample:is(${targets.map((id) => `#${id}`)}) { ${declarations} }`,
    html: `<frost-stage id="stage"><img id="backdrop" slot="backdrop" src="a.png" alt="">
<div id="sibling">${/text|^color$/.test(property) ? "Some words" : ""}</div>
<div id="wrapper"><frost-card id="card" preset="plain">Frost</frost-card></div>
<frost-card id="other" preset="plain"></frost-card></frost-stage>`,
    steps: targets.map((id, i) => ({
      name: `on the ${id}`,
      actions: [...targets.slice(Math.max(0, i - 1), i), id].map(toggle),
    })),
  };
}
