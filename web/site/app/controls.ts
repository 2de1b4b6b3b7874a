import { findAll } from "../find";

/** Writes only a change, since any write inside a stage wakes it. */
export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

/** Checks the radio button with this value, or none. */
export function checkRadio(group: Element, value: string): void {
  for (const radio of findAll<HTMLInputElement>("[type=radio]", group)) radio.checked = radio.value === value;
}

export function onRadio(group: Element, listener: (value: string) => void): void {
  group.addEventListener("change", (event) => listener((event.target as HTMLInputElement).value));
}

/** Moves a slider, fills its track and labels it. */
export function showSlider(input: HTMLInputElement, value: number, text: string): void {
  input.valueAsNumber = value;
  const [min, max] = [Number(input.min), Number(input.max)];
  input.style.setProperty("--filled", `${(100 * (value - min)) / (max - min)}%`);
  input.setAttribute("aria-valuetext", text);
  setText(input.previousElementSibling as Element, text);
}
