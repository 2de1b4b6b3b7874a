// Sample values of every CSS property that can change a picture. The others are in inert.js.

const FADE = "linear-gradient(90deg, #000 30%, #0000)";
const RAINBOW = "linear-gradient(#f00c, #00f6)";
const SIDES = "top right bottom left";
const FLOW_SIDES = "block-start block-end inline-start inline-end";
const CORNERS = "top-left top-right bottom-right bottom-left start-start start-end end-start end-end";

/** `each("a-*-b", "x y")` is "a-x-b a-y-b". */
export const each = (pattern, parts) => parts.replace(/\S+/g, (part) => pattern.replace("*", part));
export const eachSide = (pattern) => each(pattern, `${SIDES} ${FLOW_SIDES}`);

// A row is the properties, their values, and the declarations without which they would show nothing.

const EFFECTS = [
  ["opacity", ["0", "0.35", "0.7"]],
  [
    "filter",
    ["invert(1)", "blur(2px)", "brightness(0.5)", "drop-shadow(8px 8px 0 #f0f)", "hue-rotate(120deg)"],
  ],
  ["backdrop-filter", ["invert(1)", "blur(4px)"]],
  ["mix-blend-mode", ["multiply", "difference", "screen"]],
  ["isolation", ["isolate", "auto"]],
  ["visibility", ["hidden", "collapse"]],
  ["display", ["none", "contents", "flex", "grid", "inline-block", "list-item", "table"]],
  ["content-visibility", ["hidden", "auto"]],
  ["will-change", ["opacity", "transform", "filter"]],
  ["view-transition-name", ["sample"]],
  ["z-index", ["-1", "3"]],
  ["position", ["fixed", "sticky", "static", "relative", "absolute"]],
  ["-webkit-box-reflect", ["below -20px", "right 2px"]],
];

const CLIPS = [
  [each("overflow-*", "x y block inline"), ["hidden", "clip", "scroll"]],
  ["overflow-clip-margin", ["14px", "content-box"], "overflow: clip; border-radius: 30px"],
  ["contain", ["paint", "strict", "layout"]],
  ["clip", ["rect(10px, 90px, 50px, 20px)"], "position: absolute"],
  ["clip-path", ["circle(40%)", "inset(12px round 20px)", "polygon(0 0, 100% 20%, 60% 100%)"]],
  [each("border-*-radius", CORNERS), ["70px", "60% 30%"], "overflow: hidden"],
  [each("corner-*-shape", CORNERS), ["bevel", "scoop", "squircle"], "border-radius: 36px; overflow: clip"],
  ["border-shape", ["circle(45%)"], "overflow: clip"],
  ["mask-image", [FADE, "radial-gradient(#000 40%, #0000 60%)"]],
  ["mask-clip mask-origin", ["content-box"], `mask-image: ${FADE}`],
  ["mask-composite", ["exclude"], `mask-image: ${FADE}, ${RAINBOW}`],
  ["mask-mode", ["luminance"], `mask-image: ${RAINBOW}`],
  ["mask-position -webkit-mask-position-x -webkit-mask-position-y", ["30px"], `mask-image: ${FADE}`],
  ["mask-repeat", ["no-repeat"], `mask-image: ${FADE}; mask-size: 60% 60%`],
  ["mask-size", ["30px"], `mask-image: ${FADE}`],
  ["-webkit-mask-box-image -webkit-mask-box-image-source", [FADE]],
  [
    each("-webkit-mask-box-image-*", "outset slice width"),
    ["9"],
    `-webkit-mask-box-image: ${FADE} 20 / 20px`,
  ],
  ["-webkit-mask-box-image-repeat", ["round"], `-webkit-mask-box-image: ${FADE} 20 / 20px`],
];

const TRANSFORMS = [
  [
    "transform",
    ["skewX(20deg)", "scaleX(-1)", "perspective(100px) rotateY(70deg)", "rotateX(50deg)", "scale(0)"],
  ],
  ["translate", ["24px -14px", "0 0 30px", "-40% 10.5px"]],
  ["rotate", ["45deg", "180deg", "y 40deg"]],
  ["scale", ["0.6", "1.5", "1.4 0.7"]],
  ["zoom", ["0.7", "1.4"]],
  ["transform-origin", ["0 0"], "rotate: 15deg"],
  ["transform-box", ["content-box"], "rotate: 15deg; transform-origin: 0 0"],
  ["transform-style", ["preserve-3d"], "rotate: y 30deg"],
  ["backface-visibility", ["hidden"], "rotate: y 160deg"],
  ["perspective", ["120px"]],
  ["perspective-origin", ["0 0"], "perspective: 120px"],
  ["offset-path", ['path("M 90 60 L 150 90")']],
  ["offset-anchor offset-distance offset-position", ["30%"], "offset-path: ray(100deg)"],
  ["offset-rotate", ["25deg"], 'offset-path: path("M 90 60 L 150 90")'],
];

