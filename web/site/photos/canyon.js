// A canyon and its river at noon: the bright picture.

import {
  between,
  blend,
  box,
  clouds,
  glow,
  HEIGHT,
  inside,
  land,
  mix,
  noise,
  oval,
  pick,
  ramp,
  reflect,
  shape,
  smoothstep,
  WIDTH,
} from "./brushes.js";

const SHORE = 930;
const HAZE = "#f6e2dc";
const STRATA = ["#e8743b", "#f29a52", "#d65a36", "#f8c088", "#c8482f", "#ee8646"];

/** From 0 to 1, in cliffs with slopes of scree between them. */
function terraced(height) {
  const steps = Math.max(height, 0) * 3;
  const part = steps % 1;
  return (Math.floor(steps) + 0.35 * part + 0.65 * smoothstep(0.62, 0.74, part)) / 3;
}

/** One wall of rock, which opens about `gap`. `near` runs from 0 at the horizon to 1. */
function wall(near, gap, seed) {
  const [foot, height] = [mix(720, SHORE + 6, near), mix(190, 700, near ** 1.5)];
  const rise = (x) => Math.abs(x - gap) / mix(420, 800, near) - 0.28 * near + 0.42 * noise(x / 230 + seed, 4);
  const topAt = (x) => foot - height * terraced(Math.min(rise(x), 0.97)) + 5 * noise(x / 22 + seed);
  const hazy = (color) => blend(color, HAZE, 0.8 * (1 - near) ** 1.2);
  inside(land(hazy(STRATA[0]), topAt, SHORE), () => {
    for (let y = foot - height; y < foot; y += between(3, 30) * mix(0.4, 1, near)) {
      land(hazy(pick(STRATA)), (x) => y + 12 * near * noise(x / 200 + y / 90), SHORE);
    }
    // Each buttress shades the rock to its right.
    for (let count = 0; count < 90; count++) {
      const x = between(0, WIDTH);
      const [top, width] = [topAt(x) + between(-20, 0.6 * height), between(4, 52) * mix(0.4, 1, near)];
      const length = between(0.2, 0.6) * height;
      const edge = (side) =>
        Array.from({ length: 21 }, (_, step) => {
          const spread = side * width * Math.sin((Math.PI * step) / 20) ** 0.4;
          return [x + spread + 9 * near * noise(step / 4 + x + side), top + (length * step) / 20];
        });
      const shade = `rgb(96 36 96 / ${0.08 + 0.24 * near})`;
      shape(ramp(top, top + length, shade, shade, "#60246000"), [...edge(0), ...edge(1).reverse()]);
    }
    box(ramp(foot - 0.6 * height, foot, `${HAZE}00`, `rgb(from ${HAZE} r g b / ${0.8 - 0.7 * near})`));
  });
}

function cottonwood(x, y, size) {
  box("#5a3428", x - size * 0.04, y - size * 0.6, size * 0.08, size * 0.6);
  for (let leaf = 0; leaf < 130; leaf++) {
    const [angle, reach] = [between(0, 2 * Math.PI), Math.sqrt(between(0, 1))];
    const [across, down] = [reach * Math.cos(angle), reach * Math.sin(angle)];
    const color = blend(
      "#c8dc58",
      "#1c6a50",
      smoothstep(-1.3, 1.1, across * 0.6 + down + between(-0.4, 0.4)),
    );
    oval(color, x + across * size * 0.5, y + (down * 0.45 - 0.75) * size, size * between(0.05, 0.11));
  }
}

export function paint() {
  box(ramp(0, 720, "#2f8fe8", "#6cbcf4", "#bfe6fa", "#fff4e2"));
  glow("#ffffff", 640, 190, 620, 0.9);
  oval("#fff", 640, 190, 44);
  clouds("#ffffff", 90, 520, 22);
  for (const [index, gap] of [760, 1060, 820, 1000, 900].entries()) wall(index / 4, gap, 7 + 13 * index);
  const bankAt = (x) => SHORE + 4 - 36 * smoothstep(90, 500, Math.abs(x - 900)) + 8 * noise(x / 80);
  land(ramp(880, SHORE, "#f9dca8", "#e0a870"), bankAt, SHORE);
  for (let count = 0; count < 64; count++) {
    const away = between(190, 920);
    const x = 900 + pick([-1, 1]) * away;
    cottonwood(x, mix(bankAt(x), SHORE, count / 80) + 2, between(0.4, 1) * (24 + away * 0.1));
  }
  reflect(SHORE);
  box(ramp(SHORE, HEIGHT, "#5fe0d050", "#18b4c090", "#0c8cb0c0"), 0, SHORE);
}
