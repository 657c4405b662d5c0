// What moves when a frame changes: pieces walk, figures rise from them, and played cards travel to the chain.
import { byId, el, find, findAll } from "../../shared/dom.js";
import { playSound } from "../sounds.js";

/** @import { Thing } from "../../shared/dom.js" */

/** @typedef {Map<string, {markup: string, node: Thing}>} Drawn A layer's elements, by key. */

const LONGEST_WALK = 12;
const RISE = 1400;

/**
 * @param {Element | null} target
 * @param {Keyframe[] | PropertyIndexedKeyframes} keyframes
 * @param {number} duration
 */
function play(target, keyframes, duration) {
  target?.animate(keyframes, { duration, easing: "ease-in-out" });
  return duration;
}

/**
 * @param {string} layer
 * @param {Thing} node It is in its place.
 * @param {Thing | undefined} old What it replaces.
 * @param {Drawn | undefined} spaces
 * @param {number} pace
 * @returns {number} How long to wait for it, in ms.
 */
export function animate(layer, node, old, spaces, pace) {
  if (layer === "pieces") return old ? changePiece(node, old, spaces, pace) : play(node, { opacity: [0, 1] }, 300 * pace);
  if (layer === "spaces" && old && node.classList.contains("flip") && old.innerHTML !== node.innerHTML) {
    return play(node.firstElementChild, { scale: ["0 1", "1 1"] }, 450 * pace);
  }
  for (const card of findAll("[data-card]", node)) {
    if (old?.querySelector(`[data-card="${CSS.escape(card.dataset.card ?? "")}"]`)) continue;
    if (layer === "stacks") travel(card, pace);
    else play(card, { opacity: [0, 1], scale: [1.2, 1] }, 350 * pace);
  }
  return 0;
}

/**
 * @param {Thing} node
 * @param {Thing} old
 * @param {Drawn | undefined} spaces
 * @param {number} pace
 */
function changePiece(node, old, spaces, pace) {
  const change = Number(node.dataset.tally) - Number(old.dataset.tally);
  if (change) rise(node, change, pace);
  if (old.dataset.x === node.dataset.x && old.dataset.y === node.dataset.y) return 0;
  const stops = [old, ...spacesBetween(old.dataset.at ?? "", node.dataset.at ?? "", spaces), node];
  const keyframes = stops.map(({ dataset: { x, y } }) => ({ transform: `translate(${x}px, ${y}px)` }));
  return play(node, keyframes, (200 + 60 * stops.length) * pace);
}

/**
 * @param {Thing} piece
 * @param {number} change
 * @param {number} pace
 */
function rise(piece, change, pace) {
  const words = `${change > 0 ? "+" : "−"}${Math.abs(change)} ${piece.dataset.tallyName}`;
  const node = el("span", { class: change > 0 ? "rising gain" : "rising loss", "aria-hidden": "true" }, words);
  const [from, stage] = [piece.getBoundingClientRect(), byId("stage").getBoundingClientRect()];
  byId("stage").append(node);
  const left = Math.min(Math.max(from.x + (from.width - node.offsetWidth) / 2 - stage.x, 0), stage.width - node.offsetWidth);
  Object.assign(node.style, { left: `${left}px`, top: `${Math.max(from.y - stage.y, 28)}px` });
  node.animate({ translate: ["0 0", "0 -1.3rem", "0 -1.7rem"], opacity: [1, 1, 0] }, RISE * Math.max(pace, 0.6)).onfinish = () => node.remove();
  playSound(change > 0 ? "gain" : "hit");
}

/**
 * A card comes from the hand if one was played there since the last question, and otherwise from the seats.
 * @param {Thing} card
 * @param {number} pace
 */
function travel(card, pace) {
  const source = find("#held.played") ?? byId("seats");
  source.classList.remove("played");
  const [from, to] = [source.getBoundingClientRect(), card.getBoundingClientRect()];
  const [across, down] = [from.x + from.width / 2 - to.x - to.width / 2, from.y - to.y];
  play(card, { translate: [`${across}px ${down}px`, "0 0"], scale: [1.3, 1] }, 450 * pace);
  playSound("card");
}

/**
 * @param {Thing} piece
 * @param {number} pace
 */
export function fadeOut(piece, pace) {
  find('[data-layer="overlay"]')?.append(piece);
  piece.animate({ opacity: [1, 0] }, 400 * pace).onfinish = () => piece.remove();
}

/**
 * The spaces on a shortest walk from one to another; none for a leap.
 * @param {string} from
 * @param {string} to
 * @param {Drawn} spaces
 * @returns {Thing[]}
 */
function spacesBetween(from, to, spaces = new Map()) {
  /** @type {Map<string, string[]>} */
  const routes = new Map([[from, []]]);
  for (const [id, route] of routes) {
    if (id === to) return route.slice(0, -1).flatMap((step) => spaces.get(step)?.node ?? []);
    if (route.length === LONGEST_WALK) break;
    for (const next of JSON.parse(spaces.get(id)?.node.dataset.next ?? "[]")) {
      if (!routes.has(next) && spaces.has(next)) routes.set(next, [...route, next]);
    }
  }
  return [];
}
