// Asking what fell, when the players roll dice of their own.
import { el } from "../shared/dom.js";
import { die } from "./board/dice.js";
import { ruleLink } from "./log.js";
import { action, showPrompt } from "./prompt.js";

/** @import { Roll } from "../shared/api_types.js" */

const MOST_FACES = 12; // A die with more is typed.

/**
 * @param {Roll} roll
 * @param {(dice: number[]) => void} send
 * @param {(() => void) | null} undo Takes back the roll before this one.
 */
export function showRoll(roll, send, undo) {
  const footer = [undo && action("Correct the last roll", undo, "link"), ruleLink(roll.rule, "Rule")];
  if (roll.high - roll.low < MOST_FACES) return offerFaces(roll, send, footer);
  const input = el("input", { type: "text", inputmode: "numeric", autocomplete: "off", "aria-label": "What fell?" });
  const problem = el("p", { class: "problem", role: "alert" });
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    const { dice, low, high } = roll;
    const numbers = input.value.match(/\d+/g)?.map(Number) ?? [];
    const highest = low === 0 ? high + 1 : high; // On a die that counts from 0, the highest printed face counts as 0.
    const fair = /^[\d\s,;.+]*$/.test(input.value) && numbers.every((face) => low <= face && face <= highest);
    if (fair && numbers.length === dice) return send(numbers);
    problem.textContent = `Type ${dice === 1 ? "one number" : `${dice} numbers, each`} from ${low} to ${high}.`;
  };
  const form = el("form", { class: "row", onsubmit }, input, el("button", { class: "primary" }, "Enter"));
  showPrompt({ state: "roll", words: roll.prompt, more: [problem], buttons: [form], footer }, () => input);
}

/**
 * The faces stay as they are from one die to the next, so that a double can be tapped as fast as one likes.
 * @param {Roll} roll
 * @param {(dice: number[]) => void} send
 * @param {(HTMLElement | null)[]} footer
 */
function offerFaces({ prompt, dice, low, high }, send, footer) {
  /** @type {number[]} */
  const fallen = [];
  const tray = el("p", { class: "tray", role: "status" });
  const clear = action("Start this roll again", () => (fallen.splice(0), showTray()), "link");
  const showTray = () => {
    const left = dice - fallen.length;
    const words = dice === 1 ? "Tap what fell." : fallen.length ? `${left} more.` : `Tap each of the ${dice} dice.`;
    tray.replaceChildren(...fallen.map((face) => die({ face, low, high })), words);
    clear.hidden = !fallen.length;
  };
  const faces = Array.from({ length: high - low + 1 }, (_, at) => {
    const face = low + at;
    const onclick = () => (fallen.push(face) === dice ? send(fallen) : showTray());
    return el("button", { class: "face", "aria-label": face, "data-key": face, onclick }, die({ face, low, high }));
  });
  showTray();
  showPrompt({ state: "roll", words: prompt, more: [tray], buttons: faces, footer: [clear, ...footer] });
}
