import type { FrostStage } from "frostpane";
import { create } from "../dom/nodes";
import { readLook, withPreset, writeLook } from "../site/app/look";
import type { Cards } from "./cards";

/** Long enough for any browser to have started the download. */
const DOWNLOAD_MS = 60_000;

function pickImage(use: (image: File) => void, report: (problem: string) => void): void {
  const input = create("input", { type: "file", accept: "image/*" });
  input.addEventListener("change", async () => {
    const file = input.files?.[0];
    if (!file) return;
    const image = create("img", { src: URL.createObjectURL(file) });
    await image.decode().then(
      () => use(file),
      () => report(`${file.name} is not an image that this browser can show.`),
    );
    URL.revokeObjectURL(image.src);
  });
  input.click();
}

function download(picture: Blob): void {
  const href = URL.createObjectURL(picture);
  create("a", { href, download: "frostpane.png" }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

/** What the panel's buttons do, by the names in src/inspector/controls.cpp. */
export function actionsOf(
  stage: FrostStage,
  cards: Cards,
  report: (problem: string) => void,
): Record<string, () => void> {
  return {
    redraw: () => stage.invalidate(),
    snapshot: () =>
      stage.snapshot().then(download, (error) => report(`No snapshot: ${error?.message ?? error}.`)),
    "add-card": () => cards.add(),
    "remove-card": () => cards.remove(),
    "pick-bump": () => pickImage((image) => cards.setMap("bump", image), report),
    "pick-stain": () => pickImage((image) => cards.setMap("stain", image), report),
    "built-in-maps": () => cards.clearMaps(),
    "reset-look": () => writeLook(stage, withPreset(readLook(stage), readLook(stage).preset)),
  };
}
