// Dice that fall onto the table.
import { byId, el } from "../../shared/dom.js";

/** @import { Die, Line } from "../../shared/api_types.js" */

const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
const FALL = 520;

/**
 * Dice stay on the table for a few lines after their own.
 * @param {Line[]} lines The latest.
 */
export function leaveDice(lines) {
  const dice = lines.slice(-3).findLast((line) => line.dice.length)?.dice;
  if (dice) showDice(dice);
  byId("dice").classList.toggle("old", !dice);
}

/**
 * @param {Die[]} dice
 * @param {number} pace
 * @returns {number} The fall in ms.
 */
export function showDice(dice, pace = 0) {
  const nodes = dice.map(({ face, low, high }) => {
    if (low !== 1 || high !== 6) return el("span", { class: "die" }, el("b", {}, String(face)));
    const cells = Array.from({ length: 9 }, (_, cell) => el("i", { class: PIPS[face].includes(cell) && "pip" }));
    return el("span", { class: "die" }, ...cells);
  });
  byId("dice").replaceChildren(...nodes);
  byId("dice").classList.remove("old");
  if (!dice.length || matchMedia("(prefers-reduced-motion: reduce)").matches) return 0;
  for (const node of pace ? nodes : []) {
    const spin = 300 + Math.random() * 300;
    const keyframes = [
      { transform: `translate(170%, 130%) scale(2.3) rotate(${spin}deg)`, opacity: 0 },
      { transform: `translate(60%, 45%) scale(1) rotate(${spin / 3}deg)`, opacity: 1, offset: 0.5 },
      { transform: `translate(25%, 15%) scale(1.2) rotate(${spin / 9}deg)`, offset: 0.75 },
      { transform: "none" },
    ];
    node.animate(keyframes, FALL * pace);
  }
  return FALL * pace;
}
