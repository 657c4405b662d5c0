// What part of the board is in view. It follows the game and the open question, until the player pans or zooms.
import { byId } from "../../shared/dom.js";

/** @import { Frame } from "../../shared/api_types.js" */
/** @import { Thing } from "../../shared/dom.js" */

/** @typedef {{x: number, y: number}} Point */
/** @typedef {Point & {radius: number, gap: number, node: Thing}} Target `gap` is the distance to the nearest other one. */

const board = byId("board", SVGSVGElement);
const MOST_ZOOM = 6;
const DRAG = 8; // Pixels of movement that make a press a drag and not a click.
const SMALL_SCREEN = 700;
const FINGER = 44; // Pixels.
const WORTH_ZOOMING = 1.25;
const GLIDE = 280; // Ms.
const coarse = matchMedia("(any-pointer: coarse)");

let width = 1;
let height = 1;
let camera = { x: 0.5, y: 0.5, zoom: 1 }; // The middle of the view, in board units.
/** @type {Frame["focus"]} */
let focus = null;
/** @type {Target[]} */
let targets = [];
let byHand = false;
let pace = 0;
let gliding = 0;
let dragged = 0;
/** @type {Map<number, Point>} */
const pointers = new Map();

/** @type {(a: Point, b: Point) => number} */
const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/**
 * Pixels to a board unit.
 * @param {number} zoom
 */
const scale = (zoom) => zoom * Math.min(board.clientWidth / width, board.clientHeight / height);

/**
 * @param {number} x
 * @param {number} y
 * @param {number} wanted The zoom.
 */
function aim(x, y, wanted) {
  const zoom = Math.min(Math.max(wanted, 1), MOST_ZOOM);
  const [across, down] = [board.clientWidth / scale(zoom), board.clientHeight / scale(zoom)];
  if (!Number.isFinite(across + down)) return;
  /** @type {(at: number, seen: number, size: number) => number} */
  const within = (at, seen, size) => (seen >= size ? size / 2 : Math.min(Math.max(at, seen / 2), size - seen / 2));
  camera = { x: within(x, across, width), y: within(y, down, height), zoom };
  board.setAttribute("viewBox", `${camera.x - across / 2} ${camera.y - down / 2} ${across} ${down}`);
  board.classList.toggle("zoomed", zoom > 1);
  for (const { node, radius, gap } of targets) {
    node.querySelector(".reach")?.setAttribute("r", String(Math.min(Math.max(radius, FINGER / 2 / scale(zoom)), gap / 2)));
  }
}

/**
 * @param {number} x
 * @param {number} y
 * @param {number} zoom
 */
function glide(x, y, zoom) {
  cancelAnimationFrame(gliding);
  const [from, start] = [camera, performance.now()];
  const step = () => {
    const done = pace && !document.hidden ? Math.min((performance.now() - start) / GLIDE, 1) : 1;
    const eased = done * (2 - done);
    aim(from.x + (x - from.x) * eased, from.y + (y - from.y) * eased, from.zoom + (zoom - from.zoom) * eased);
    if (done < 1) gliding = requestAnimationFrame(step);
  };
  step();
}

/** Quiet targets, such as every hex within reach, give way to the game's focus when there are others. */
function shown() {
  const loud = targets.filter(({ node }) => !node.matches(".quiet"));
  return loud.length && focus ? loud : targets;
}

/** Shows the game's own focus and every target, and closes in on targets that are too near each other for a finger. */
function follow() {
  const gap = Math.min(...targets.map((target) => target.gap));
  const forFingers = coarse.matches ? FINGER / (gap * scale(1)) : 0;
  const points = shown().flatMap(({ x, y, radius }) => [-1.5, 1.5].map((side) => ({ x: x + side * radius, y: y + side * radius })));
  const focused = board.clientWidth < SMALL_SCREEN ? focus : null;
  if (focused) points.push({ x: focused[0], y: focused[1] }, { x: focused[0] + focused[2], y: focused[1] + focused[3] });
  if (!focused && forFingers <= 1) return glide(width / 2, height / 2, 1);
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  const closest = Math.min(board.clientWidth / (right - left), board.clientHeight / (bottom - top)) / scale(1);
  glide((left + right) / 2, (top + bottom) / 2, focused ? closest : closest > WORTH_ZOOMING ? Math.min(closest, forFingers) : 1);
}

/**
 * @param {number} factor
 * @param {number} screenX
 * @param {number} screenY
 */
