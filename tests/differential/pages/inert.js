// The computed properties that cannot make glass differ from its twin, by reason. The others are in samples.js.
import { each, eachSide } from "./samples.js";

const REASONS = {
  "They time other properties, whose values are sampled. Random pages run animations of every kind.": `
    ${each("animation-*", "composition delay direction duration fill-mode iteration-count name play-state")}
    ${each("animation-*", "range-start range-end timeline timing-function trigger")}
    ${each("transition-*", "behavior delay duration property timing-function")}
    ${each("timeline-trigger-*", "activation-range-start activation-range-end active-range-start active-range-end")}
    timeline-trigger-name timeline-trigger-source timeline-scope trigger-scope interpolate-size overlay
    scroll-timeline-axis scroll-timeline-name view-timeline-axis view-timeline-inset view-timeline-name`,

  "They only give names for other rules to use.": `
    anchor-name anchor-scope container-name counter-increment counter-reset counter-set quotes
    view-transition-class view-transition-group view-transition-scope`,

  "They govern input, selection or speech, and paint nothing.": `
    app-region window-drag cursor interactivity interest-delay-start interest-delay-end pointer-events
    reading-flow reading-order speak touch-action user-select -webkit-user-drag -webkit-user-modify`,

  "They choose where a scroll ends. Random pages are compared after scrolls.": `
    ${eachSide("scroll-margin-*")} ${eachSide("scroll-padding-*")} ${each("overscroll-behavior-*", "x y block inline")}
    ${each("scroll-*", "axis-lock behavior initial-target marker-group snap-align snap-stop snap-type target-group")}
    overflow-anchor`,

  "They style the inside of a control or frame, which counts as painted whatever it shows.": `
    accent-color caret-animation caret-color caret-shape field-sizing frame-sizing -webkit-tap-highlight-color`,

  "They apply only inside SVG or MathML, which counts as painted whatever it shows.": `
    alignment-baseline buffered-rendering clip-rule color-interpolation color-interpolation-filters color-rendering
    cx cy d r rx ry x y dominant-baseline fill fill-opacity fill-rule flood-color flood-opacity lighting-color
    marker-start marker-mid marker-end mask-type paint-order shape-rendering stop-color stop-opacity stroke
    ${each("stroke-*", "dasharray dashoffset linecap linejoin miterlimit opacity width")} text-anchor vector-effect
    math-depth math-shift math-style`,

  "They choose glyphs and break lines. The text stays within its boxes, whose size and place are sampled.": `
    ${each("font-*", "family feature-settings kerning language-override optical-sizing palette size-adjust stretch")}
    ${each("font-*", "style synthesis-small-caps synthesis-style synthesis-weight variant variation-settings weight")}
    ${each("font-variant-*", "alternates caps east-asian emoji ligatures numeric position")}
    ${each("text-*", "autospace box-edge box-trim combine-upright fit justify orientation overflow rendering")}
    ${each("text-*", "size-adjust spacing-trim transform wrap-style")}
    ${each("-webkit-*", "font-smoothing line-break locale rtl-ordering ruby-position")}
    ${each("-webkit-text-*", "combine decorations-in-effect orientation security")}
    baseline-source hyphenate-character hyphenate-limit-chars hyphens line-break overflow-wrap ruby-align
    ruby-overhang ruby-position tab-size unicode-bidi white-space-collapse word-break`,

  "They apply only in print or under forced colours, where cards are opaque.": `
    forced-color-adjust print-color-adjust`,
};

export const INERT = Object.values(REASONS).flatMap((names) => names.trim().split(/\s+/));
