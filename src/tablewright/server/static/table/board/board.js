// Drawing frames: swaps in the elements that changed, and animates them by key.
import { request } from "../../shared/api.js";
import { asThing, byId, checked, findAll } from "../../shared/dom.js";
import { frameBoard } from "./camera.js";

/** @import { Frame, Layer } from "../../shared/api_types.js" */
/** @import { Thing } from "../../shared/dom.js" */

/** @typedef {Map<string, {markup: string, node: Thing}>} Drawn A layer's elements, by key. */

const LONGEST_WALK = 12;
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
  frameBoard(frame);
  const lengths = Object.entries(frame.layers).map(([name, layer]) => drawLayer(name, layer, still.matches ? 0 : pace));
  return Math.max(0, ...lengths);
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
  let length = 0;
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
    if (pace) length = Math.max(length, animate(name, node, old?.node, pace));
  }
  for (const [key, { node }] of before) {
    if (!now.has(key)) node.remove();
    if (!now.has(key) && pace && name === "pieces") fadeOut(node, pace);
  }
  [...now.values()].forEach(({ node }, at) => {
    if (holder.children[at] !== node) holder.insertBefore(node, holder.children[at] ?? null);
  });
  shown.set(name, now);
  return length;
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

/**
 * @param {string} layer
 * @param {Thing} node
 * @param {Thing | undefined} old What it replaces.
 * @param {number} pace
 * @returns {number} How long to wait for it, in ms.
 */
function animate(layer, node, old, pace) {
  /** @type {(target: Element | null, keyframes: Keyframe[] | PropertyIndexedKeyframes, duration: number) => number} */
  const play = (target, keyframes, duration) => {
    target?.animate(keyframes, { duration: duration * pace, easing: "ease-in-out" });
    return duration * pace;
  };
  if (layer === "pieces" && !old) return play(node, { opacity: [0, 1] }, 350);
  if (layer === "pieces" && old && (old.dataset.x !== node.dataset.x || old.dataset.y !== node.dataset.y)) {
    const stops = [old, ...spacesBetween(old.dataset.at ?? "", node.dataset.at ?? ""), node];
    const keyframes = stops.map(({ dataset: { x, y } }) => ({ transform: `translate(${x}px, ${y}px)` }));
    return play(node, keyframes, 240 + 80 * stops.length);
  }
  if (layer === "spaces" && old && node.classList.contains("flip") && old.innerHTML !== node.innerHTML) {
    return play(node.firstElementChild, { scale: ["0 1", "1 1"] }, 450);
  }
  for (const card of findAll("[data-card]", node)) {
    const isNew = !old?.querySelector(`[data-card="${CSS.escape(card.dataset.card ?? "")}"]`);
    if (isNew) play(card, { opacity: [0, 1], scale: [1.3, 1] }, 350);
  }
  return 0;
}

/**
 * @param {Thing} node
 * @param {number} pace
 */
function fadeOut(node, pace) {
  const overlay = holderOf("overlay");
  overlay.append(node);
  node.animate({ opacity: [1, 0] }, 400 * pace).onfinish = () => node.remove();
}

/**
 * The spaces on a shortest walk from one to another; none for a leap.
 * @param {string} from
 * @param {string} to
 * @returns {Thing[]}
 */
function spacesBetween(from, to) {
  const spaces = shown.get("spaces");
  if (!spaces) return [];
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

// On a wide screen the cards lie along the bottom of the stage, and the board makes room for them.
new ResizeObserver(() => byId("stage").style.setProperty("--held", `${byId("held").offsetHeight}px`)).observe(byId("held"));
