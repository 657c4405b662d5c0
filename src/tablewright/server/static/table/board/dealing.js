// Cards on a card table travel from the row that lost them to the row that gained them, and turn over if they must.
// They are matched by what they look like, since an id that followed a face-down card would give it away.
import { find, findAll } from "../../shared/dom.js";
import { playSound } from "../sounds.js";

/** @import { Thing } from "../../shared/dom.js" */

/** @typedef {{row: string, owner?: string, face: string, copies: number, node: Thing, box: DOMRect}} Lying */

const TRAVEL = 480; // Ms.
const BACK = "";

/** @returns {Lying[]} */
export function cardsOnTable() {
  return findAll("#table .cards .card").map((node) => {
    const { row = "", owner } = /** @type {HTMLElement} */ (node.closest(".cards")).dataset;
    const face = node.matches(".back") ? BACK : (node.dataset.name ?? "");
    return { row, owner, face, copies: Number(node.dataset.copies ?? 1), node, box: node.getBoundingClientRect() };
  });
}

/**
 * Those of `these` that `those` lack. A pile is counted whole, since only its top is drawn.
 * @param {Lying[]} these
 * @param {Lying[]} those
 */
function beyond(these, those) {
  /** @param {Lying} card */
  const kind = ({ row, face, node }) => JSON.stringify([row, node.closest(".pile") ? null : face]);
  /** @type {Map<string, number>} */
  const left = new Map();
  for (const card of those) left.set(kind(card), (left.get(kind(card)) ?? 0) + card.copies);
  return these.flatMap((card) => {
    const matched = Math.min(left.get(kind(card)) ?? 0, card.copies);
    left.set(kind(card), (left.get(kind(card)) ?? 0) - matched);
    return matched < card.copies ? { ...card, copies: card.copies - matched } : [];
  });
}

/**
 * Where a card has most likely come from: its own face before a back, and its owner's cards before anyone else's.
 * @param {Lying} card
 * @param {Lying[]} gone
 */
function sourceOf(card, gone) {
  /** @param {Lying} from */
  const likeness = (from) => 2 * Number(from.face === card.face) + 3 * Number(from.owner === card.owner);
  const possible = gone.filter(({ copies, face }) => copies > 0 && (face === card.face || face === BACK || card.face === BACK));
  return possible.sort((a, b) => likeness(b) - likeness(a)).at(0);
}

/** Whose hand is on the near side. When that changes, the screen has been passed on and no card has moved. */
export const nearSeat = () => find("#held .hand")?.dataset.owner;

/**
 * @param {Lying[]} before
 * @param {number} pace
 * @returns {number} How long to wait for it, in ms.
 */
export function moveCards(before, pace) {
  const now = cardsOnTable();
  const [gone, come] = [beyond(before, now), beyond(now, before)];
  const timing = { duration: TRAVEL * pace, easing: "ease-in-out" };
  for (const card of come) {
    const from = sourceOf(card, gone);
    if (!from) {
      card.node.animate({ scale: [0.8, 1] }, timing);
      continue;
    }
    from.copies -= card.copies;
    const [start, end] = [from.box, card.box];
    const across = start.x + start.width / 2 - end.x - end.width / 2;
    const down = start.y + start.height / 2 - end.y - end.height / 2;
    const size = start.width / (end.width || 1);
    const turned = (from.face === BACK) !== (card.face === BACK);
    card.node.animate({ translate: [`${across}px ${down}px`, "0 0"], scale: [`${turned ? 0 : size} ${size}`, "1 1"], zIndex: [4, 4] }, timing);
  }
  if (come.length) playSound("card");
  return come.length ? timing.duration : 0;
}
