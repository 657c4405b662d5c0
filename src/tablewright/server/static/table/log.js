// The log, which screen readers follow, and the rule behind each line.
import { request } from "../shared/api.js";
import { byId, closest, el, toastError } from "../shared/dom.js";

/** @import { Line } from "../shared/api_types.js" */

const MOST_LINES = 600;
const log = byId("log");
const rulebook = byId("rule-link").getAttribute("href");

/** @type {{line: Line, node: HTMLElement}[]} */
const shown = [];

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

/** @param {Line[]} lines */
export function addLines(lines) {
  for (const line of lines) {
    const link = ruleLink(line.rule);
    const node = el("p", {}, el("span", {}, line.text), link);
    node.classList.toggle("private", line.private);
    node.classList.toggle("new-turn", line.turn !== (shown.at(-1)?.line.turn ?? line.turn));
    link.tabIndex = -1; // Arrow keys walk the links, so that Tab need not.
    shown.push({ line, node });
    log.append(node);
  }
  while (shown.length > MOST_LINES) shown.shift()?.node.remove();
  follow();
}

/**
 * Make the log end with these lines, keeping the earlier ones only if they lead up to them.
 * @param {Line[]} tail
 */
export function syncLog(tail) {
  /** @type {(a: Line | undefined, b: Line) => boolean} */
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
