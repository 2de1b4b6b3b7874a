// The project's performance targets. Each reads the cases that it needs through `get`, which throws
// `NotMeasured` for a case without a result. The default selection is every case that they read.
import { baselineOf, combinations, idOf, PEERS, SIZES, usualCase } from "./cases.js";
import { cardsOf, figure, NAMES } from "./report/format.js";

class NotMeasured extends Error {}

const atMost = (value, limit, text) => ({ met: value <= limit, text });

const whole = (get, one) => get(one).cost.median;
const glass = (get, one) => whole(get, one) - whole(get, baselineOf(get.complete(one)));

/** Holds if our cost is at most `share` of the rival's. */
function against(ours, theirs, share, rival = "css") {
  const times = Math.max(ours / theirs, theirs / ours);
  const ratio = `${times.toFixed(times < 10 ? 2 : 0)}× ${ours < theirs ? "lower" : "higher"}`;
  const text = `${figure(ours)} against ${figure(theirs)} for ${NAMES[rival]}`;
  return atMost(ours, theirs * share, ours > 0 && theirs > 0 ? `${ratio}: ${text}` : text);
}
const againstCss = (cost, one, share) => (get) =>
  against(cost(get, one), cost(get, { ...one, contender: "css" }), share);

function againstLibraries(get, one) {
  // The libraries draw a cheaper stand-in for the scene, so theirs is swapped for ours.
  const cost = (contender) => whole(get, baselineOf(get.complete(one))) + glass(get, { ...one, contender });
  const costs = PEERS.map((contender) => (get.failed({ ...one, contender }) ? Infinity : cost(contender)));
  const fastest = Math.min(...costs);
  if (fastest === Infinity) throw new NotMeasured();
  return against(cost("liquid"), fastest, 1 / 3, PEERS[costs.indexOf(fastest)]);
}

const each = (fields, make) => combinations(fields).map(make);
const stillImage = { backdrop: "image", contender: "frosted" };

const SPEED = [
  ...[
    ["plain", 8, 3],
    ["plain", 64, 8],
    ["frosted", 8, 2],
    ["frosted", 64, 4],
  ].map(([contender, cards, times]) => ({
    name: `Scene, \`${contender}\`, ${cardsOf(cards)}: glass cost`,
    goal: `${times}× below CSS`,
    judge: againstCss(glass, { contender, cards }, 1 / times),
  })),
  ...each({ contender: ["plain", "frosted"], cards: 1 }, (one) => ({
    name: `Scene, \`${one.contender}\`, 1 card: frame`,
    goal: "within 10% of CSS",
    judge: againstCss(whole, one, 1.1),
  })),
  ...each({ backdrop: ["video", "canvas"], cards: [8, 64] }, (one) => ({
    name: `${one.backdrop === "video" ? "Video" : "Canvas"}, \`plain\`, ${cardsOf(one.cards)}: frame`,
    goal: one.cards === 8 ? "no more than CSS" : "half of CSS",
    judge: againstCss(whole, one, one.cards === 8 ? 1 : 0.5),
  })),
  ...each({ backdrop: ["scene", "video"], cards: [8, 64] }, (one) => ({
    name: `${one.backdrop === "video" ? "Video" : "Scene"}, \`liquid\`, ${cardsOf(one.cards)}: frame`,
    goal: "3× below the fastest library",
    slow: one.backdrop === "video" || one.cards === 64,
    judge: (get) => againstLibraries(get, one),
  })),
  ...[
    ["drag", 1, ""],
    ["drag", 8, ""],
    ["drag-across", 8, ", across others"],
  ].map(([activity, cards, where]) => ({
    name: `Dragging 1 of ${cardsOf(cards)}${where}, \`frosted\`: frame`,
    goal: "within 2× of CSS",
    gpuOnly: true,
    judge: againstCss(whole, { ...stillImage, activity, cards }, 2),
  })),
  ...each({ contender: ["plain", "frosted"] }, (one) => ({
    name: `Scene, \`${one.contender}\`, 64 to 1,000 cards: frame`,
    goal: "grows by at most 50%",
    judge(get) {
      const [few, many] = [64, 1000].map((cards) => whole(get, { ...one, cards }));
      return atMost(
        many,
        1.5 * few,
        `${Math.round(100 * (many / few - 1))}%: ${figure(few)} to ${figure(many)}`,
      );
    },
  })),
  {
    name: "Dragging 1 of 1,000 cards: script",
    goal: "2 ms a frame",
    judge(get) {
      const { script } = get({ ...stillImage, activity: "drag", cards: 1000 });
      return atMost(script, 2, `${figure(script)} ms`);
    },
  },
  ...each({ backdrop: ["image", "scene"], contender: "frosted", activity: "start" }, (one) => ({
    name: `Script start to first glass, ${one.backdrop}`,
    goal: "100 ms, no task above 50 ms",
    gpuOnly: true,
    judge(get) {
      const { start, longestTask } = get(one);
      const task = longestTask ? `a task of ${figure(longestTask)} ms` : "no long task";
      return { met: start.median <= 100 && !longestTask, text: `${figure(start.median)} ms, ${task}` };
    },
  })),
];

