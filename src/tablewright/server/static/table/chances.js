// In a review: a plot of each seat's chances or expected payoffs, and its turning points.
import { byId, el, find, payoffText, percent } from "../shared/dom.js";

/** @import { Review, ReviewPoint, Source, TurningPoint } from "../shared/api_types.js" */

const COLOURS = ["#f2c55c", "#6ec1ff", "#ff8a80", "#7fdc8b", "#d3a4ff", "#ffb067", "#63e0d4", "#e6e6e6"];
/** @type {Record<Source, string>} */
const SOURCES = {
  playouts: "from bots playing each turn out to the end.",
  evaluation: "from a short look ahead at each turn and an estimate.",
  unfitted: "but only roughly: the bots have not learnt these options, so trust the swings and not the levels.",
};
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

/** @param {number} seat Its colour at the table, lightened to show on the dark. */
function colourOf(seat) {
  const tint = find(`[data-seat="${seat}"]`, byId("seats"))?.dataset.tint;
  return tint ? `color-mix(in srgb, ${tint} 70%, white)` : COLOURS[seat % 8];
}

/** @param {number} seat */
const pen = (seat) => ({ fill: "none", stroke: colourOf(seat), "stroke-width": 2.5, "stroke-dasharray": DASHES[seat % 4] });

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
 * @param {Review} review
 * @param {string[]} names
 * @param {(checkpoint: number) => void} replayFrom
 */
export function chancesOf(review, names, replayFrom) {
  const { measure, text } = scaleOf(review);
  /** @type {(name: string, seat: number) => HTMLElement} */
  const key = (name, seat) => {
    const stroke = svg("path", { d: "M0 4H30", ...pen(seat) });
    return el("span", {}, svg("svg", { viewBox: "0 0 30 8", "aria-hidden": true }, stroke), name);
  };
  /** @param {TurningPoint} point */
  const turningPoint = ({ seat, checkpoint, from, to }) => {
    const [before, after] = [valuesAt(review.points[from])[seat], valuesAt(review.points[to])[seat]];
    const change = review.source === "unfitted" ? (after > before ? "up" : "down") : `from ${text(before)} to ${text(after)}`;
    const watch = el("button", { class: "quiet", onclick: () => replayFrom(checkpoint) }, "Watch");
    return el("li", {}, `Turn ${review.points[from].turn}: ${names[seat]} went ${change}. `, watch);
  };
  return [
    plot(review, names),
    el("p", { class: "legend" }, ...names.map(key)),
    el("ol", {}, ...review.turning_points.map(turningPoint)),
    el("p", { class: "tip" }, `Each player's ${measure} with nothing hidden, ${SOURCES[review.source]}`),
  ];
}
