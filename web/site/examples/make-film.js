// Paints film.webm, the player's video: one day over a mountain lake. Needs ffmpeg.
// Run it with `node web/site/examples/make-film.js`.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";

const [WIDTH, HEIGHT, FPS, SECONDS] = [1280, 720, 24, 16];
const SHORE = 490;
const RIDGES = 5;
const TURN = 2 * Math.PI;

/** Zenith, horizon and nearest ridge at dawn, noon, dusk and night. */
const PALETTES = [
  [
    [66, 84, 176],
    [255, 176, 150],
    [34, 24, 74],
  ],
  [
    [36, 138, 240],
    [222, 244, 255],
    [8, 72, 84],
  ],
  [
    [92, 34, 128],
    [255, 142, 48],
    [44, 8, 48],
  ],
  [
    [4, 8, 36],
    [38, 70, 140],
    [2, 5, 20],
  ],
];

const mix = (from, to, share) => from + (to - from) * share;
const mixColors = (from, to, share) => from.map((level, channel) => mix(level, to[channel], share));
const saturate = (value) => Math.min(Math.max(value, 0), 1);
const ease = (share) => share * share * (3 - 2 * share);
const hash = (seed) => Math.abs((Math.sin(seed * 127.1) * 43758.5453) % 1);

function ridgeHeight(position, ridge) {
  let height = 0;
  for (let octave = 0; octave < 5; octave++) {
    const at = (position / 230) * 2.1 ** octave + 50 * ridge + 7 * octave;
    height += mix(hash(Math.floor(at)), hash(Math.floor(at) + 1), at - Math.floor(at)) / 2.3 ** octave;
  }
  return height;
}

/** `day` runs from 0 to 1, and ends as it began. */
function paint(day) {
  const phase = day * PALETTES.length;
  const [now, next] = [Math.floor(phase), Math.floor(phase + 1) % PALETTES.length];
  const [zenith, horizon, land] = PALETTES[now].map((color, index) =>
    mixColors(color, PALETTES[next][index], ease(phase % 1)),
  );
  const sun = { x: WIDTH * (0.5 - 0.27 * Math.cos(day * TURN)), y: 265 - 175 * Math.sin(day * TURN) };
  const sunlight = saturate(1.6 + 2.2 * Math.sin(day * TURN));
  const pixels = new Uint8ClampedArray(WIDTH * HEIGHT * 3);
  const blend = (x, y, color, share) => {
    const start = (y * WIDTH + x) * 3;
    for (let i = 0; i < 3; i++) pixels[start + i] = mix(pixels[start + i], color[i], share);
  };

  const sunColor = [255, 244, 214];
  for (let y = 0; y < SHORE; y++) {
    const sky = mixColors(zenith, horizon, saturate(y / 340) ** 1.4);
    for (let x = 0; x < WIDTH; x++) {
      const distance = Math.sqrt((x - sun.x) ** 2 + (y - sun.y) ** 2);
      blend(x, y, sky, 1);
      blend(x, y, sunColor, sunlight * saturate(saturate(44 - distance) + 0.7 * Math.exp(-distance / 110)));
    }
  }
  for (let star = 0; star < 260; star++) {
    const [x, y] = [Math.floor(hash(star + 0.1) * (WIDTH - 1)), Math.floor(hash(star + 0.7) * 300)];
    for (const corner of [0, 1, 2, 3])
      blend(x + (corner & 1), y + (corner >> 1), sunColor, (1 - sunlight) * hash(star));
  }
  for (let ridge = 0; ridge < RIDGES; ridge++) {
    const near = (ridge + 1) / RIDGES;
    const rock = mixColors(mixColors(horizon, zenith, 0.55), land, near ** 1.2);
    for (let x = 0; x < WIDTH; x++) {
      const valley = 0.45 + 1.3 * Math.abs(x / WIDTH - 0.5);
      const height = ridgeHeight(x + 2000 + 70 * near * Math.sin(day * TURN), ridge);
      const top = mix(370, SHORE + 12, near) - height * mix(150, 85, near) * valley;
      for (let y = Math.floor(top); y < SHORE; y++) {
        blend(x, y, rock, saturate(y + 1 - top));
        blend(x, y, horizon, saturate((y - top) / 420) * (1.1 - near));
      }
    }
  }
  for (let y = SHORE; y < HEIGHT; y++) {
    const depth = y - SHORE;
    const ripple = Math.round(Math.sin(Math.sqrt(depth) * 4 - day * TURN * 4) * depth * 0.06);
    const mirrored = Math.max(0, SHORE - 1 - Math.round(depth * 1.7));
    for (let x = 0; x < WIDTH; x++) {
      const from = (mirrored * WIDTH + Math.min(Math.max(x + ripple, 0), WIDTH - 1)) * 3;
      pixels.copyWithin((y * WIDTH + x) * 3, from, from + 3);
      blend(x, y, zenith, 0.18);
    }
  }
  return Buffer.from(pixels.buffer);
}

const input = `-f rawvideo -pix_fmt rgb24 -s ${WIDTH}x${HEIGHT} -r ${FPS} -i -`;
const color =
  "-vf scale=out_color_matrix=bt709 -colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1";
const output = "-pix_fmt yuv420p -c:v libvpx-vp9 -crf 42 -b:v 0 -cpu-used 4 -g 96 -y";
const file = fileURLToPath(new URL("film.webm", import.meta.url));
const ffmpeg = spawn("ffmpeg", [...`-v error ${input} ${color} ${output}`.split(" "), file], {
  stdio: ["pipe", "inherit", "inherit"],
});
for (let frame = 0; frame < FPS * SECONDS; frame++) {
  if (!ffmpeg.stdin.write(paint(frame / (FPS * SECONDS)))) await once(ffmpeg.stdin, "drain");
}
ffmpeg.stdin.end();
[process.exitCode] = await once(ffmpeg, "exit");
