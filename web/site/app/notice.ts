import { find } from "../find";

const SHOWN_MS = 5000;

const notice = find("#notice");
const message = find("p", notice);
let timer = 0;

function show(text: string, problem: boolean): void {
  clearTimeout(timer);
  notice.classList.toggle("problem", problem);
  message.textContent = text;
}

export function dismiss(): void {
  show("", false);
}

export function confirmDone(text: string): void {
  show(text, false);
  timer = setTimeout(dismiss, SHOWN_MS);
}

/** Stays until it is dismissed or replaced. */
export function reportProblem(text: string): void {
  show(text, true);
}

find("button", notice).addEventListener("click", dismiss);
