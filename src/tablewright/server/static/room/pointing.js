// Pointing at a place on the board, for the others at a shared table to see.
import { byId, toast } from "../shared/dom.js";
import { seats, tell } from "../table/current_table.js";

/** @import { Room } from "../shared/api_types.js" */

const SHOWN = 5000; // Ms.
const [button, board, marker] = [byId("point"), byId("board", SVGSVGElement), byId("pointed", SVGGElement)];

/**
 * How many pointings there have been. One from before this page opened is not shown.
 * @type {number | null}
 */
let count = null;
let fading = 0;

/** @param {Room} room */
export function showPointing({ shared, pointed, seats: everyone }) {
  button.hidden = !shared || !seats.length;
  const isNew = count !== null && pointed && pointed[0] !== count;
  count = pointed?.[0] ?? 0;
  if (!isNew) return;
  const [, seat, x, y] = pointed;
  marker.setAttribute("transform", `translate(${x} ${y}) scale(${1 / (board.getScreenCTM()?.a ?? 1)})`);
  marker.classList.add("on");
  if (marker.lastElementChild) marker.lastElementChild.textContent = everyone[seat].name;
  byId("announcer").textContent = `${everyone[seat].name} points at the board.`;
  clearTimeout(fading);
  fading = setTimeout(() => marker.classList.remove("on"), SHOWN);
}

button.onclick = () => {
  button.ariaPressed = String(button.ariaPressed !== "true");
  if (button.ariaPressed === "true") toast("Tap a place on the board, and the others will see it.");
};

// On the window, so that it comes before anything that would play or explain what is tapped.
addEventListener(
  "click",
  (event) => {
    if (button.ariaPressed !== "true" || !(event.target instanceof Node) || !board.contains(event.target)) return;
    event.stopImmediatePropagation();
    button.ariaPressed = "false";
    toast("", true);
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(board.getScreenCTM()?.inverse());
    tell("points", { x, y });
  },
  true,
);
