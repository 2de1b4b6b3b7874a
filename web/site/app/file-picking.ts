import { find } from "../find";
import { confirmDone, reportProblem } from "../shared/notice";
import type { Backdrop } from "./backdrop";
import { openMediaFile } from "./media-file";

export function setUpFilePicking(backdrop: Backdrop): void {
  const input = find<HTMLInputElement>("#file");
  const hint = find("#drop-hint");
  let latest: File | undefined;

  async function use(file: File | undefined): Promise<void> {
    if (!file) return;
    latest = file;
    const media = await openMediaFile(file);
    if (file !== latest) {
      if (media) URL.revokeObjectURL(media.src);
    } else if (media) {
      backdrop.showOwn(media);
      scrollTo({ top: 0 });
      confirmDone(`Showing “${file.name}”. It stays on your device, and shows until you leave the page.`);
    } else {
      const cause = file.size === 0 ? "is empty" : "is not an image or video that this browser can show";
      reportProblem(`“${file.name}” ${cause}. Try a JPEG, PNG, WebP, MP4 or WebM file.`);
    }
  }

  find("#pick").addEventListener("click", () => input.click());
  input.addEventListener("change", () => {
    use(input.files?.[0]);
    // The same file, picked again, must count as a change.
    input.value = "";
  });

  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    hint.hidden = false;
  });
  // The hint covers the window while it shows, so leaving it is leaving the window.
  hint.addEventListener("dragleave", () => {
    hint.hidden = true;
  });
  addEventListener("drop", (event) => {
    event.preventDefault();
    hint.hidden = true;
    use(event.dataTransfer?.files[0]);
  });
}