function zoomAt(factor, screenX, screenY) {
  takeOver();
  const spot = new DOMPoint(screenX, screenY).matrixTransform(board.getScreenCTM()?.inverse());
  const real = Math.min(Math.max(camera.zoom * factor, 1), MOST_ZOOM) / camera.zoom;
  aim(spot.x + (camera.x - spot.x) / real, spot.y + (camera.y - spot.y) / real, camera.zoom * real);
}

function takeOver() {
  byHand = true;
  cancelAnimationFrame(gliding);
}

/**
 * @param {Frame} frame
 * @param {number} speed
 */
export function frameBoard(frame, speed) {
  const resized = frame.width !== width || frame.height !== height;
  const refocused = String(frame.focus) !== String(focus);
  ({ width, height, focus } = frame);
  byId("stage").style.setProperty("--shape", String(width / height));
  pace = resized ? 0 : speed;
  if (resized || refocused) {
    byHand = false;
    follow();
  }
}

/** @param {Thing[]} nodes What can be chosen on the board now. */
export function showTargets(nodes) {
  const places = nodes.map((node) => ({ node, x: Number(node.dataset.x), y: Number(node.dataset.y), radius: Number(node.dataset.size) }));
  // A piece and the space that it stands on count as one place.
  targets = places.map((place) => ({ ...place, gap: Math.min(...places.map((other) => apart(place, other)).filter((far) => far > place.radius)) }));
  const { x, y, width: across, height: down } = board.viewBox.baseVal ?? new DOMRect();
  const inView = shown().every((target) => target.x > x && target.x < x + across && target.y > y && target.y < y + down);
  byHand &&= inView;
  if (byHand) aim(camera.x, camera.y, camera.zoom);
  else follow();
}

/**
 * Zooms until a finger can tell this target from its neighbours. It stays where it is, under the finger.
 * @param {Thing} node
 */
export function closeInOn(node) {
  const target = targets.find((each) => each.node === node);
  const factor = target ? FINGER / (target.gap * scale(camera.zoom)) : 0;
  if (!target || factor <= 1) return;
  const spot = new DOMPoint(target.x, target.y).matrixTransform(board.getScreenCTM() ?? undefined);
  zoomAt(factor, spot.x, spot.y);
  byHand = false;
}

/** @param {number} factor */
function zoomBy(factor) {
  takeOver();
  aim(camera.x, camera.y, camera.zoom * factor);
}

new ResizeObserver(() => {
  aim(camera.x, camera.y, camera.zoom);
  if (!byHand) follow();
}).observe(byId("stage"));
byId("zoom-in").onclick = () => zoomBy(1.6);
byId("zoom-out").onclick = () => zoomBy(1 / 1.6);

board.addEventListener(
  "wheel",
  (event) => {
    event.preventDefault();
    zoomAt(Math.exp(-event.deltaY / 400), event.clientX, event.clientY);
  },
  { passive: false },
);

board.addEventListener("pointerdown", (event) => {
  pointers.set(event.pointerId, { x: event.clientX, y: event.clientY });
  dragged = pointers.size > 1 ? Infinity : 0;
});

addEventListener("pointermove", (event) => {
  const last = pointers.get(event.pointerId);
  if (!last) return;
  const now = { x: event.clientX, y: event.clientY };
  const other = [...pointers.values()].find((pointer) => pointer !== last);
  pointers.set(event.pointerId, now);
  if (other) return zoomAt(apart(now, other) / (apart(last, other) || 1), other.x, other.y);
  if (camera.zoom === 1) return;
  dragged += apart(now, last);
  if (dragged > DRAG) takeOver();
  aim(camera.x - (now.x - last.x) / scale(camera.zoom), camera.y - (now.y - last.y) / scale(camera.zoom), camera.zoom);
});

/** @param {PointerEvent} event */
const release = (event) => pointers.delete(event.pointerId);
addEventListener("pointerup", release);
addEventListener("pointercancel", release);
board.addEventListener("click", (event) => event.detail > 0 && dragged > DRAG && event.stopPropagation(), true);

// A target reached by keyboard is brought into view.
byId("stage").addEventListener("focusin", ({ target }) => {
  if (!(target instanceof SVGGraphicsElement) || camera.zoom === 1 || !target.matches(":focus-visible")) return;
  const place = target.transform.baseVal.consolidate()?.matrix;
  if (place) aim(place.e, place.f, camera.zoom);
});
