import { findAll } from "../find";
import { reportProblem } from "./notice";

type Media = HTMLImageElement | HTMLVideoElement;

const hasFailed = (media: Media): boolean =>
  media instanceof HTMLVideoElement ? !!media.error : media.complete && !media.naturalWidth;

/** Says so when a picture or film in the page does not load, and offers to fetch it again. */
export function reportFailedMedia(): void {
  const check = () => {
    const failed = findAll<Media>("img[src], video[src]").filter(hasFailed);
    if (!failed.length) return;
    const what = failed[0] instanceof HTMLVideoElement ? "The film" : "A picture";
    reportProblem(`${what} did not load.`, () => {
      for (const media of failed) media.setAttribute("src", `${media.getAttribute("src")}`);
    });
  };
  document.addEventListener("error", check, true);
  check();
}
