// Pan and zoom on the board, by wheel, drag, pinch and buttons.
import { byId } from "../../shared/dom.js";

/** @import { Frame } from "../../shared/api_types.js" */

/** @typedef {{x: number, y: number}} Point */

const board = byId("board", SVGSVGElement);
const MOST_ZOOM = 6;
const DRAG = 8; // Pixels of movement that make a press a drag and not a click.
const SMALL_SCREEN = 700;

let width = 1;
let height = 1;
let camera = { x: 0.5, y: 0.5, zoom: 1 }; // The middle of the view, in board units.
let lastFocus = "";
let dragged = 0;
/** @type {Map<number, Point>} */
const pointers = new Map();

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
}

/**
 * @param {number} factor
 * @param {number} screenX
 * @param {number} screenY
 */
function zoomAt(factor, screenX, screenY) {
  const spot = new DOMPoint(screenX, screenY).matrixTransform(board.getScreenCTM()?.inverse());
  const real = Math.min(Math.max(camera.zoom * factor, 1), MOST_ZOOM) / camera.zoom;
  aim(spot.x + (camera.x - spot.x) / real, spot.y + (camera.y - spot.y) / real, camera.zoom * real);
}

/** @param {Frame} frame */
export function frameBoard(frame) {
  if (frame.width !== width || frame.height !== height) {
    ({ width, height } = frame);
    byId("stage").style.setProperty("--shape", String(width / height));
    aim(0, 0, 1);
    lastFocus = "";
  }
  if (String(frame.focus) !== lastFocus && frame.focus && board.clientWidth < SMALL_SCREEN) {
    const [x, y, across, down] = frame.focus;
    aim(x + across / 2, y + down / 2, Math.min(board.clientWidth / across, board.clientHeight / down) / scale(1));
  }
  lastFocus = String(frame.focus);
}

new ResizeObserver(() => aim(camera.x, camera.y, camera.zoom)).observe(byId("stage"));
byId("zoom-in").onclick = () => aim(camera.x, camera.y, camera.zoom * 1.6);
byId("zoom-out").onclick = () => aim(camera.x, camera.y, camera.zoom / 1.6);

board.addEventListener(
  "wheel",
  (event) => {
    if (!event.ctrlKey && document.documentElement.scrollHeight > innerHeight + 1) return; // The page scrolls.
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
  /** @type {(a: Point, b: Point) => number} */
  const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
  pointers.set(event.pointerId, now);
  if (other) return zoomAt(apart(now, other) / (apart(last, other) || 1), other.x, other.y);
  if (camera.zoom === 1) return;
  dragged += apart(now, last);
  aim(camera.x - (now.x - last.x) / scale(camera.zoom), camera.y - (now.y - last.y) / scale(camera.zoom), camera.zoom);
});

/** @param {PointerEvent} event */
const release = (event) => pointers.delete(event.pointerId);
addEventListener("pointerup", release);
addEventListener("pointercancel", release);
board.addEventListener("click", (event) => dragged > DRAG && event.stopPropagation(), true);

// A target reached by keyboard is brought into view.
byId("stage").addEventListener("focusin", ({ target }) => {
  if (!(target instanceof SVGGraphicsElement) || camera.zoom === 1 || !target.matches(":focus-visible")) return;
  const place = target.transform.baseVal.consolidate()?.matrix;
  if (place) aim(place.e, place.f, camera.zoom);
});
