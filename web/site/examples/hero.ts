import { find, findAll } from "../find";
import { reportFailedMedia } from "../shared/failed-media";

const stops = [...document.querySelectorAll("#route li")];
const [from, to] = document.querySelectorAll("select");
const dialog = find<HTMLDialogElement>("dialog");
const form = find<HTMLFormElement>("form", dialog);
const open = find("#open");

function showSailing(): void {
  const legs = Math.abs(to.selectedIndex - from.selectedIndex);
  // The boat that sails the other way keeps the same times, in reverse.
  const timeAt = ({ selectedIndex }: HTMLSelectElement) =>
    find(
      "time",
      stops[to.selectedIndex < from.selectedIndex ? stops.length - 1 - selectedIndex : selectedIndex],
    ).textContent;
  find(".sailing span").textContent = legs ? `Tonight · €${4 + 3 * legs}` : "You are there";
  find(".sailing strong").textContent = legs ? `${timeAt(from)} – ${timeAt(to)}` : "Stay for dinner";
  open.hidden = !legs;
}

for (const select of [from, to]) select.addEventListener("change", showSailing);
// After a Back the browser restores the fields, and fires no `change`.
addEventListener("pageshow", showSailing);
showSailing();

open.addEventListener("click", () => {
  // Drops the edits of a dialog that was cancelled.
  form.reset();
  dialog.showModal();
});
find("#cancel").addEventListener("click", () => dialog.close());
form.addEventListener("submit", () => {
  const [name, seats] = findAll<HTMLInputElement>("input", form);
  name.defaultValue = name.value.trim();
  seats.defaultValue = `${seats.valueAsNumber}`;
  find("#booking").textContent =
    `Reserved: ${seats.defaultValue} for ${name.defaultValue}, ${from.value} to ${to.value}.`;
  open.textContent = "Change the booking";
});
reportFailedMedia();
