// The value of each `--frost-*` property that the page has not set, as CSS text. `bump` and `stain` belong to
// the preset alone.

const plain = {
  blur: "16px",
  "blur-end": "auto",
  "blur-angle": "180deg",
  tint: "transparent",
  saturation: "1",
  grain: "0",
  bevel: "0px",
  refraction: "0px",
  dispersion: "0",
  highlight: "0",
  shadow: "0",
  contrast: "1",
  /** Largest displacement by the normal map, in CSS pixels. */
  bump: 0,
  /** How much of the tint image is multiplied in. */
  stain: 0,
};

export type Preset = typeof plain;

const readable = { ...plain, shadow: "0.4", contrast: "4.5" };

/** The first is the default. */
export const PRESETS = {
  frosted: {
    ...readable,
    blur: "20px",
    tint: "rgb(255 255 255 / 0.1)",
    saturation: "1.4",
    grain: "0.12",
    bevel: "10px",
    refraction: "14px",
    highlight: "0.7",
  },
  plain,
  liquid: {
    ...readable,
    blur: "4px",
    tint: "rgb(255 255 255 / 0.05)",
    saturation: "1.2",
    bevel: "20px",
    refraction: "48px",
    highlight: "0.9",
  },
  stained: {
    ...readable,
    blur: "4px",
    tint: "rgb(255 255 255 / 0.06)",
    bevel: "6px",
    refraction: "6px",
    highlight: "0.5",
    bump: 10,
    stain: 1,
  },
} satisfies Record<string, Preset>;

export type PresetName = keyof typeof PRESETS;
