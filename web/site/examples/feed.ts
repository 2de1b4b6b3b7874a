import { find } from "../find";
import { reportFailedMedia } from "../shared/failed-media";
import { copyTemplate } from "./template";

/** The photograph, the point of it to close in on, a title and a note. */
const PLACES = [
  [
    "canyon",
    "0% 85%",
    "Cathedral Rock",
    "The wall turns from rust to gold at about four. Be on the far bank by then.",
  ],
  ["harbour", "100% 55%", "Lantern Quay", "Every house is a different red, and the ferry waits for nobody."],
  ["canyon", "50% 70%", "The Narrows", "Loud in spring and a whisper by August. Wade it early."],
  [
    "harbour",
    "5% 60%",
    "Last Light Point",
    "Ten minutes after sunset the whole bay lights up for a second time.",
  ],
  [
    "canyon",
    "100% 95%",
    "Cottonwood Flats",
    "Shade, cold water and level ground: the only camp for nine miles.",
  ],
  ["harbour", "60% 85%", "Smugglers' Steps", "Two hundred and twelve of them, and a swim at the bottom."],
];

/** The page's entry in the history holds these, so that they outlast a reload or a Back. */
const saved = new Set<string>(history.state?.saved);

const isSaved = (item: Element): boolean => saved.has(find("h2", item).textContent);

function showSaved(): void {
  history.replaceState({ saved: [...saved] }, "");
  for (const item of items) find("button", item).ariaPressed = `${isSaved(item)}`;
}

function placeItem([photo, focus, title, note]: string[]): HTMLElement {
  const item = copyTemplate("#place");
  item.dataset.photo = photo;
  item.style.setProperty("--focus", focus);
  find<HTMLImageElement>("img", item).src = `../photos/${photo}.jpg`;
  find("h2", item).textContent = title;
  find("p", item).textContent = note;
  const save = find("button", item);
  save.setAttribute("aria-label", `Save ${title}`);
  save.addEventListener("click", () => {
    if (!saved.delete(title)) saved.add(title);
    showSaved();
    if (find<HTMLInputElement>("[value=saved]").checked) showChosen();
  });
  return item;
}

const items = PLACES.map(placeItem);
const tabs = [...document.querySelectorAll<HTMLInputElement>("[name=tab]")];

function showChosen(): void {
  const tab = find<HTMLInputElement>("[name=tab]:checked");
  const { value } = tab;
  const chosen = items.filter((item) =>
    value === "saved" ? isSaved(item) : ["all", item.dataset.photo].includes(value),
  );
  find("ol").replaceChildren(...chosen);
  find("[role=status]").textContent = chosen.length
    ? `${chosen.length} of ${items.length} places`
    : "Nothing is saved yet. Tap the bookmark on a picture.";

  // The edge that leads is the quicker, so the pill stretches as it slides.
  const { style, classList } = find(".pill");
  const index = tabs.indexOf(tab);
  classList.toggle("backwards", index < Number(style.getPropertyValue("--tab")));
  style.setProperty("--tab", `${index}`);
}

find(".tabs").addEventListener("change", showChosen);
find("#reverse").addEventListener("click", () => {
  items.reverse();
  showChosen();
});
find("#forget").addEventListener("click", () => {
  saved.clear();
  showSaved();
  showChosen();
});
find("#rewind").addEventListener("click", () => scrollTo({ top: 0 }));
// After a Back the browser restores the chosen tab, and fires no `change`.
addEventListener("pageshow", showChosen);
showChosen();
showSaved();
reportFailedMedia();
