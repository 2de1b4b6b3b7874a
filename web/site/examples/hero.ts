import { find } from "../find";

const stops = [...document.querySelectorAll("#route li")];
const [from, to] = document.querySelectorAll("select");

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
}

for (const select of [from, to]) {
  select.append(...stops.map((stop) => new Option(find("h3", stop).textContent)));
  select.addEventListener("change", showSailing);
}
to.value = "Vernazza";
showSailing();