const IMAGE = `background-image: ${RAINBOW}; background-size: 70px 50px`;
const BORDER = "border: 6px solid #0a08";
const BORDER_IMAGE = `${BORDER}; border-image: ${RAINBOW} 9`;
const PAINTS = [
  ["background-color", ["#fff", "#0008"]],
  ["background-image", [RAINBOW, "url(holes.png)"]],
  ["background-attachment", ["fixed", "local"], IMAGE],
  ["background-blend-mode", ["difference"], `${IMAGE}; background-color: #0c0`],
  ["background-clip", ["content-box", "text"], IMAGE],
  ["background-origin", ["content-box"], IMAGE],
  ["background-position background-size", ["33px 21px"], IMAGE],
  ["background-repeat", ["no-repeat", "space"], IMAGE],
  [eachSide("border-*-color"), ["#f00"], "border: 6px solid transparent"],
  [eachSide("border-*-style"), ["dashed"], "border-width: 6px; border-color: #000"],
  [eachSide("border-*-width"), ["14px"], "border: 0 solid #0008"],
  ["border-image-source -webkit-border-image", [RAINBOW], "border: 8px solid transparent"],
  [each("border-image-*", "outset slice width"), ["4"], BORDER_IMAGE],
  ["border-image-repeat", ["round"], BORDER_IMAGE],
  ["box-shadow", ["0 0 0 40px #000a", "60px 30px 4px #f00", "inset 0 0 0 20px #00fa"]],
  ["outline-style", ["solid", "auto"], "outline-width: 8px; outline-color: #000"],
  ["outline-color", ["#f00"], "outline: 8px solid transparent"],
  ["outline-offset outline-width", ["24px"], "outline: 5px solid #000"],
  ["color -webkit-text-fill-color", ["#f00"]],
  ["color-scheme", ["dark"], "background-color: Canvas"],
  ["text-shadow", ["30px 20px #000"]],
  ["content", ["url(c.png)"], "object-fit: none"],
  ["appearance", ["auto"]],
  ["resize", ["both"], "overflow: hidden"],
  ["scrollbar-color", ["#f00 #00f"], "overflow: scroll"],
  ["scrollbar-gutter", ["stable both-edges"], "overflow: auto"],
  ["scrollbar-width", ["thin"], "overflow: scroll"],
  ["list-style-image", [RAINBOW], "display: list-item"],
  ["list-style-position", ["inside"], "display: list-item"],
  ["list-style-type", ["square"], "display: list-item"],
  ["object-fit", ["contain", "none", "fill", "scale-down"], "width: 70%"],
  ["object-position", ["30px -20px"]],
  ["object-view-box", ["inset(20% 10%)"]],
  ["image-rendering", ["pixelated"], "scale: 3"],
  ["image-orientation", ["none"]],
  ["dynamic-range-limit", ["standard"]],
];

