// Draws the elements of a random page.
import { tintOf } from "./parts.js";
import { KINDS, suitsCard } from "./samples.js";

const OPAQUE_PICTURES = ["a.png", "b.png", "c.png"];
const TINTS = ["255 0 255", "0 255 0", "0 0 0", "255 255 255", "255 220 0"];
const KIND_WEIGHTS = { EFFECTS: 6, CLIPS: 5, TRANSFORMS: 4, PAINTS: 5, LAYOUT: 2, TEXT: 1 };
const FILL = "position: absolute; inset: 0; width: 100%; height: 100%;";

/** Styles of everyday pages, which WebGL should keep drawing. */
const ORDINARY = {
  card: [
    "translate: 14px -9px;",
    "rotate: 12deg;",
    "scale: 1.2;",
    "opacity: 0.7;",
    "transform: perspective(400px) rotateY(20deg);",
    "border-radius: 30px 4px;",
    "border-radius: 50%;",
    "border: 2px solid #fff8;",
    "z-index: 2;",
    "overflow: hidden;",
  ],
  wrapper: ["translate: -12px 8px;", "rotate: -8deg;", "scale: 0.85;", "opacity: 0.6;", "overflow: hidden;"],
  stage: ["border-radius: 24px;", "overflow: hidden;", "margin: 8px 12px;", "background-color: #246;"],
  backdrop: ["object-position: 20% 80%;", "object-fit: fill;"],
  sibling: ["translate: 30px 10px;", "color: #c00;"],
};

/** A page in the making. A `wild` one draws from every sample, and any other from ordinary styles. */
export class Markup {
  /** Each has an `id`, a `role` (a key of `ORDINARY`) and a `tag`. */
  elements = [];
  rules = [];
  scrollers = ["root"];

  constructor(dice, wild) {
    Object.assign(this, { dice, wild });
  }

  styleFor(role) {
    const { chance, pick, weighted } = this.dice;
    if (!this.wild || chance(0.2)) return pick(ORDINARY[role]);
    const { declarations } = pick(pick(KINDS[weighted(KIND_WEIGHTS)]));
    return role !== "card" || suitsCard(declarations) ? declarations : "";
  }

