// Drawing frames: swaps in the elements that changed, and animates them by key.
import { request } from "../../shared/api.js";
import { asThing, byId, checked, findAll } from "../../shared/dom.js";
import { fit } from "../layout.js";
import { frameBoard } from "./camera.js";
import { cardsOnTable, moveCards, nearSeat } from "./dealing.js";
import { animate, fadeOut } from "./effects.js";
import { showFelt } from "./felt.js";

/** @import { Frame, Layer } from "../../shared/api_types.js" */
/** @import { Drawn } from "./effects.js" */

const still = matchMedia("(prefers-reduced-motion: reduce)");
/**
 * The icons that have been asked for.
 * @type {Set<string>}
 */
const requested = new Set();

/** @type {Map<string, Drawn>} */
const shown = new Map();

/** @param {string} layer */
const holderOf = (layer) => checked(document.querySelector(`[data-layer="${layer}"]`), Element);

/**
 * @param {Frame} frame
 * @param {number} pace 1 is normal speed, and 0 no animation.
 * @returns {number} Its length in ms.
 */
export function draw(frame, pace = 0) {
  byId("table").style.setProperty("--felt", frame.colour);
  byId("status").textContent = frame.status;
  byId("stage").hidden = !frame.board;
  const speed = still.matches ? 0 : pace;
  showFelt(!frame.board);
  const before = speed && !frame.board ? cardsOnTable() : null;
  const viewer = nearSeat();
  frameBoard(frame, speed);
  const lengths = Object.entries(frame.layers).map(([name, layer]) => drawLayer(name, layer, frame.board ? speed : 0));
  if (!before || nearSeat() !== viewer) return Math.max(0, ...lengths);
  fit(); // A card must know where it will lie before it sets out.
  return moveCards(before, speed);
}

/**
 * @param {string} name
 * @param {Layer} layer
 * @param {number} pace
 * @returns {number}
 */
export function drawLayer(name, layer, pace = 0) {
  const holder = holderOf(name);
  /** @type {Drawn} */
  const before = shown.get(name) ?? new Map();
  /** @type {Drawn} */
  const now = new Map();
  for (const [key, markup] of layer) {
    const old = before.get(key);
    if (markup === null || markup === old?.markup) {
      if (old) now.set(key, old);
      continue;
    }
    const node = parse(holder, markup);
    if (!node) continue;
    old?.node.replaceWith(node);
    now.set(key, { markup, node });
  }
  for (const [key, { node }] of before) {
    if (!now.has(key)) node.remove();
    if (!now.has(key) && pace && name === "pieces") fadeOut(node, pace);
  }
  [...now.values()].forEach(({ node }, at) => {
    if (holder.children[at] !== node) holder.insertBefore(node, holder.children[at] ?? null);
  });
  shown.set(name, now);
  const changed = pace ? [...now].filter(([key, drawn]) => drawn !== before.get(key)) : [];
  return Math.max(0, ...changed.map(([key, { node }]) => animate(name, node, before.get(key)?.node, shown.get("spaces"), pace)));
}

/**
 * Frames that are skipped still count: each is told as a change to the one before.
 * @param {Frame[]} frames One or more.
 * @returns {Frame}
 */
export function merged(frames) {
  /** @type {Frame["layers"]} */
  const layers = {};
  for (const frame of frames) {
    for (const [name, layer] of Object.entries(frame.layers)) {
      const earlier = new Map(layers[name]);
      layers[name] = layer.map(([key, markup]) => [key, markup ?? earlier.get(key) ?? null]);
    }
  }
  return { ...frames[frames.length - 1], layers };
}

/** @param {string} markup What an order would do, over the board. With none, it is cleared. */
export const drawPlan = (markup = "") => holderOfPlan.replaceChildren(parse(holderOfPlan, `<g>${markup}</g>`) ?? "");
const holderOfPlan = byId("plan", SVGGElement);

/**
 * The markup is the server's, which has escaped whatever people typed.
 * @param {Element} holder
 * @param {string} markup
 */
function parse(holder, markup) {
  const scratch = checked(holder.cloneNode(false), Element);
  scratch.innerHTML = markup;
  for (const node of findAll("[data-tint]", scratch)) node.style.setProperty("--tint", node.dataset.tint ?? "");
  for (const use of scratch.querySelectorAll("use")) {
    if (use.href.baseVal.startsWith("#i-")) needIcon(use.href.baseVal.slice(3));
  }
  return asThing(scratch.firstElementChild);
}

/** @type {string[]} */
let wanted = [];

/** @param {string} name */
function needIcon(name) {
  if (requested.has(name)) return;
  requested.add(name);
  if (wanted.push(name) === 1) queueMicrotask(fetchIcons);
}

async function fetchIcons() {
  const names = wanted.sort();
  wanted = [];
  try {
    const response = await request("/icons.svg", { query: { names: names.join(",") } });
    byId("icons", SVGDefsElement).insertAdjacentHTML("beforeend", await response.text());
  } catch {
    names.forEach((name) => requested.delete(name));
  }
}
