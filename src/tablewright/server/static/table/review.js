// After the game: a plot of each seat's chances or expected payoffs, and its turning points.
import { byId, el, messageOf, payoffText, percent } from "../shared/dom.js";

/** @import { Review, ReviewPoint, TurningPoint } from "../shared/api_types.js" */

const COLOURS = ["#f2c55c", "#6ec1ff", "#ff8a80", "#7fdc8b", "#d3a4ff", "#ffb067", "#63e0d4", "#e6e6e6"];
const DASHES = ["", "7 3", "2 3", "10 3 2 3"];
const [WIDTH, HEIGHT, LEFT, TOP, BOTTOM] = [440, 230, 44, 18, 204];

/**
 * @param {keyof SVGElementTagNameMap} tag
 * @param {Record<string, string | number | boolean>} attributes
 * @param {...(Node | string)} children
 */
function svg(tag, attributes, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, String(value));
  node.append(...children);
  return node;
}

/** @param {number} seat */
const pen = (seat) => ({ fill: "none", stroke: COLOURS[seat % 8], "stroke-width": 2.5, "stroke-dasharray": DASHES[seat % 4] });

/** @param {ReviewPoint} point */
const valuesAt = (point) => ("payoffs" in point ? point.payoffs : point.chances);

/** @param {Review} review What its figures are, the span to plot them over, and how to write one. */
function scaleOf({ range, points }) {
  if (!range) return { measure: "chance of winning", least: 0, most: 1, text: percent };
  const values = points.flatMap(valuesAt);
  const [least, most] = [Math.floor(Math.min(...values)), Math.ceil(Math.max(...values))];
  /** @param {number} payoff */
  const text = (payoff) => payoffText(payoff, range[0] < 0);
  return { measure: "expected payoff", least, most: Math.max(most, least + 1), text };
}

/**
 * @param {Review} review
 * @param {string[]} names
 */
function plot(review, names) {
  const { points, turning_points: turns } = review;
  const { measure, least, most, text } = scaleOf(review);
  /** @param {number} at */
  const x = (at) => LEFT + ((WIDTH - LEFT - 8) * at) / Math.max(points.length - 1, 1);
  /** @param {number} value */
  const y = (value) => BOTTOM - ((BOTTOM - TOP) * (value - least)) / (most - least);
  /** @type {(words: string, across: number, down: number, anchor: string) => SVGElement} */
  const label = (words, across, down, anchor) => svg("text", { x: across, y: down, "text-anchor": anchor }, words);
  return svg(
    "svg",
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": `Each player's ${measure}, turn by turn` },
    ...turns.flatMap(({ from, to }, at) => [
      svg("rect", { x: x(from), y: TOP, width: x(to) - x(from), height: BOTTOM - TOP, fill: "#ffffff20" }),
      label(String(at + 1), (x(from) + x(to)) / 2, TOP - 5, "middle"),
    ]),
    ...[least, (least + most) / 2, most].flatMap((value) => [
      svg("path", { d: `M${LEFT} ${y(value)}H${WIDTH - 8}`, stroke: "#ffffff30" }),
      label(text(value), LEFT - 5, y(value) + 4, "end"),
    ]),
    label(`Turn ${points[0].turn}`, LEFT, HEIGHT - 6, "start"),
    label("The end", WIDTH - 8, HEIGHT - 6, "end"),
    ...names.map((_, seat) => {
      const line = points.map((point, at) => `${x(at)},${y(valuesAt(point)[seat])}`).join(" ");
      return svg("polyline", { points: line, "stroke-linejoin": "round", ...pen(seat) });
    }),
  );
}

/**
 * @param {Promise<Review>} pending
 * @param {string[]} names
 * @param {(checkpoint: number) => void} replayFrom
 */
export async function showReview(pending, names, replayFrom) {
  const body = byId("review-body");
  body.replaceChildren(el("p", {}, "Playing the game out from each turn…"));
  byId("review", HTMLDialogElement).showModal();
  try {
    const review = await pending;
    const { measure, text } = scaleOf(review);
    /** @type {(name: string, seat: number) => HTMLElement} */
    const key = (name, seat) => {
      const stroke = svg("path", { d: "M0 4H30", ...pen(seat) });
      return el("span", {}, svg("svg", { viewBox: "0 0 30 8", "aria-hidden": true }, stroke), name);
    };
    /** @param {TurningPoint} point */
    const turningPoint = ({ seat, checkpoint, from, to }) => {
      const [before, after] = [review.points[from], review.points[to]];
      const change = `from ${text(valuesAt(before)[seat])} to ${text(valuesAt(after)[seat])}`;
      const watch = el("button", { class: "quiet", onclick: () => replayFrom(checkpoint) }, "Watch");
      return el("li", {}, `Turn ${before.turn}: ${names[seat]} went ${change}. `, watch);
    };
    body.replaceChildren(
      plot(review, names),
      el("p", { class: "legend" }, ...names.map(key)),
      el("ol", {}, ...review.turning_points.map(turningPoint)),
      el("p", { class: "tip" }, `Each player's ${measure}, estimated by bots playing on from each turn.`),
    );
  } catch (error) {
    body.replaceChildren(el("p", { class: "problem" }, messageOf(error)));
  }
}
