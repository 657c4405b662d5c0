// Dice, which stand beside the line that tells what they were for.
import { el } from "../../shared/dom.js";
import { playSound } from "../sounds.js";

/** @import { Die } from "../../shared/api_types.js" */

const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
const FALL = 420;

/** @param {Die} rolled */
export function die({ face, low, high }) {
  if (low !== 1 || high !== 6) return el("span", { class: "die" }, el("b", {}, String(face)));
  const cells = Array.from({ length: 9 }, (_, cell) => el("i", { class: PIPS[face].includes(cell) && "pip" }));
  return el("span", { class: "die" }, ...cells);
}

/**
 * @param {Element[]} dice
 * @param {number} pace
 * @returns {number} The fall in ms.
 */
export function rollDice(dice, pace) {
  if (!dice.length) return 0;
  playSound("dice");
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return 0;
  for (const node of dice) {
    const spin = 300 + Math.random() * 300;
    const keyframes = [
      { transform: `translate(120%, -130%) scale(2.4) rotate(${spin}deg)`, opacity: 0 },
      { transform: `translate(50%, -20%) scale(1.7) rotate(${spin / 3}deg)`, opacity: 1, offset: 0.5 },
      { transform: "none" },
    ];
    node.animate(keyframes, FALL * pace);
  }
  return FALL * pace;
}
