// Playing by keyboard: arrows walk round whatever can be chosen, and Enter or a digit chooses.
import { asThing, byId, findAll } from "../shared/dom.js";

/** @import { Thing } from "../shared/dom.js" */

/** @type {Record<string, number>} */
const STEPS = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

/**
 * @param {Thing} node
 * @returns {string[]}
 */
export const offersOf = (node) => JSON.parse(node.dataset.offers ?? "[]");

/** The buttons, and then the things that no button stands for. */
function controls() {
  if (byId("confirm").firstChild) return findAll("#confirm button");
  const buttons = findAll("#buttons button").filter((node) => node.getClientRects().length);
  const named = new Set(buttons.map((node) => node.dataset.offers));
  const things = [...findAll("#table :not(.target)[data-choices]:not(.dim)"), ...findAll(".target:not(.dim)")];
  return [...buttons, ...things.filter((thing) => !named.has(thing.dataset.offers))];
}

/** Gives each of the first nine controls its digit. */
export function numberControls() {
  for (const node of findAll("[data-key]")) delete node.dataset.key;
  const ring = controls();
  ring.slice(0, 9).forEach((node, at) => (node.dataset.key = String(at + 1)));
  return ring;
}

/** @param {Thing | undefined} node */
const press = (node) => node?.dispatchEvent(new MouseEvent("click", { bubbles: true }));

document.addEventListener("keydown", (event) => {
  const [key, target] = [event.key, asThing(event.target)];
  if (!target || event.altKey || event.ctrlKey || event.metaKey) return;
  if ((key === "Enter" || key === " ") && target.matches("[data-choices], #choices button")) {
    if (event.repeat || target.matches("[data-choices]")) event.preventDefault();
    if (!event.repeat && target.matches("[data-choices]")) press(target);
    return;
  }
  if (target.closest("dialog, input, select, #beside") || byId("table").matches(".busy")) return;
  const ring = controls();
  if (/^\d$/.test(key) && !event.repeat) press(ring.find((node) => node.dataset.key === key));
  if (!(key in STEPS)) return;
  const at = ring.indexOf(target);
  ring.at(at < 0 ? Math.min(STEPS[key], 0) : (at + STEPS[key]) % ring.length)?.focus();
  event.preventDefault();
});
