import { find } from "../find";
import { sleep, whileOnScreen } from "./on-screen";

const MINUTE_MS = 60_000;

export function startClock(card: HTMLElement): void {
  const face = find("svg", card);
  const turn = (hand: string, turns: number) =>
    find(hand, face).setAttribute("transform", `rotate(${turns * 360})`);

  whileOnScreen(card, async (signal) => {
    while (!signal.aborted) {
      const now = new Date();
      turn(".minute", now.getMinutes() / 60);
      turn(".hour", (now.getHours() + now.getMinutes() / 60) / 12);
      face.ariaLabel = now.toLocaleTimeString([], { timeStyle: "short" });
      await sleep(MINUTE_MS - (now.getTime() % MINUTE_MS), signal);
    }
  });
}
