// The page's one message, which stays in view wherever the page is scrolled.

import { create } from "../../dom/nodes";

const SHOWN_MS = 5000;
const UNDO = "Undo";

export interface Offer {
  label: string;
  accept(): void;
}

const message = create("p", { role: "status" });
const action = create("button", { type: "button", className: "offer", hidden: true });
const close = create("button", {
  type: "button",
  className: "close",
  ariaLabel: "Dismiss",
  textContent: "×",
});
const notice = create("aside", { id: "notice", ariaLabel: "Messages" });
notice.append(message, action, close);
document.body.append(notice);
let timer = 0;

function show(text: string, problem: boolean, offer?: Offer): void {
  clearTimeout(timer);
  notice.classList.toggle("problem", problem);
  message.textContent = text;
  action.hidden = !offer;
  action.textContent = offer?.label ?? "";
  action.onclick = () => {
    dismiss();
    offer?.accept();
  };
}

export function dismiss(): void {
  show("", false);
}

export function confirmDone(text: string): void {
  show(text, false);
  timer = setTimeout(dismiss, SHOWN_MS);
}

/** For a press that changes nothing. It leaves an offer that is on show, which a double click would otherwise lose. */
export function remark(text: string): void {
  if (action.hidden) confirmDone(text);
}

/** Stays until it is dismissed or replaced. */
export function offerUndo(text: string, undo: () => void): void {
  show(text, false, { label: UNDO, accept: undo });
}

/** For when there is newer work, which an Undo would lose. */
export function withdrawUndo(): void {
  if (action.textContent === UNDO) dismiss();
}

/** Stays until it is dismissed or replaced. */
export function reportProblem(text: string, retry?: () => void): void {
  show(text, true, retry && { label: "Try again", accept: retry });
}

close.addEventListener("click", dismiss);
