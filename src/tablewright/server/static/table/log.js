// The log, which screen readers follow, and the rule behind each line.
import { request } from "../shared/api.js";
import { byId, el, toast } from "../shared/dom.js";

/** @typedef {{number: number, turn: number, rule: string, text: string, dice: any[], private: boolean}} Line */

const MOST_LINES = 600;
const log = byId("log");
const rulebook = byId("rule-link").getAttribute("href");

/** @type {{line: Line, node: HTMLElement}[]} */
let shown = [];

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

/** @param {string} rule @param {string} words */
export const ruleLink = (rule, words = rule) => el("a", { href: `${rulebook}#${rule}`, "aria-label": `Rule ${rule}` }, words);

/** @param {Line[]} lines */
export function addLines(lines) {
  for (const line of lines) {
    const node = el("p", {}, el("span", {}, line.text), ruleLink(line.rule));
    node.classList.toggle("private", line.private);
    node.classList.toggle("new-turn", line.turn !== (shown.at(-1)?.line.turn ?? line.turn));
    node.lastChild.tabIndex = -1; // Arrow keys walk the links, so that Tab need not.
    shown.push({ line, node });
    log.append(node);
  }
  while (shown.length > MOST_LINES) shown.shift().node.remove();
  follow();
}

/** Make the log end with these lines, keeping the earlier ones only if they lead up to them. @param {Line[]} tail */
export function syncLog(tail) {
  const same = (a, b) => a?.number === b.number && a.text === b.text;
  const start = tail.length ? shown.findIndex(({ line }) => same(line, tail[0])) : -1;
  let matching = 0;
  while (start >= 0 && matching < tail.length && same(shown[start + matching]?.line, tail[matching])) matching++;
  for (const { node } of shown.splice(start < 0 ? 0 : start + matching)) node.remove();
  addLines(tail.slice(matching));
}

log.addEventListener("keydown", (event) => {
  const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  if (!step) return;
  const links = [...log.querySelectorAll("a")];
  const at = links.indexOf(document.activeElement);
  links[at < 0 ? links.length - 1 : at + step]?.focus();
  event.preventDefault();
});

document.addEventListener("click", async (event) => {
  const link = event.target.closest(`a[href^="${rulebook}#"]:not([target])`);
  if (!link) return;
  event.preventDefault();
  try {
    byId("rule-text").innerHTML = await (await request(`${rulebook}/${link.hash.slice(1)}`)).text();
  } catch (error) {
    return toast(error.message);
  }
  byId("rule-link").href = link.href;
  if (!byId("rule").open) byId("rule").showModal();
});
