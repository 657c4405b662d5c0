// A game with no board. The players' places and the middle take the board's room, with cards as large as will fit.
import { byId, find, findAll } from "../../shared/dom.js";

/** @import { Thing } from "../../shared/dom.js" */

const [root, felt, held] = [byId("table"), byId("seats"), byId("held")];

// Widths of a card, in pixels.
const SMALLEST = 26; // In the middle. The stylesheet draws those at a seat smaller.
const COMFORTABLE = 52;
const LARGEST = 150;
const FINGER = 44;
const LARGEST_HELD = 170;
const READABLE = 56; // With its text.
const GAP = 6;
const LETTER = 4.9; // Of a name, in the smallest type.
const NARROWEST_PLACE = 68;

let most = { card: LARGEST, hand: LARGEST_HELD };

export const isFelt = () => root.classList.contains("felt");

/** @param {boolean} on */
export function showFelt(on) {
  if (on === isFelt()) return;
  root.classList.toggle("felt", on);
  if (on) held.before(felt);
  else byId("side-column").prepend(felt);
}

/** @type {(name: string, pixels: number) => void} */
const set = (name, pixels) => root.style.setProperty(name, `${pixels}px`);

/** @param {number} card The width of one on the table. */
const heldWidth = (card) => (root.classList.contains("squat") ? FINGER : 1.25 * card + 30);

/** @param {number} card */
function resize(card) {
  set("--card", card);
  set("--hand", Math.min(heldWidth(card), most.hand));
}

/** @param {number} columns */
const seat = (columns) => root.style.setProperty("--columns", String(columns));

/** @param {Element} node */
const spills = (node) => node.scrollHeight > node.clientHeight + 1 || node.scrollWidth > node.clientWidth + 1;
const fits = () => ![root, byId("board-column"), felt, held].some(spills);

/** The greatest width of a card at which all fits, or else the smallest. It is left applied. */
function widest() {
  let [good, bad] = [SMALLEST, most.card + 2];
  for (let width = most.card; bad - good > 2; width = Math.floor((good + bad) / 2)) {
    resize(width);
    if (fits()) good = width;
    else bad = width;
  }
  resize(good);
  return good;
}

/** The numbers of columns in which the rivals could sit, on one, two or three lines. */
function seatings() {
  const rivals = findAll(":scope > .far", felt).length;
  const counts = [...new Set([1, 2, 3].map((lines) => Math.ceil(rivals / lines) || 1))];
  return counts.filter((count, at) => felt.clientWidth / count >= NARROWEST_PLACE || at === counts.length - 1);
}

/** Seats the rivals so that the cards are largest, on more lines only for a clear gain. Gives the cards' width. */
function arrange() {
  let best = { columns: 1, card: SMALLEST, score: -Infinity };
  for (const columns of seatings()) {
    seat(columns);
    const card = widest();
    const score = fits() ? card : -felt.scrollHeight;
    if (score > best.score + 4) best = { columns, card, score };
    if (score >= most.card) break;
  }
  seat(best.columns);
  resize(best.card);
  return best.card;
}

/** A card that can be chosen is wide enough for a finger, and for the longest word of its name. */
function setLeastWidths() {
  for (const row of [...findAll(".cards", felt), ...findAll(".cards", held)]) {
    const words = findAll("strong", row).flatMap((name) => (name.textContent ?? "").split(/\s/));
    row.style.setProperty("--least", `${Math.max(FINGER, ...words.map((word) => word.length * LETTER + 8))}px`);
  }
}

/** The hand takes as few lines as leave its cards readable. This is how wide they can then be. */
function roomInHand() {
  const row = find("ul", held);
  if (!row) return LARGEST_HELD;
  const least = Math.max(parseFloat(getComputedStyle(row).getPropertyValue("--least")), find(".text:not(:empty)", row) ? READABLE : 0);
  const room = held.clientWidth - 2 * parseFloat(getComputedStyle(held).paddingLeft);
  const cards = row.children.length;
  const across = Math.ceil(cards / Math.ceil(cards / Math.max(Math.floor((room + GAP) / (least + GAP)), 1)));
  const even = (room + GAP) / across - GAP;
  return Math.floor(Math.min(even, room / (across + (across - 1) / 13), LARGEST_HELD)); // Wide cards have wider gaps.
}

/** While moves are being shown the cards only ever shrink, so that the screen does not flicker. */
export function prepareFelt() {
  if (!root.classList.contains("busy")) most = { card: LARGEST, hand: LARGEST_HELD };
  root.classList.remove("squat", "overfull");
  setLeastWidths();
  most.hand = Math.min(most.hand, roomInHand());
  most.card = Math.max(Math.floor(Math.min(most.card, 1.25 * most.hand, felt.clientWidth / 4.5)), SMALLEST);
}

/**
 * Whether the cards would be smaller than this share of a comfortable size.
 * @param {number} share
 */
export function feltIsCramped(share) {
  const wanted = SMALLEST + (COMFORTABLE - SMALLEST) * Math.max(2 * share - 1, 0);
  return !seatings().some((columns) => (seat(columns), resize(wanted), fits()));
}

/** If the smallest cards do not fit, those in the hand become squares. Failing that, the felt scrolls under the hand. */
export function fitFelt() {
  let card = arrange();
  for (const resort of ["squat", "overfull"]) {
    if (fits()) break;
    root.classList.add(resort);
    card = arrange();
  }
  most = { card, hand: Math.min(most.hand, heldWidth(card)) };
  [...findAll(".card:not(.back)", felt), ...findAll(".card:not(.back)", held)].forEach(fitFace);
}

/**
 * Leaves off the text, and then the name, if it does not fit. A tap still shows both.
 * @param {Thing} card
 */
function fitFace(card) {
  const name = find("strong", card);
  card.classList.remove("wordless", "nameless");
  card.classList.toggle("wordless", parseFloat(getComputedStyle(card).width) < READABLE || spills(card));
  const longest = Math.max(0, ...(name?.textContent ?? "").split(/\s/).map((word) => word.length));
  card.classList.toggle("nameless", card.clientWidth < Math.max(longest * LETTER + 2, 34) || spills(card));
}
