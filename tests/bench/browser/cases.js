// What can be measured, and the tables that the measurements fill.

export const PRESETS = ["plain", "frosted", "liquid"];
export const PEERS = ["three", "pixi", "liquidglass"];
export const CONTENDERS = ["css", ...PRESETS, ...PEERS];
const CLOSE_RIVALS = ["css", "plain", "frosted"];

/** CSS pixels, and device pixels to each. */
export const SIZES = {
  phone: { width: 390, height: 844, scale: 3 },
  "1080p": { width: 1920, height: 1080, scale: 1 },
  "4k": { width: 1920, height: 1080, scale: 2 },
  odd: { width: 901, height: 801, scale: 1 },
};

/** The allowed values of each field of a case. `cards` and `sigma` also take any number. */
export const CHOICES = {
  contender: CONTENDERS,
  backdrop: ["scene", "video", "canvas", "webgl", "image"],
  cards: [],
  sigma: ["mixed"],
  layout: ["grid", "pile", "sheet"],
  size: Object.keys(SIZES),
  activity: ["play", "drag", "drag-across", "scroll", "scroll-fixed", "resize", "start", "idle", "accuracy"],
};
export const FIELDS = Object.keys(CHOICES);

/** A GPU's load is reported in whole percent, which is too coarse at 1080p. */
export const usualCase = (device) => ({
  contender: "plain",
  backdrop: "scene",
  cards: 8,
  sigma: 24,
  layout: "grid",
  size: device === "gpu" ? "4k" : "1080p",
  activity: "play",
});

export const idOf = (one) => FIELDS.map((field) => one[field]).join("_");

/** Every combination of the fields that hold lists. */
export function combinations(fields) {
  return Object.entries(fields).reduce(
    (found, [field, values]) =>
      found.flatMap((one) => [values].flat().map((value) => ({ ...one, [field]: value }))),
    [{}],
  );
}

/** The same backdrop with no cards. A library cannot draw our scene, so its stand-in is its own baseline. */
export function baselineOf(one) {
  const standIn = one.backdrop === "scene" && PEERS.includes(one.contender);
  return { ...one, contender: standIn ? one.contender : "css", cards: 0, sigma: 24, layout: "grid" };
}

/** Table rows, each with the contenders that run it. */
const rows = (contenders, fields) => combinations(fields).map((row) => ({ row, contenders }));
const onImage = (contenders, fields) => rows(contenders, { backdrop: "image", ...fields });
const onSheet = (contenders, sigma) =>
  onImage(contenders, { activity: "accuracy", cards: 1, layout: "sheet", size: "odd", sigma });

export const SUITES = {
  scene: [...rows(CONTENDERS, { cards: [1, 8, 64] }), ...rows(["css", ...PRESETS, "three"], { cards: 1000 })],
  media: [
    ...rows(CONTENDERS, { backdrop: ["video", "canvas"], cards: [8, 64] }),
    ...rows(["css", "plain"], { backdrop: "video", cards: [1, 1000] }),
    ...rows(["css", "plain"], { backdrop: "webgl", cards: [8, 64] }),
  ],
  sigma: [
    ...rows(["css", "plain", ...PEERS], { sigma: [4, 100, "mixed"], cards: 8 }),
    ...rows(["css", "plain"], { sigma: [4, 100, "mixed"], cards: 64 }),
  ],
  piles: [
    ...rows([...CLOSE_RIVALS, ...PEERS], { layout: "pile", cards: 4 }),
    ...rows(CLOSE_RIVALS, { layout: "pile", cards: 64 }),
  ],
  sizes: rows(CLOSE_RIVALS, { size: ["phone", "1080p", "4k"], cards: [8, 64] }),
  activities: [
    ...onImage(CLOSE_RIVALS, { activity: "drag", cards: [1, 8, 1000] }),
    ...onImage([...CLOSE_RIVALS, ...PEERS], { activity: ["drag-across", "scroll", "resize"], cards: 8 }),
    ...onImage(CLOSE_RIVALS, { activity: "scroll-fixed", cards: 8 }),
  ],
  start: [
    ...onImage([...PRESETS, ...PEERS], { activity: "start" }),
    ...rows(["frosted"], { backdrop: "scene", activity: "start" }),
  ],
  idle: onImage(["css", "frosted", "liquidglass"], { activity: "idle" }),
  accuracy: [2, 4, 9, 24, 60, 100].flatMap((sigma) =>
    onSheet(["css", "plain", ...(sigma === 4 || sigma === 24 ? PEERS : [])], sigma),
  ),
};

export const casesOfSuite = (name) =>
  SUITES[name].flatMap(({ row, contenders }) => contenders.map((contender) => ({ ...row, contender })));
