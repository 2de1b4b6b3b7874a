import { find } from "../find";
import { reportProblem } from "../shared/notice";

export function setUpInspectorButton(stage: HTMLElement): void {
  const button = find("#inspect");
  let inspector: { close(): void } | undefined;
  let opening = false;

  const forget = () => {
    inspector = undefined;
    button.ariaPressed = "false";
  };
  stage.addEventListener("inspector-close", forget);

  button.addEventListener("click", async () => {
    if (opening) return;
    if (inspector) {
      inspector.close();
      return forget();
    }
    opening = true;
    button.ariaPressed = "true";
    try {
      const { openInspector } = await import("../../inspector/inspector");
      inspector = await openInspector(stage);
    } catch (error) {
      forget();
      reportProblem(`The inspector could not open: ${error instanceof Error ? error.message : error}`, () =>
        location.reload(),
      );
    } finally {
      opening = false;
    }
  });
}
