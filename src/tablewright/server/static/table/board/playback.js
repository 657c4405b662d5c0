// Showing frames one after another, at a pace that the player can change or skip.
import { byId, memory } from "../../shared/dom.js";
import { fit } from "../layout.js";
import { addLines } from "../log.js";
import { draw, merged } from "./board.js";

/** @import { Line, LineFrame } from "../../shared/api_types.js" */

const control = byId("pace", HTMLSelectElement);
control.value = memory.get("pace") ?? "1";
control.addEventListener("change", () => {
  memory.set("pace", control.value);
  wake();
});

let skipping = false;
let wake = () => {};
/** When the last line has been on show for long enough. Only the next line waits for that: a question does not. */
let readAt = 0;

export const pace = () => (skipping || document.hidden ? 0 : Number(control.value));

/** @param {boolean} on Skipping lasts until it is switched off again. */
export function skip(on = true) {
  skipping = on;
  if (on) wake();
}

/**
 * In ms, at normal pace. It is time to notice a line: whatever matters stays in the news afterwards.
 * @param {Line} line
 */
function readingTime({ weight, brief, text }) {
  const { length } = brief || text;
  if (weight === "detail") return 0;
  return weight === "news" ? Math.min(500 + 10 * length, 1800) : Math.min(350 + 6 * length, 1100);
}

/**
 * @param {LineFrame} frame
 * @returns {{moving: number, reading: number}} How long it takes to come to rest, and to be read, in ms.
 */
export function showFrame(frame, speed = pace()) {
  const moving = Math.max(draw(frame, speed), addLines([frame.line], speed));
  fit();
  return frame.line.weight === "detail" ? { moving: 0, reading: 0 } : { moving, reading: Math.max(moving, speed * readingTime(frame.line)) };
}

/**
 * @param {number} ms Ends early on a skip or a change of pace.
 * @returns {Promise<void>}
 */
export function rest(ms) {
  return new Promise((resolve) => {
    wake = resolve;
    if (ms > 0) setTimeout(resolve, ms);
    else resolve();
  });
}

/**
 * @param {LineFrame[]} frames
 * @param {() => void} telling Called before each frame that takes time.
 */
export async function project(frames, telling) {
  for (const [at, frame] of frames.entries()) {
    if (pace()) {
      telling();
      await rest(readAt - performance.now());
    }
    if (!pace()) {
      draw(merged(frames.slice(at)));
      return void addLines(frames.slice(at).map(({ line }) => line));
    }
    const { moving, reading } = showFrame(frame);
    readAt = performance.now() + reading;
    await rest(moving);
  }
}
