import { find, findAll } from "../find";
import { reportFailedMedia } from "../shared/failed-media";

const RATES = [1, 2, 0.5];

const stage = find("frost-stage");
const video = find<HTMLVideoElement>("video");
const seek = find<HTMLInputElement>("#seek");
const chapters = findAll<HTMLButtonElement>("nav button");
const controls = findAll<HTMLButtonElement>("main :is(button, input)");
/** The film waits while the thumb is held, and plays on afterwards. */
let resumes = false;

function showState(): void {
  const { currentTime, paused, playbackRate } = video;
  const clock = `0:${String(Math.floor(currentTime)).padStart(2, "0")}`;
  find("#play").ariaLabel = paused && !resumes ? "Play" : "Pause";
  find("#clock").textContent = clock;
  find("#rate").textContent = `${playbackRate}×`;
  for (const control of controls) control.disabled = !!video.error;
  seek.valueAsNumber = currentTime;
  seek.ariaValueText = clock;
  const current = chapters.findLast((chapter) => Number(chapter.value) <= currentTime);
  for (const chapter of chapters) chapter.ariaCurrent = String(chapter === current);
}

function togglePlay(): void {
  // A browser may refuse to play; the button then still reads "Play".
  if (video.paused) video.play().catch(showState);
  else video.pause();
}

for (const type of ["play", "pause", "timeupdate", "ratechange", "error", "loadstart"])
  video.addEventListener(type, showState);
for (const target of [video, find("#play")]) target.addEventListener("click", togglePlay);
for (const control of [seek, ...chapters]) {
  control.addEventListener(control === seek ? "input" : "click", () => {
    video.currentTime = Number(control.value);
  });
}
seek.addEventListener("pointerdown", () => {
  resumes = !video.paused;
  video.pause();
});
for (const type of ["pointerup", "pointercancel"]) {
  addEventListener(type, () => {
    if (resumes) togglePlay();
    resumes = false;
  });
}
find("#speed").addEventListener("click", () => {
  video.playbackRate = RATES[(RATES.indexOf(video.playbackRate) + 1) % RATES.length];
});
find("#fullscreen").hidden = !document.fullscreenEnabled;
find("#fullscreen").addEventListener("click", () =>
  document.fullscreenElement ? document.exitFullscreen() : stage.requestFullscreen(),
);

showState();
reportFailedMedia();
if (!matchMedia("(prefers-reduced-motion)").matches) togglePlay();
