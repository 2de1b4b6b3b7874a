import { find } from "../find";
import { confirmDone } from "../shared/notice";
import type { Backdrop } from "./backdrop";
import { copyText } from "./clipboard";
import { formatLink } from "./share-link";
import type { Work } from "./work";

/** What is on screen that neither a link nor the snippet can carry, as sentences. */
export function leftOut(backdrop: Backdrop): string {
  const file = backdrop.showsOwnFile
    ? " Your file stays on this device, so it has the backdrop before it."
    : "";
  const isInspecting = find("#inspect").ariaPressed === "true";
  return file + (isInspecting ? " What ends when the inspector closes is left out." : "");
}

export function setUpSharing(work: Work, backdrop: Backdrop): void {
  find("#share").addEventListener("click", async () => {
    history.replaceState(history.state, "", formatLink(work.read()));
    const done = (await copyText(location.href)) ? "Link copied" : "The link is in your address bar";
    confirmDone(`${done}, with your glass and layout.${leftOut(backdrop)}`);
  });
}
