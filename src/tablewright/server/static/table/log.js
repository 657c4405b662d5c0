// The log, and the rule behind each line. The news and screen readers are told of each new line.
import { request } from "../shared/api.js";
import { byId, closest, el, findAll, toastError } from "../shared/dom.js";
import { get } from "./current_table.js";
import { showNews } from "./news.js";

/** @import { Line } from "../shared/api_types.js" */

const MOST_LINES = 600; // Older ones are dropped while the reader is at the end, and fetched again on request.
const NEWS_LINES = 80;
const MOST_SPOKEN = 20;
const [log, body, earlier, spoken] = [byId("log"), byId("log-lines"), byId("log-earlier"), byId("spoken")];
const rulebook = byId("rule-link").getAttribute("href");

/** @type {{line: Line, node: HTMLElement}[]} */
const shown = [];
/** @type {{viewer: number | null, answered: number | null}} */
let reader = { viewer: null, answered: null };

/** The log stays at its end until the reader scrolls up. */
let following = true;
let lastTop = 0;
const follow = () => following && (log.scrollTop = log.scrollHeight);
new ResizeObserver(follow).observe(log);
log.addEventListener("scroll", () => {
  const atEnd = log.scrollHeight - log.scrollTop - log.clientHeight < 20;
  following = atEnd || (following && log.scrollTop >= lastTop);
  lastTop = log.scrollTop;
});

/**
 * @param {string} rule
 * @param {string} words
 */
export const ruleLink = (rule, words = rule) => el("a", { href: `${rulebook}#${rule}`, "aria-label": `Rule ${rule}` }, words);

/**
 * @param {Line} line
 * @param {Line | undefined} before
 */
function row(line, before) {
  const link = ruleLink(line.rule);
  link.tabIndex = -1; // Arrow keys walk the links, so that Tab need not.
  const node = el("p", { class: line.weight || null }, el("span", { class: line.brief && "whole" }, line.text), link);
  if (line.brief) node.prepend(el("span", { class: "brief" }, line.brief));
  node.classList.toggle("private", line.private);
  node.classList.toggle("new-turn", line.turn !== (before?.turn ?? line.turn));
  return { line, node };
}

/**
 * @param {Line[]} lines
 * @param {number} pace
 * @returns {number} How long their dice take to fall, in ms.
 */
function append(lines, pace = 0) {
  for (const line of lines) {
    const added = row(line, shown.at(-1)?.line);
    shown.push(added);
    body.append(added.node);
  }
  while (following && shown.length > MOST_LINES) shown.shift()?.node.remove();
  earlier.hidden = !shown.length || shown[0].line.number === 1;
  follow();
  return refreshNews(pace);
}

export const refreshNews = (pace = 0) => showNews(shown.slice(-NEWS_LINES).map(({ line }) => line), reader.answered, pace);

/**
 * Lines that have just happened.
 * @param {Line[]} lines
 * @param {number} pace
 */
export function addLines(lines, pace = 0) {
  spoken.append(...lines.filter(({ weight }) => weight !== "detail").map(({ brief, text }) => el("p", {}, brief || text)));
  while (spoken.children.length > MOST_SPOKEN) spoken.firstChild?.remove();
  return append(lines, pace);
}

/**
 * Make the log end with these lines, keeping the earlier ones only if they lead up to them.
 * @param {Line[]} tail
 * @param {number | null} viewer Whose log it is. Nothing of another's is kept.
 * @param {number | null} answered How long it was at the viewer's last answer.
 */
export function syncLog(tail, viewer, answered) {
  /** @type {(a: Line | undefined, b: Line) => boolean} */
  const same = (a, b) => a?.number === b.number && a.text === b.text;
  const changedHands = viewer !== reader.viewer;
  if (changedHands) spoken.replaceChildren();
  reader = { viewer, answered };
  const start = tail.length && !changedHands ? shown.findIndex(({ line }) => same(line, tail[0])) : -1;
  let matching = 0;
  while (start >= 0 && matching < tail.length && same(shown[start + matching]?.line, tail[matching])) matching++;
  for (const { node } of shown.splice(start < 0 ? 0 : start + matching)) node.remove();
  (matching ? addLines : append)(tail.slice(matching)); // At the Instant pace, this is how new lines come.
}

async function showEarlier() {
  const [first] = shown;
  const lines = await get("log", { viewer: reader.viewer, last: first.line.number - 1 });
  if (shown[0] !== first) return;
  const [rows, fromEnd] = [lines.map((line, at) => row(line, lines[at - 1])), log.scrollHeight - log.scrollTop];
  shown.unshift(...rows);
  body.prepend(...rows.map(({ node }) => node));
  earlier.hidden = shown[0].line.number === 1;
  following = false;
  log.scrollTop = log.scrollHeight - fromEnd;
}

earlier.onclick = () => showEarlier().catch(toastError);
byId("log-details").addEventListener("change", follow);

log.addEventListener("keydown", (event) => {
  const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  if (!step) return;
  const links = findAll("a", log).filter((link) => link.getClientRects().length);
  const at = links.findIndex((link) => link === document.activeElement);
  links[at < 0 ? links.length - 1 : at + step]?.focus();
  event.preventDefault();
});

document.addEventListener("click", async (event) => {
  const link = closest(event.target, `a[href^="${rulebook}#"]:not([target])`);
  if (!(link instanceof HTMLAnchorElement)) return;
  event.preventDefault();
  try {
    byId("rule-text").innerHTML = await (await request(`${rulebook}/${link.hash.slice(1)}`)).text();
  } catch (error) {
    return toastError(error);
  }
  byId("rule-link", HTMLAnchorElement).href = link.href;
  const dialog = byId("rule", HTMLDialogElement);
  if (!dialog.open) dialog.showModal();
});