const THRIFT = [
  {
    name: "Idle for a second",
    goal: "no draw, no callback",
    judge(get) {
      const { draws, callbacks } = get({ ...stillImage, activity: "idle" });
      return atMost(draws + callbacks, 0, `${draws} draws, ${callbacks} callbacks`);
    },
  },
  {
    name: "Dragging over a still image, no overlap",
    goal: "no blur pass",
    judge(get) {
      const { blurPasses } = get({ ...stillImage, contender: "plain", activity: "drag" });
      return atMost(blurPasses, 0, `${figure(blurPasses)} a frame`);
    },
  },
  {
    name: "Scene, 64 cards: GL objects made while running",
    goal: "none",
    judge(get) {
      const { glObjects } = get({ contender: "frosted", cards: 64 });
      return atMost(glObjects, 0, `${glObjects}`);
    },
  },
  {
    name: "Scene, 64 cards: grab and blur targets",
    goal: "1.5× an RGBA8 stage",
    judge(get) {
      const { width, height, scale } = SIZES[get.complete({}).size];
      const copies = get({ cards: 64 }).textureBytes / (4 * width * height * scale ** 2);
      return atMost(copies, 1.5, `${figure(copies)}×`);
    },
  },
  {
    name: "Memory of a pile of 64",
    goal: "2× a pile of 4",
    judge(get) {
      const [few, many] = [4, 64].map(
        (cards) => get({ contender: "frosted", layout: "pile", cards }).textureBytes,
      );
      return atMost(many, 2 * few, `${figure(many / few)}×`);
    },
  },
  {
    name: "`plain` against an exact Gaussian, σ 2–100",
    goal: "54 dB",
    judge(get) {
      const sheet = { backdrop: "image", activity: "accuracy", cards: 1, layout: "sheet", size: "odd" };
      const worst = Math.min(...[2, 4, 9, 24, 60, 100].map((sigma) => get({ ...sheet, sigma }).psnr));
      return { met: worst >= 54, text: `${figure(worst)} dB at worst` };
    },
  },
];

const targetsOn = (device) => [...SPEED, ...THRIFT].filter(({ gpuOnly }) => device === "gpu" || !gpuOnly);

function reader(device, find) {
  const complete = (one) => ({ ...usualCase(device), ...one });
  const get = (one) => {
    const result = find(complete(one));
    if (!result || result.error) throw new NotMeasured(result?.error);
    return result;
  };
  return Object.assign(get, { complete, failed: (one) => Boolean(find(complete(one))?.error) });
}

/** The cases behind the targets, less those that would take the default run past five minutes. */
export function casesOfTargets(device) {
  const asked = [];
  const get = reader(device, (one) => {
    asked.push(one);
    return { cost: { median: 1 }, start: {} };
  });
  for (const { judge, slow } of targetsOn(device)) if (!slow) judge(get);
  return asked;
}

/** `met` is undefined where a case has no result. */
export function judgeTargets({ device, cases }) {
  const get = reader(device, (one) => cases[idOf(one)]);
  return targetsOn(device).map(({ name, goal, judge, slow }) => {
    try {
      return { name, goal, ...judge(get) };
    } catch (error) {
      if (!(error instanceof NotMeasured)) throw error;
      return { name, goal, text: error.message || (slow ? "needs --suite scene,media" : "") };
    }
  });
}
