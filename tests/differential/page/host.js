// Shows several pages at once, a row each: the one with Frostpane on the left, its twin on the right.
import { act, loadMedia } from "./actions.js";
import { surveyCards } from "./survey.js";

// Observers and transition events report a change up to two frames after it.
const QUIET_FRAMES = 3;
// A page with a running animation never goes quiet.
const MOST_FRAMES = 8;
// A new stage compiles its shaders, which takes longer than all else.
const ROUNDS_A_STAGE = 10;

const frames = [...document.querySelectorAll("iframe")];
const errors = frames.map(() => []);
const nextFrame = () => new Promise(requestAnimationFrame);
let frameRequests = 0;
let shown = 0;
let rounds = 0;

function listenTo({ contentWindow }, index) {
  const request = contentWindow.requestAnimationFrame;
  contentWindow.requestAnimationFrame = (callback) => {
    frameRequests++;
    return request.call(contentWindow, callback);
  };
  contentWindow.addEventListener("error", ({ message }) => errors[index].push(message));
  contentWindow.addEventListener("unhandledrejection", ({ reason }) => errors[index].push(String(reason)));
}

addEventListener("load", () => frames.forEach(listenTo));

async function settle() {
  for (let [count, quiet] = [0, 0]; count < MOST_FRAMES && quiet < QUIET_FRAMES; count++) {
    const before = frameRequests;
    await nextFrame();
    quiet = frameRequests === before ? quiet + 1 : 0;
  }
}

/** Puts `kept` in the place of `stage`, with its attributes and children. */
function standIn(kept, stage) {
  for (const name of kept.getAttributeNames()) kept.removeAttribute(name);
  for (const { name, value } of stage.attributes) kept.setAttribute(name, value);
  kept.replaceChildren(...stage.childNodes);
  stage.replaceWith(kept);
}

async function show({ contentDocument: document, contentWindow }, { css = "", html = "" } = {}) {
  const kept = rounds % ROUNDS_A_STAGE && document.querySelector("frost-stage");
  for (const animation of document.getAnimations()) animation.cancel();
  for (const video of document.querySelectorAll("video")) video.srcObject?.getTracks()[0].stop();
  document.querySelector("#sheet").textContent = css;
  document.documentElement.className = "";
  const body = Object.assign(document.createElement("template"), { innerHTML: html }).content;
  if (kept && html) standIn(kept, body.querySelector("frost-stage"));
  document.body.replaceChildren(body);
  contentWindow.scrollTo(0, 0);
  await loadMedia(document);
  await document.querySelector("frost-stage")?.ready;
}

window.host = {
  /** `pages` holds one for each frame, twins in turn. */
  async show(pages) {
    shown = pages.length;
    await Promise.all(frames.map((frame, index) => show(frame, pages[index])));
    rounds++;
    await settle();
  },

  async act(actions) {
    await Promise.all(actions.map((list, index) => act(frames[index].contentDocument, list)));
    await settle();
  },

  async swapColumns(exceptRow) {
    for (const [index, { style }] of frames.entries())
      style.order = style.order ? "" : index ^ Number(index >> 1 !== exceptRow);
    await settle();
  },

  async wait(milliseconds) {
    await new Promise((resolve) => setTimeout(resolve, milliseconds));
    await settle();
  },

  survey() {
    return Array.from({ length: shown / 2 }, (_, row) => ({
      cards: surveyCards(frames[2 * row].contentDocument, frames[2 * row + 1].contentDocument),
      errors: errors[2 * row].splice(0),
    }));
  },
};
