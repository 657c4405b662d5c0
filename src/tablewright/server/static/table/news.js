// What has happened since the viewer's last move, in the few lines that are always in view.
import { byId, el, findAll } from "../shared/dom.js";
import { die, rollDice } from "./board/dice.js";

/** @import { Line } from "../shared/api_types.js" */

const MOST_LINES = 5;
const ALWAYS_KEPT = 2; // The latest line, and the latest news before it.
const [list, more] = [byId("news-lines"), byId("news-more")];

/** How many lines of news there are before the latest line. */
let unread = 0;

/** @param {Line} line */
const isNews = (line) => line.weight === "news" || line.private;

/**
 * Details are left out once another line follows, and hand it their dice.
 * @param {Line[]} lines
 */
function withoutDetails(lines) {
  return lines.flatMap((line, at) => {
    const before = lines[at - 1];
    if (line.weight === "detail" && at < lines.length - 1) return [];
    return line.dice.length || line.weight === "detail" || before?.weight !== "detail" ? line : { ...line, dice: before.dice };
  });
}

/**
 * A line that a panel in view already tells is left out.
 * @param {Line[]} lines The end of the log.
 * @param {number | null} answered How long it was at the viewer's last answer. With null, the news is of two turns.
 * @param {number} pace Above 0, the last line has just happened.
 * @returns {number} How long its dice take to fall, in ms.
 */
export function showNews(lines, answered, pace = 0) {
  const onShow = findAll("#now .prose").map((paragraph) => paragraph.textContent);
  const told = withoutDetails(lines).filter(({ brief, text }) => !onShow.includes(brief || text));
  const latest = told.at(-1);
  const fresh = told.filter((line) => line !== latest && (answered === null ? line.turn >= (latest?.turn ?? 0) - 1 : line.number > answered));
  const ranked = latest ? [latest, ...fresh.filter(isNews).reverse(), ...fresh.filter((line) => !isNews(line)).reverse()] : [];
  const rows = ranked.slice(0, MOST_LINES).map((line, rank) => {
    const kind = !rank ? "latest" : !isNews(line) ? "filler" : rank >= ALWAYS_KEPT ? "older" : "";
    const dice = line.dice.length > 0 && el("span", { class: "dice", "aria-hidden": "true" }, ...line.dice.map(die));
    const node = el("li", { class: `${kind} ${line.weight} ${line.private ? "private" : ""}` }, dice, el("span", {}, line.brief || line.text));
    if (line.brief) Object.assign(node.dataset, { name: "In full", note: line.text });
    return { number: line.number, node };
  });
  list.replaceChildren(...rows.toSorted((a, b) => a.number - b.number).map(({ node }) => node));
  unread = fresh.filter(isNews).length;
  countHidden();
  return pace ? rollDice(findAll(".latest .die", list), pace) : 0;
}

function countHidden() {
  const hidden = unread - findAll("li:not(.latest, .filler)", list).filter((row) => row.clientHeight).length;
  more.textContent = hidden > 0 ? `+${hidden}` : "Log";
  more.ariaLabel = hidden > 0 ? `+${hidden} more in the log` : "Log";
}

new ResizeObserver(countHidden).observe(list);
