// A seeded random page, and what happens to it: a change, an animation and a scroll.
import { diceFor } from "./dice.js";
import { Markup } from "./markup.js";
import { hidesTint } from "./parts.js";

const WILD_SHARE = 0.55;

/** An animation that stands a third of the way along for minutes, while it runs. */
export const SLOW = { duration: 900_000, easing: "steps(3, jump-start)" };
export const SLOW_CSS = `${SLOW.duration}ms ${SLOW.easing}`;

const ORDINARY_MOTIONS = [
  ["opacity", "1", "0"],
  ["translate", "0 0", "60px 30px"],
  ["rotate", "0deg", "60deg"],
  ["scale", "1", "0.4"],
  ["transform", "none", "translateX(-45px) rotate(-30deg)"],
];
const WILD_MOTIONS = [
  ["opacity", "0", "1"],
  ["filter", "none", "invert(1) blur(3px)"],
  ["clip-path", "inset(0)", "inset(45% round 30px)"],
  ["border-radius", "0px", "120px"],
  ["background-color", "#0000", "#f00"],
  ["box-shadow", "0 0 #000", "0 0 0 90px #000"],
  ["margin-left", "0px", "75px"],
  ["width", "60px", "210px"],
  ["object-position", "0 0", "90px 60px"],
  ["visibility", "visible", "hidden"],
];

class Script {
  constructor(markup) {
    Object.assign(this, { markup, dice: markup.dice });
  }

  /** Ordinary pages move their cards and wrappers. */
  #target() {
    const { elements, wild } = this.markup;
    return this.dice.pick(elements.filter(({ role }) => wild || role === "card" || role === "wrapper"));
  }

  change() {
    const { markup, dice } = this;
    const { id, role } = this.#target();
    const declarations = markup.styleFor(role);
    const stage = markup.elements.find((element) => element.role === "stage");
    const media = markup.elements.find(({ role, tag }) => role === "backdrop" && /img|canvas/.test(tag));
    const when = (selector, action) => {
      markup.rules.push(`${selector} { ${declarations} }`);
      return action;
    };
    const kinds = {
      attribute: () => when(`#${id}[data-open]`, { type: "attribute", id, name: "data-open", value: "" }),
      class: () => when(`#${id}.open`, { type: "class", id, name: "open" }),
      theme: () => when(`.dark #${id}`, { type: "class", id: "root", name: "dark" }),
      style: () => ({ type: "style", id, declarations }),
      insertRule: () => ({ type: "rule", id, declarations }),
      hover: () => when(`:root:hover #${id}`),
      removal: () => ({ type: "remove", id }),
      insertion: () => ({
        type: "insert",
        id: stage.id,
        where: dice.pick(["afterbegin", "beforeend"]),
        html: markup[markup.wild ? dice.pick(["card", "sibling", "backdrop"]) : "card"](),
      }),
      picture: () =>
        media.tag === "img"
          ? { type: "attribute", id: media.id, name: "src", value: markup.picture() }
          : { type: "paint", id: media.id, picture: markup.picture() },
    };
    const kind = dice.weighted({
      attribute: 1,
      class: 1,
      theme: 1,
      style: 2,
      insertRule: 2,
      hover: 1,
      insertion: 2,
      removal: role === "stage" ? 0 : 1,
      picture: media ? 1 : 0,
    });
    const action = kinds[kind]();
    return { name: `after a change (${kind})`, ...(action ? { actions: [action] } : { hover: "root" }) };
  }

  /** The step that starts an animation, and one that moves it on. */
  animation() {
    const { markup, dice } = this;
    const { id } = this.#target();
    const [property, from, to] = dice.pick([...ORDINARY_MOTIONS, ...(markup.wild ? WILD_MOTIONS : [])]);
    const onClass = (declarations) => {
      markup.rules.push(`#${id}.moving { ${declarations} }`);
      return { type: "class", id, name: "moving" };
    };
    const keyframes = (animation) => {
      markup.rules.push(`@keyframes motion { from { ${property}: ${from} } to { ${property}: ${to} } }`);
      return onClass(`animation: motion ${animation}`);
    };
    const camelCase = property.replace(/-./g, (match) => match[1].toUpperCase());
    const animate = (timing) => ({ type: "animate", id, keyframes: { [camelCase]: [from, to] }, timing });
    const kinds = {
      transition: () => onClass(`transition: ${property} ${SLOW_CSS}; ${property}: ${to}`),
      keyframes: () => keyframes(`${SLOW_CSS} ${dice.pick(["", "infinite"])}`),
      "animate()": () => animate(SLOW),
      paused: () => keyframes("10s -4s linear paused"),
      finished: () => keyframes("1ms 0.5 linear both"),
      "finished animate()": () => animate({ duration: 1, iterations: 0.5, fill: "forwards" }),
      "scroll-driven": () =>
        keyframes("linear both; animation-timeline: scroll(root); animation-range: 0 100px"),
    };
    const running = { transition: 3, keyframes: 2, "animate()": 3 };
    const kind = dice.weighted({
      ...running,
      paused: 1,
      finished: 1,
      "finished animate()": 1,
      "scroll-driven": 2,
    });
    return {
      start: { name: `in an animation (${kind} of ${property})`, actions: [kinds[kind]()] },
      advance: kind in running ? [{ type: "advance", id, time: SLOW.duration / 2 }] : [],
      untinted: hidesTint(property) ? [id] : [],
    };
  }

  scroll() {
    return this.markup.scrollers.map((id) => ({
      type: "scroll",
      id,
      left: 0,
      top: this.dice.between(15, 70),
    }));
  }
}

export function randomPage(seed) {
  const dice = diceFor(seed);
  const markup = new Markup(dice, dice.chance(WILD_SHARE));
  const html = markup.body();
  const script = new Script(markup);
  const change = script.change();
  const { start, advance, untinted } = script.animation();

  const styles = [
    ...markup.rules,
    ...(change.actions ?? []).map(({ id, declarations }) => `#${id} ${declarations}`),
  ];
  // A card's content would blend with the twin's tint, which is a background.
  const blends = styles.some((style) => style.includes("mix-blend-mode"));
  for (const { id } of markup.elements) {
    const hides = (style) => new RegExp(`#${id}[ .[]`).test(style) && hidesTint(style);
    if (blends || styles.some(hides)) untinted.push(id);
  }
  const clearTints = untinted.map((id) => `#${id} { --frost-tint: transparent }`);
  return {
    name: `seed ${seed}`,
    css: ["", ...markup.rules, ...clearTints].join("\n"),
    html,
    steps: [change, start, { name: "after a scroll", actions: [...advance, ...script.scroll()] }],
  };
}
