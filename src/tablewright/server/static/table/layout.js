// Keeps the table on one screen. The stylesheet arranges it; this gives up detail, step by step, until it fits.
import { byId, find, findAll } from "../shared/dom.js";
import { feltIsCramped, fitFelt, isFelt, prepareFelt } from "./board/felt.js";

const [root, stage] = [byId("table"), byId("stage")];
const upright = matchMedia("(orientation: portrait)");

/**
 * What is given up, in order: each is a word of `data-tight`, for the stylesheets. It is given up if things overflow,
 * or if the board has less than this share of the height that it could use.
 * @type {[word: string, share: number][]}
 */
const SAVINGS = [
  ["fillers", 1],
  ["hand", 0.9],
  ["chain", 0.9],
  ["few", 0.8],
  ["spacing", 0.8],
  ["gear", 0.7],
  ["idle", 0.65],
  ["pictures", 0.6],
  ["places", 0.6],
  ["news", 0.55],
  ["details", 0.5],
  ["tip", 0.35],
  ["latest", 0.3],
  ["scroll", 0],
];
const OF_CARDS = ["hand", "idle", "pictures"];
const SMALLEST_TYPE = 9;

/** @param {Element} node */
const overflows = (node) => node.scrollHeight > node.clientHeight + 1 || node.scrollWidth > node.clientWidth + 1;

/** @param {number} share */
function boardIsCramped(share) {
  const shape = Number(stage.style.getPropertyValue("--shape"));
  const useful = Math.min(stage.clientWidth / shape, root.clientHeight * (upright.matches ? 0.45 : 0.62));
  return !stage.hidden && stage.clientHeight < share * useful;
}

/**
 * @param {string} word
 * @param {number} share
 */
function isNeeded(word, share) {
  const ofCards = OF_CARDS.includes(word);
  if (!upright.matches && !ofCards) return overflows(byId("side-column"));
  // A card table has its own ways with cards, and would rather scroll itself than have the choices do so.
  if (isFelt()) return !ofCards && (word !== "scroll" || Boolean(find("#now .panel"))) && feltIsCramped(share);
  // What is being chosen matters more than the board does.
  const wanted = ofCards ? find("#held .offer") : word === "details" && !find(".target:not(.dim)");
  return overflows(upright.matches ? root : byId("board-column")) || boardIsCramped(wanted ? share / 2 : share);
}

/** @param {string} word */
export const hasGivenUp = (word) => root.matches(`[data-tight~="${word}"]`);

/** While moves are being shown it only ever tightens, so that the screen does not flicker. */
export function fit() {
  if (!root.classList.contains("busy")) root.dataset.tight = "";
  findAll("#status, #seats bdi, .card strong").forEach(fitText);
  if (isFelt()) prepareFelt();
  for (const [word, share] of SAVINGS) {
    if (!hasGivenUp(word) && isNeeded(word, share)) root.dataset.tight += ` ${word}`;
  }
  if (isFelt()) fitFelt();
  findAll("#seats bdi, .card strong").forEach(fitText);
  document.querySelectorAll("text[data-fit]").forEach(fitLabel);
}

/** @param {Element} label Words on the board, with the width that they may take. */
function fitLabel(label) {
  if (!(label instanceof SVGTextElement)) return;
  const excess = label.getComputedTextLength() / Number(label.dataset.fit);
  if (excess > 1.01) label.setAttribute("font-size", String(Number(label.getAttribute("font-size")) / excess));
}

/**
 * Shrinks type until no word is clipped. Only a word too long for the smallest type is broken.
 * @param {HTMLElement | SVGElement} node
 */
function fitText(node) {
  node.style.fontSize = node.style.overflowWrap = "";
  if (!overflows(node)) return;
  let size = parseFloat(getComputedStyle(node).fontSize);
  while (overflows(node) && size > SMALLEST_TYPE) node.style.fontSize = `${(size -= 0.5)}px`;
  if (overflows(node)) node.style.overflowWrap = "anywhere";
}

/** @param {boolean} on While it is held the board may shrink but not grow, so that it stays put as prompts come and go. */
export function holdBoard(on) {
  stage.style.maxHeight = on && upright.matches ? `${stage.offsetHeight}px` : "";
}

addEventListener("resize", () => (holdBoard(false), fit()));
document.fonts.addEventListener("loadingdone", fit);
