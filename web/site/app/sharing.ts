import { find } from "../find";
import type { Backdrop } from "./backdrop";
import { copyText } from "./clipboard";
import { readLayout, writeLayout } from "./layout";
import { readLook, writeLook } from "./look";
import { confirmDone, dismiss, reportProblem } from "./notice";
import { DEFAULTS, formatLink, LinkError, parseLink, type Shared } from "./share-link";

export function setUpSharing(stage: HTMLElement, backdrop: Backdrop): void {
  const show = (shared: Shared) => {
    backdrop.show(shared.backdrop);
    writeLook(stage, shared.look);
    writeLayout(stage, shared.layout);
  };

  const openLink = () => {
    try {
      const shared = parseLink(location.hash);
      if (!shared) return;
      dismiss();
      show(shared);
    } catch (error) {
      if (!(error instanceof LinkError)) throw error;
      show(DEFAULTS);
      reportProblem(`This link ${error.message}, so you are seeing the defaults.`);
    }
  };
  addEventListener("hashchange", openLink);
  openLink();

  find("#share").addEventListener("click", async () => {
    const shared = { backdrop: backdrop.lastBuiltIn, look: readLook(stage), layout: readLayout(stage) };
    history.replaceState(null, "", formatLink(shared));
    const done = (await copyText(location.href)) ? "Link copied." : "The link is in your address bar.";
    const carries = backdrop.showsOwnFile
      ? "It has your glass and layout; your file stays on this device."
      : "It has your glass, backdrop and layout.";
    confirmDone(`${done} ${carries}`);
  });
}
