// A harbour town at dusk: the dark picture.

import {
  between,
  blend,
  box,
  clouds,
  glow,
  HEIGHT,
  inside,
  land,
  noise,
  oval,
  pen,
  pick,
  ramp,
  reflect,
  shape,
  smoothstep,
  WIDTH,
} from "./brushes.js";

const SHORE = 790;
const WALLS = ["#e8604c", "#f2a03d", "#e9c46a", "#d6527c", "#f08a6c", "#3f9aa6", "#ecd9c6", "#b8435a"];
const NIGHT = "#181347";

const hillTop = (x) => SHORE + 30 - 590 * smoothstep(560, 1750, x) ** 0.8 + 30 * noise(x / 150 + 3);

function sky() {
  box(ramp(0, SHORE, "#090d36", "#1c1d68", "#4b2b8c", "#b8478a", "#ff8a5c", "#ffc878"));
  for (let star = 0; star < 320; star++) {
    const y = between(0, 20) ** 2;
    oval(`rgb(255 255 255 / ${between(0.2, 1) * (1 - y / 400)})`, between(0, WIDTH), y, between(0.6, 1.7));
  }
  glow("#ffb060", 520, 690, 560, 0.8);
  oval("#fff3d0", 520, 690, 46);
  clouds("#ff8fa3", 330, 560, 9);
  clouds("#ffd2a0", 560, 700, 6);
  land(ramp(660, SHORE, "#a8478a", "#e0707c"), (x) => 735 + 60 * noise(x / 330 + 9), SHORE);
  land(ramp(400, SHORE, "#42267e", "#8c3c84"), (x) => hillTop(x + 260) + 70 + 40 * noise(x / 190), SHORE);
}

function tree(x, y, color) {
  oval(color, x, y - 14, between(4, 7), between(16, 34));
}

function house(x, foot, haze) {
  const [columns, floors] = [pick([2, 3, 3, 4]), pick([3, 3, 4, 5])];
  const [width, top] = [columns * 15 + 8, foot - floors * 20 - 8];
  const wall = blend(pick(WALLS), NIGHT, haze);
  box(ramp(top, foot, wall, blend(wall, NIGHT, 0.4)), x, top, width, foot - top);
  box(blend(wall, NIGHT, 0.55), x + width, top, 13, foot - top);
  box(blend(wall, "#ffc890", 0.5), x, top, 2, foot - top);
  shape(blend("#8a2f48", NIGHT, haze + 0.1), [
    [x - 4, top],
    [x + 12, top - 12],
    [x + width, top - 12],
    [x + width + 17, top],
  ]);
  for (let window = 0; window < columns * floors; window++) {
    const [left, y] = [x + 8 + 15 * (window % columns), top + 9 + 20 * Math.floor(window / columns)];
    const lit = between(0, 1) < 0.42;
    if (lit) glow("#ffb84d", left + 3, y + 5, 17, 0.45);
    box(lit ? pick(["#ffe9a8", "#ffd070"]) : blend(wall, NIGHT, 0.7), left, y, 7, 11);
  }
  return width;
}

function town() {
  const hill = land(ramp(200, SHORE, "#1d1a56", "#141040"), hillTop, SHORE);
  inside(hill, () => {
    for (let bush = 0; bush < 1500; bush++)
      oval(
        pick(["#2b2a6e", "#12123e", "#1b2c5c"]),
        between(600, WIDTH),
        between(180, SHORE),
        between(5, 15),
        between(3, 7),
      );
  });
  for (let count = 0; count < 70; count++) {
    const x = between(900, WIDTH);
    tree(x, hillTop(x) + 12, "#17154a");
  }
  for (let foot = 400; foot < SHORE; foot += 47) {
    for (let x = 640 + between(0, 40); x < WIDTH; x += between(4, 26)) {
      if (foot - 62 < hillTop(x)) continue;
      if (between(0, 1) < 0.2) tree(x + 6, foot, "#0f1a3e");
      else x += house(x, foot + between(-9, 9), between(0.12, 0.35) + (SHORE - foot) / 1500);
    }
  }
}

function quay() {
  box("#1a123c", 250, SHORE - 14, WIDTH, 14);
  for (let x = 380; x < WIDTH; x += 74) {
    box("#1a123c", x - 1, SHORE - 42, 2, 30);
    glow("#ffc060", x, SHORE - 44, 44, 0.8);
    oval("#fff6d8", x, SHORE - 44, 3.5);
  }
  const tower = shape("#f3d5d0", [
    [268, SHORE - 14],
    [276, 640],
    [298, 640],
    [306, SHORE - 14],
  ]);
  inside(tower, () => {
    for (const y of [662, 716]) box("#cf3550", 260, y, 50, 27);
    box("#24124c99", 260, 630, 28, 160);
  });
  glow("#fff0b0", 287, 626, 110);
  box("#fffbe6", 279, 617, 16, 19);
  box("#24124c", 271, 636, 32, 5);
  shape("#24124c", [
    [274, 617],
    [287, 603],
    [300, 617],
  ]);
}

function boat(x, y, size) {
  const at = (points) => points.map(([across, up]) => [x + across * size, y - up * size]);
  oval("#0b093066", x, y + 3 * size, 46 * size, 5 * size);
  shape(
    "#150f3a",
    at([
      [-44, 12],
      [48, 14],
      [34, 0],
      [-36, 0],
    ]),
  );
  shape(
    "#150f3a",
    at([
      [-1, 12],
      [-1, 122],
      [1, 122],
      [1, 12],
    ]),
  );
  shape(
    ramp(y - 120 * size, y, "#ffd9c0", "#d8708c"),
    at([
      [-4, 116],
      [-4, 20],
      [-42, 20],
    ]),
  );
  shape(
    ramp(y - 120 * size, y, "#c98cb0", "#6c3c86"),
    at([
      [4, 106],
      [4, 20],
      [42, 18],
    ]),
  );
}

export function paint() {
  sky();
  town();
  quay();
  reflect(SHORE);
  pen.globalCompositeOperation = "multiply";
  box(ramp(SHORE, HEIGHT, "#f0d8f0", "#a890e0", "#40489c"), 0, SHORE);
  pen.globalCompositeOperation = "source-over";
  boat(130, 850, 0.6);
  boat(790, 940, 1.15);
  boat(1260, 870, 0.7);
}