const FLEX = "display: flex; flex-wrap: wrap";
const GRID = "display: grid; grid-template: 1fr 1fr / 1fr 1fr; gap: 8px";
const RULES = `${GRID}; column-rule: 6px solid #000; row-rule: 6px solid #000`;
const eachRule = (parts) => `${each("column-rule-*", parts)} ${each("row-rule-*", parts)}`;
const LAYOUT = [
  [`${SIDES} ${each("inset-*", FLOW_SIDES)} ${eachSide("margin-*")} ${eachSide("padding-*")}`, ["23px"]],
  [`${each("*", "width height")} ${each("*-size", "block inline")}`, ["70px"]],
  [each("max-*", "width height block-size inline-size"), ["50px"]],
  [each("min-*", "width height block-size inline-size"), ["250px"]],
  [each("contain-intrinsic-*", "size width height block-size inline-size"), ["60px"], "contain: size"],
  ["aspect-ratio", ["1"], "width: auto"],
  ["box-sizing", ["content-box", "border-box"], "padding: 9px"],
  ["container-type", ["size"]],
  ["float", ["right"]],
  ["clear", ["both"]],
  ["margin-trim", ["block"]],
  ["shape-outside", ["circle(30%)"], "float: left"],
  ["shape-margin", ["9px"], "float: left; shape-outside: circle(30%)"],
  ["shape-image-threshold", ["0.5"], `float: left; shape-outside: ${FADE}`],
  [`${each("align-*", "content items self")} ${each("justify-*", "content items self")}`, ["end"], GRID],
  ["flex-basis column-gap row-gap", ["30px"], FLEX],
  ["flex-grow flex-shrink flex-line-count order", ["2"], FLEX],
  ["flex-direction", ["row-reverse"], FLEX],
  ["flex-wrap", ["wrap-reverse"], FLEX],
  [each("grid-*", "auto-columns auto-rows template-columns template-rows"), ["50px"], GRID],
  [each("grid-*", "column-start column-end row-start row-end"), ["2"], GRID],
  ["grid-auto-flow", ["column"], GRID],
  ["grid-template-areas", ['"a b c"'], GRID],
  ["column-count", ["2"]],
  ["column-width column-height", ["40px"], "column-count: 2"],
  ["column-fill", ["auto"], "column-count: 2"],
  ["column-span", ["all"]],
  ["column-wrap", ["wrap"], "column-count: 2; column-height: 30px"],
  ["break-before break-after break-inside", ["avoid"], "column-count: 2"],
  ["orphans widows", ["1"], "column-count: 2"],
  ["box-decoration-break -webkit-box-decoration-break", ["clone"], "column-count: 2"],
  [eachRule("color"), ["#f00"], RULES],
  [eachRule("style"), ["dotted"], RULES],
  [eachRule("width inset-cap-start inset-cap-end inset-junction-start inset-junction-end"), ["12px"], RULES],
  [eachRule("break"), ["intersection"], RULES],
  [eachRule("visibility-items"), ["between"], RULES],
  ["rule-overlap", ["column-over-row"], RULES],
  ["border-collapse", ["collapse"], `display: table; ${BORDER}`],
  [each("-webkit-border-*-spacing", "horizontal vertical"), ["12px"], "display: table"],
  ["table-layout", ["fixed"], "display: table"],
  ["caption-side", ["bottom"], "display: table-caption"],
  ["empty-cells", ["hide"], `display: table-cell; ${BORDER}`],
  ["-webkit-box-align -webkit-box-pack", ["end"], "display: -webkit-box"],
  ["-webkit-box-flex -webkit-box-ordinal-group -webkit-line-clamp", ["2"], "display: -webkit-box"],
  ["-webkit-box-direction", ["reverse"], "display: -webkit-box"],
  ["-webkit-box-orient", ["vertical"], "display: -webkit-box"],
  ["direction", ["rtl"]],
  ["writing-mode -webkit-writing-mode", ["vertical-rl"]],
  ["position-area", ["center"], "position: fixed; position-anchor: --stage"],
  ["position-anchor", ["--stage"], "position: fixed; top: anchor(center)"],
  ["position-try-fallbacks", ["flip-inline"], "position: fixed; left: 200px"],
  ["position-try-order", ["most-width"], "position: fixed; position-try-fallbacks: flip-inline"],
  ["position-visibility", ["no-overflow"], "position: absolute; left: 170px"],
];

const UNDERLINE = "text-decoration: underline 4px #000";
const EMPHASIS = "text-emphasis: dot #000";
const TEXT = [
  ["font-size line-height letter-spacing word-spacing text-indent vertical-align baseline-shift", ["26px"]],
  ["text-align text-align-last", ["right"]],
  ["text-decoration", ["line-through 6px #000"]],
  ["text-decoration-color", ["#f00"], "text-decoration: underline 6px transparent"],
  ["text-decoration-line", ["overline"], UNDERLINE],
  ["text-decoration-style", ["wavy"], UNDERLINE],
  ["text-decoration-skip-ink", ["none"], UNDERLINE],
  ["text-decoration-thickness text-underline-offset", ["20px"], UNDERLINE],
  ["text-underline-position", ["under"], UNDERLINE],
  ["text-emphasis-color", ["#f00"], EMPHASIS],
  ["text-emphasis-style", ["triangle"], EMPHASIS],
  ["text-emphasis-position", ["under left"], EMPHASIS],
  ["-webkit-text-stroke-color", ["#000"], "-webkit-text-stroke-width: 3px"],
  ["-webkit-text-stroke-width", ["3px"], "-webkit-text-stroke-color: #000"],
  ["text-wrap-mode", ["nowrap"]],
  ["initial-letter", ["3"]],
];

function samplesOf(rows) {
  return rows.flatMap(([properties, values, context]) =>
    properties.split(" ").flatMap((property) =>
      values.map((value) => ({
        property,
        value,
        declarations: `${context ? `${context}; ` : ""}${property}: ${value};`,
      })),
    ),
  );
}

/** Each kind is a list of rows, and each row a list of samples, so that a family of longhands counts as one. */
export const KINDS = Object.fromEntries(
  Object.entries({ EFFECTS, CLIPS, TRANSFORMS, PAINTS, LAYOUT, TEXT }).map(([kind, rows]) => [
    kind,
    rows.map((row) => samplesOf([row])),
  ]),
);

export const SAMPLES = Object.values(KINDS).flat(2);

/** A card's `backdrop-filter` is its glass, so the page has none of its own to compare. */
export const suitsCard = (declarations) => !declarations.includes("backdrop-filter");