  #element(role, tag, style, { attributes = "", content = () => "" } = {}) {
    const id = `${role}${this.elements.length}`;
    this.elements.push({ id, role, tag });
    const styled = this.dice.chance(role === "card" || role === "wrapper" ? 0.45 : 0.2);
    this.rules.push(`#${id} { ${style} ${styled ? this.styleFor(role) : ""} }`);
    if (this.wild && !/img|canvas|video/.test(tag) && this.dice.chance(0.1)) {
      const paint = `content: "Aa"; background: #e218; ${this.#place()} ${this.styleFor("sibling")}`;
      this.rules.push(`#${id}::${this.dice.pick(["before", "after"])} { ${paint} }`);
    }
    const start = `<${tag} id="${id}" ${attributes}>`;
    return tag === "img" ? start : `${start}${content(id)}</${tag}>\n`;
  }

  #size(least = 44) {
    return `width: ${this.dice.between(least, least + 60)}px; height: ${this.dice.between(least, least + 30)}px;`;
  }

  #place(least) {
    const { between } = this.dice;
    return `position: absolute; left: ${between(4, 130)}px; top: ${between(4, 70)}px; ${this.#size(least)}`;
  }

  picture() {
    return this.wild && this.dice.chance(0.15) ? "holes.png" : this.dice.pick(OPAQUE_PICTURES);
  }

  #media(role, style, slot = "") {
    const tag = this.dice.weighted({ img: 14, canvas: 4, video: 1 });
    const source = {
      img: `src="${this.picture()}" alt=""`,
      canvas: `data-picture="${this.picture()}" width="240" height="160"`,
      video: `data-picture="${this.dice.pick(OPAQUE_PICTURES)}" muted`,
    }[tag];
    return this.#element(role, tag, style, { attributes: `${slot} ${source}` });
  }

  backdrop() {
    const slot = 'slot="backdrop"';
    const wrap = (style, content) => this.#element("backdrop", "div", style, { attributes: slot, content });
    const twice = (make) => make() + make();
    const slide = (style) =>
      this.#element("backdrop", "div", style, {
        content: () => this.#media("backdrop", "width: 100%; height: 100%;"),
      });
    const kinds = {
      bare: () => this.#media("backdrop", "", slot),
      wrapped: () => wrap("", () => this.#media("backdrop", "")),
      several: () => twice(kinds.bare),
      fixed: () => this.#media("backdrop", "position: fixed;", slot),
      marked: () => wrap("", () => this.#media("backdrop", "") + this.sibling()),
      slides: () => wrap("", () => twice(() => slide(FILL))),
      track: () =>
        wrap(`display: flex; translate: ${this.dice.pick([0, -40, -100])}%;`, () =>
          twice(() => slide("flex: 0 0 100%;")),
        ),
      scroller: () =>
        wrap("overflow: auto; scrollbar-width: none;", (id) => {
          this.scrollers.push(id);
          return twice(() =>
            this.#media("backdrop", "position: static; display: block; width: 100%; height: 100%;"),
          );
        }),
      painted: () => wrap("background: repeating-linear-gradient(45deg, #f40 0 8px, #04f 0 16px);"),
    };
    const unusual = { several: 2, fixed: 1, marked: 1, slides: 1, track: 1, scroller: 1, painted: 1 };
    return kinds[this.dice.weighted({ bare: 10, wrapped: 3, ...(this.wild && unusual) })]();
  }

  sibling() {
    const { pick } = this.dice;
    const box = (tag, style, text = "") =>
      this.#element("sibling", tag, this.#place(24) + style, { content: () => text });
    return pick([
      () => box("div", "font-weight: bold;", "Words beneath the glass"),
      () => box("div", `background: ${pick(["#fff", "#0009", "#fc0"])};`, "Text"),
      () => box("div", ""),
      () => box("button", "", "Press"),
      () => box("svg", "", '<circle cx="20" cy="20" r="18" fill="#0cf"></circle>'),
      () => this.#media("sibling", `${this.#place(24)} object-fit: none;`),
      () => this.#element("sibling", "p", "margin: 20px;", { content: () => "A line of text in the flow" }),
    ])();
  }

  card(depth = 0, layout = this.#place()) {
    const { pick, chance, weighted } = this.dice;
    const contents = {
      nothing: () => "",
      text: () => "Frost",
      box: () => this.sibling(),
      fixed: () =>
        this.#element(
          "sibling",
          "div",
          "position: fixed; left: 9px; top: 9px; padding: 7px; background: #00f;",
        ),
      card: () => this.card(depth + 1, `margin: -6px; ${this.#size(30)}`),
    };
    const content = weighted({
      nothing: 5,
      text: 4,
      ...(this.wild && { box: 1, fixed: 1, card: depth < 2 ? 1 : 0 }),
    });
    // A nested `div` would blur its parent's tint, and lay it on a second time.
    const tint = content !== "card" && chance(0.9) ? tintOf(pick(TINTS)) : "transparent";
    const look = `--frost-blur: ${pick([2, 2, 2.5, 2.5, 3, 3, 3, 6])}px; --frost-tint: ${tint};`;
    return this.#element("card", "frost-card", `box-sizing: border-box; ${layout} ${look}`, {
      attributes: 'preset="plain"',
      content: contents[content],
    });
  }

  #wrapper(depth) {
    const wrap = (style, content) => this.#element("wrapper", "div", style, { content });
    const inFlow = (style) => this.card(depth, style);
    const kinds = {
      around: () => wrap(FILL, () => this.#group(depth + 1)),
      grid: () =>
        wrap(
          "display: grid; grid-template: 70px / 1fr 1fr; gap: 14px; padding: 20px 20px 0;",
          () => inFlow("") + inFlow(""),
        ),
      tight: () =>
        wrap(this.#place(60), () => (this.dice.chance(0.3) ? wrap("height: 100%;", filling) : filling())),
      scroller: () =>
        wrap(`${this.#place(80)} overflow: auto;`, (id) => {
          this.scrollers.push(id);
          return inFlow("height: 70px; margin: 8px;") + inFlow("height: 70px; margin: 8px;");
        }),
      sticky: () =>
        inFlow(`position: ${this.dice.pick(["sticky", "fixed"])}; top: 6px; left: 20px; ${this.#size()}`),
    };
    const filling = () => inFlow("height: 100%; border-radius: 0;");
    return kinds[
      this.dice.weighted({ around: 3, grid: 2, tight: 4, ...(this.wild && { scroller: 1, sticky: 1 }) })
    ]();
  }

  #group(depth) {
    const sibling = () => (this.dice.chance(this.wild ? 0.25 : 0.03) ? this.sibling() : "");
    return (
      sibling() + (depth < 2 && this.dice.chance(0.6) ? this.#wrapper(depth) : this.card(depth)) + sibling()
    );
  }

  /** The body, which is tall enough to scroll. */
  body() {
    const { between, chance } = this.dice;
    const another = () => (this.wild ? this.#group(1) : this.card());
    const content = () => this.backdrop() + this.#group(0) + (chance(0.35) ? another() : "");
    const stage = () => this.#element("stage", "frost-stage", `height: ${between(150, 220)}px;`, { content });
    const beneath = this.wild && chance(0.1) ? this.sibling() : "";
    const whole = chance(0.15) ? this.#element("wrapper", "div", "", { content: stage }) : stage();
    return `${beneath}${whole}<div style="height: 200px"></div>`;
  }
}
