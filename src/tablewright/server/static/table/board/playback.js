// Showing frames one after another, at a pace that the player can change or skip.
import { byId, memory } from "../../shared/dom.js";
import { addLines } from "../log.js";
import { draw, merged } from "./board.js";
import { showDice } from "./dice.js";

/** @import { LineFrame } from "../../shared/api_types.js" */

const control = byId("pace", HTMLSelectElement);
control.value = memory.get("pace") ?? "1";
control.addEventListener("change", () => {
  memory.set("pace", control.value);
  wake();
});

let skipping = false;
let wake = () => {};

export const pace = () => (skipping || document.hidden ? 0 : Number(control.value));

/** @param {boolean} on Skipping lasts until it is switched off again. */
export function skip(on = true) {
  skipping = on;
  if (on) wake();
}

/**
 * @param {LineFrame} frame
 * @returns {number} How long to stay on it, in ms.
 */
export function showFrame(frame, speed = pace()) {
  const { line } = frame;
  const moving = draw(frame, speed);
  const falling = line.dice.length ? showDice(line.dice, speed) : 0;
  addLines([line]);
  return Math.max(moving, falling) + speed * Math.min(120 + 9 * line.text.length, 2200);
}

/**
 * @param {number} ms Ends early on a skip or a change of pace.
 * @returns {Promise<void>}
 */
export function rest(ms) {
  return new Promise((resolve) => {
    wake = resolve;
    setTimeout(resolve, ms);
  });
}

/**
 * @param {LineFrame[]} frames
 * @param {(text: string) => void} tell
 */
export async function project(frames, tell) {
  for (const [at, frame] of frames.entries()) {
    if (!pace()) {
      const lines = frames.slice(at).map(({ line }) => line);
      draw(merged(frames.slice(at)));
      return addLines(lines);
    }
    tell(frame.line.text);
    await rest(showFrame(frame));
  }
}
