// A game with no board. The players' places and the middle take the board's room, with cards as large as will fit.
import { byId, find, findAll } from "../../shared/dom.js";

/** @import { Thing } from "../../shared/dom.js" */

const [root, felt, held] = [byId("table"), byId("seats"), byId("held")];

// Widths of a card, in pixels.
const SMALLEST = 26; // In the middle. The stylesheet draws those at a seat smaller.
const COMFORTABLE = 52;
const LARGEST = 150;
const FINGER = 44;
const READABLE = 56; // With its text.
const LARGEST_HELD = 170;
const NARROWEST_NAMED = 34;

const GAP = 6;
const LETTER = 4.9; // Of a name, in the smallest type.
const NARROWEST_PLACE = 68;

let most = { card: LARGEST, hand: LARGEST_HELD };
/** The width at which all has been seen to fit, since the page last changed. */
let fitting = 0;

export const isFelt = () => root.classList.contains("felt");
const isBusy = () => root.classList.contains("busy");

/** @param {boolean} on */
export function showFelt(on) {
  if (on === isFelt()) return;
  root.classList.toggle("felt", on);
  if (on) held.before(felt);
  else byId("side-column").prepend(felt);
}

/** @param {number} card The width of one on the table. */
const heldWidth = (card) => (held.classList.contains("squat") ? FINGER : 1.25 * card + 30);

/** @param {number} card */
function resize(card) {
  felt.style.setProperty("--card", `${card}px`);
  held.style.setProperty("--hand", `${Math.min(heldWidth(card), most.hand)}px`);
}

/** @param {number} columns */
const seat = (columns) => felt.style.setProperty("--columns", String(columns));

/** @param {Element} node */
const spills = (node) => node.scrollHeight > node.clientHeight + 1 || node.scrollWidth > node.clientWidth + 1;
const fits = () => ![root, byId("board-column"), felt, held].some(spills);

/** @param {number} card */
function fitsAt(card) {
  resize(card);
  return fits();
}

/** @param {Thing[]} names The width of their longest word, in the smallest type. */
function longestWord(names) {
  return LETTER * Math.max(0, ...names.flatMap((name) => (name.textContent ?? "").split(/\s/)).map((word) => word.length));
}

/** The numbers of columns in which the rivals could sit, on one, two or three lines. */
function seatings() {
  const names = findAll(":scope > .far bdi", felt);
  const counts = [...new Set([1, 2, 3].map((lines) => Math.ceil(names.length / lines) || 1))];
  const narrowest = Math.max(NARROWEST_PLACE, 1.2 * longestWord(names) + 20);
  return counts.filter((count, at) => felt.clientWidth / count >= narrowest || at === counts.length - 1);
}

/**
 * The greatest width of a card at which all fits, to within a tenth.
 * @param {number} least It is known to fit.
 */
function widest(least) {
  if (fitsAt(most.card)) return most.card;
  let [good, bad] = [least, most.card];
  while (bad > 1.1 * good) {
    const width = Math.round(Math.sqrt(good * bad));
    if (fitsAt(width)) good = width;
    else bad = width;
  }
  return good;
}

/** Seats the rivals so that the cards are largest, on more lines only for a clear gain. Gives their width, or 0. */
function arrange() {
  const choices = seatings();
  let best = { columns: choices[0], card: 0 };
  for (const columns of choices) {
    const least = Math.max(Math.ceil(1.15 * best.card), SMALLEST);
    seat(columns);
    if (least <= most.card && fitsAt(least)) best = { columns, card: widest(least) };
  }
  seat(best.columns);
  return best.card;
}

/** The hand takes as few lines as leave its cards readable. This is how wide they can then be. */
function roomInHand() {
  const row = find("ul", held);
  if (!row) return LARGEST_HELD;
  const least = Math.max(FINGER, longestWord(findAll("strong", row)) + 8, find(".text:not(:empty)", row) ? READABLE : 0);
  const room = held.clientWidth - 2 * parseFloat(getComputedStyle(held).paddingLeft);
  const cards = row.children.length;
  const across = Math.ceil(cards / Math.ceil(cards / Math.max(Math.floor((room + GAP) / (least + GAP)), 1)));
  const even = (room + GAP) / across - GAP;
  return Math.floor(Math.min(even, room / (across + (across - 1) / 13), LARGEST_HELD)); // Wide cards have wider gaps.
}

/** While moves are being shown the cards only ever shrink, so that the screen does not flicker. */
export function prepareFelt() {
  root.classList.add("measuring");
  if (!isBusy()) {
    most = { card: LARGEST, hand: LARGEST_HELD };
    held.classList.remove("squat");
    felt.classList.remove("overfull");
  }
  // Names are measured at their full size, and shrunk once their places are settled.
  for (const name of findAll("bdi", felt)) name.style.fontSize = name.style.overflowWrap = "";
  // A card that can be chosen is wide enough for a finger, and for the longest word of its name.
  for (const row of findAll(".cards", root)) row.style.setProperty("--least", `${Math.max(FINGER, longestWord(findAll("strong", row)) + 8)}px`);
  most.hand = Math.min(most.hand, roomInHand());
  most.card = Math.max(Math.floor(Math.min(most.card, 1.25 * most.hand, felt.clientWidth / 4.5)), SMALLEST);
  fitting = 0;
}

/**
 * Whether the cards would be smaller than this share of a comfortable size.
 * @param {number} share
 */
export function feltIsCramped(share) {
  const wanted = Math.min(SMALLEST + (COMFORTABLE - SMALLEST) * Math.max(2 * share - 1, 0), most.card);
  if (wanted > fitting && seatings().some((columns) => (seat(columns), fitsAt(wanted)))) fitting = wanted;
  return wanted > fitting;
}

/** If the smallest cards do not fit, those in the hand become squares. Failing that, the felt scrolls. */
export function fitFelt() {
  felt.classList.remove("overfull");
  let card = arrange();
  if (!card) {
    held.classList.add("squat");
    card = arrange();
  }
  felt.classList.toggle("overfull", !card);
  most.card = card || SMALLEST;
  resize(most.card);
  fitFaces(findAll(":is(#seats, #held) .card:not(.back)"));
  root.classList.remove("measuring");
}

/**
 * Leaves off the text, then any initials, and then the name, if it does not fit. A tap still shows them. All the cards
 * are measured before any is changed, so that the page is laid out once for each step and not once for each card.
 * @param {Thing[]} cards
 */
function fitFaces(cards) {
  for (const card of cards) card.classList.remove("wordless", "markless", "nameless");
  const widths = new Map(cards.map((card) => [card, parseFloat(getComputedStyle(card).width)]));
  /** @param {Thing} card */
  const holdsName = (card) => (widths.get(card) ?? 0) >= Math.max(longestWord(findAll("strong", card)) + 6, NARROWEST_NAMED);
  /** @type {[string, (card: Thing) => boolean][]} */
  const steps = [
    ["wordless", (card) => (widths.get(card) ?? 0) < READABLE || spills(card)],
    ["markless", (card) => holdsName(card) && spills(card)],
    ["nameless", (card) => !holdsName(card) || spills(card)],
  ];
  for (const [word, isNeeded] of steps) cards.filter(isNeeded).forEach((card) => card.classList.add(word));
}
