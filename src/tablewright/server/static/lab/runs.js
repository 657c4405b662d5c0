// What is said of a run, and following runs until they end.
import { json, statusOf } from "../shared/api.js";

/** @import { Run } from "../shared/api_types.js" */

const GLANCE = 700; // Ms.

/** @param {Run} run */
export const isOpen = ({ state }) => state === "waiting" || state === "running";

/** @param {Run} run */
export const stateOf = ({ state, step }) =>
  ({ waiting: "Waiting for other runs to end", running: `${step.title}…`, done: "Ready", failed: "It could not finish", cancelled: "Cancelled" })[state];

/**
 * @param {HTMLProgressElement} bar
 * @param {Run} run
 */
export function showOn(bar, run) {
  bar.hidden = !isOpen(run);
  if (run.step.total) bar.value = run.step.done / run.step.total;
  else bar.removeAttribute("value");
}

/**
 * Asks now, whenever the page is come back to, and again for as long as `show` gives true or the server is away.
 * @template Reply
 * @param {string} path
 * @param {(reply: Reply) => boolean} show
 * @param {(error: unknown) => void} failed
 * @returns {() => Promise<void>} Asks at once.
 */
export function follow(path, show, failed) {
  let [timer, asked] = [0, 0];
  async function ask() {
    const mine = ++asked;
    clearTimeout(timer);
    let again;
    try {
      /** @type {Reply} */
      const reply = await json(path);
      again = mine === asked && show(reply);
    } catch (error) {
      failed(error);
      again = mine === asked && statusOf(error) !== 404;
    }
    if (again) timer = setTimeout(ask, GLANCE);
  }
  addEventListener("pageshow", ({ persisted }) => persisted && ask());
  ask();
  return ask;
}
