// Brings the core's list of cards up to date, copying only the records that it does not have.

import { bottom, right } from "../dom/rect";
import type { CardRecord } from "./api";
import type { Connection } from "./connection";
import { buffer } from "./records";
import { UploadedTexture } from "./texture";

/** `last` is the list that the core has now. */
export function sendCards(
  connection: Connection,
  cards: readonly CardRecord[],
  last: readonly CardRecord[],
): void {
  const module = connection.enter();
  const changed: number[] = [];
  const displaced = new Map<CardRecord, number>();
  for (let index = 0; index < Math.max(cards.length, last.length); index++) {
    if (cards[index] === last[index]) continue;
    if (index < cards.length) changed.push(index);
    if (index < last.length) displaced.set(last[index], index);
  }

  if (cards.length !== last.length || changed.some((index) => displaced.has(cards[index]))) {
    const address = module._fp_cards_places(cards.length);
    if (!address) throw new RangeError(`The core cannot take ${cards.length} cards.`);
    const places = cards.map((card, index) => (card === last[index] ? index : (displaced.get(card) ?? -1)));
    new Int32Array(module.HEAPU8.buffer, address).set(places);
    module._fp_cards_arrange(connection.handle);
  }

  for (const index of changed) {
    const card = cards[index];
    if (displaced.has(card)) continue;
    const [bumpTexture, stainTexture] = [card.bumpTexture, card.stainTexture].map(UploadedTexture.nameOf);
    const content = card.content.flatMap((rect) => [rect.x, rect.y, right(rect), bottom(rect)]);
    buffer(module).write("card", { ...card, content, bumpTexture, stainTexture });
    module._fp_cards_set(connection.handle, index);
  }
}
