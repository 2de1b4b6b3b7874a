import { find } from "../find";

const dialog = find<HTMLDialogElement>("dialog");
const form = find<HTMLFormElement>("form");

find("#open").addEventListener("click", () => dialog.showModal());
find("#cancel").addEventListener("click", () => dialog.close());
form.addEventListener("submit", () => {
  const { name, guests, time } = Object.fromEntries(new FormData(form));
  find("main [role=status]").textContent = `${name}, table for ${guests} at ${time}.`;
  find("#open").textContent = "Change";
});
