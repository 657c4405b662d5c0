// When the table takes input: work is done one piece at a time, and a tap just after a change is taken for a slip.
import { byId, closest, memory } from "../shared/dom.js";

const root = byId("table");
/** For how many ms after new choices appear a tap is ignored. A program that plays here may store 0. */
const GUARD = Number(memory.get("guard") ?? 400);

/** @type {Promise<unknown>} */
let queue = Promise.resolve();
let queued = 0;
let guardedUntil = 0;
let timer = 0;
let pressedEarly = false;

/** How the player last pressed something: "mouse", "touch", "pen" or "key". */
export let pressedBy = "";

/** `data-idle` tells that there is no work, and that a tap would count. */
function markIdle() {
  const left = guardedUntil - performance.now();
  root.toggleAttribute("data-idle", !queued && left <= 0);
  clearTimeout(timer);
  if (left > 0) timer = setTimeout(markIdle, left);
}

/** @param {() => Promise<unknown>} work It handles its own errors. */
export function inTurn(work) {
  queued++;
  markIdle();
  queue = queue.then(work).finally(() => (queued--, markIdle()));
}

export function guardTaps() {
  guardedUntil = performance.now() + GUARD;
  markIdle();
}

addEventListener(
  "pointerdown",
  ({ pointerType }) => {
    [pressedBy, pressedEarly] = [pointerType, performance.now() < guardedUntil];
    root.classList.remove("keyboard");
  },
  true,
);

addEventListener(
  "keydown",
  () => {
    [pressedBy, pressedEarly] = ["key", false];
    root.classList.add("keyboard");
  },
  true,
);

addEventListener(
  "click",
  (event) => {
    if (!pressedEarly || !closest(event.target, "#table, #list")) return;
    pressedEarly = false;
    event.stopImmediatePropagation();
    event.preventDefault();
  },
  true,
);
