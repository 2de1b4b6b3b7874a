// Bundles the benchmark's page into build/bench/page, with its photograph and video.
import { execFileSync } from "node:child_process";
import { copyFileSync, existsSync, renameSync } from "node:fs";
import { build } from "esbuild";

const SOURCE = "tests/bench/browser/page";
const PAGE = "build/bench/page";
const PHOTOS = "web/site/photos";
const PHOTO = `${PHOTOS}/harbour.jpg`;

await build({
  entryPoints: [`${SOURCE}/main.js`, `${SOURCE}/contenders/*.js`],
  outdir: PAGE,
  external: ["/frostpane.js"],
  bundle: true,
  minify: true,
  format: "esm",
});
copyFileSync(`${SOURCE}/index.html`, `${PAGE}/index.html`);
copyFileSync(PHOTO, `${PAGE}/photo.jpg`);
copyFileSync(`${PHOTOS}/canyon.jpg`, `${PAGE}/second-photo.jpg`);

// 1080p at 60 frames a second, so that every drawn frame has a new picture.
if (!existsSync(`${PAGE}/film.mp4`)) {
  const pan = "scale=2400:-2,format=yuv420p,loop=719:1,setpts=N/60/TB,crop=1920:1080:2*abs(mod(n\\,480)-240)";
  const encoding = "-r 60 -c:v libx264 -preset ultrafast -crf 26 -g 240 -movflags faststart -y".split(" ");
  execFileSync("ffmpeg", ["-v", "error", "-i", PHOTO, "-vf", pan, ...encoding, `${PAGE}/partial.mp4`]);
  renameSync(`${PAGE}/partial.mp4`, `${PAGE}/film.mp4`);
}
