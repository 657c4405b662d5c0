// Cards for the words of a list, such as creatures: one for each that is chosen, and all of them to choose from.
import { ROOT } from "../shared/api.js";
import { el, find } from "../shared/dom.js";

/** @import { WordsOption } from "../shared/api_types.js" */

const SVG = "http://www.w3.org/2000/svg";

/**
 * @param {WordsOption} option
 * @param {string} word
 */
function picture({ icons }, word) {
  const [svg, use] = [document.createElementNS(SVG, "svg"), document.createElementNS(SVG, "use")];
  use.setAttribute("href", `${ROOT}/icons.svg?names=${[...new Set(Object.values(icons))]}#i-${icons[word]}`);
  svg.setAttribute("aria-hidden", "true");
  svg.append(use);
  return svg;
}

/**
 * @param {WordsOption} option
 * @param {() => string[]} get
 * @param {(words: string[]) => void} choose
 */
export function wordCards(option, get, choose) {
  const chosen = el("div", { class: "word-cards" });
  const all = el("div", { class: "word-cards scroller", role: "group", "aria-label": `Cards for ${option.title}` });
  const fold = el("details", { ontoggle: fill }, el("summary", {}, `Browse all ${option.words.length}`), all);
  /** @type {Map<string, HTMLElement>} */
  const adders = new Map();

  /**
   * @param {string} word
   * @param {HTMLElement | null} button
   */
  const card = (word, button) =>
    el(
      "div",
      { class: "word-card" },
      el("div", {}, option.icons[word] && picture(option, word), el("strong", {}, option.titles[word] ?? word), button),
      el("p", {}, option.notes[word]),
    );

  function fill() {
    if (find(".word-card", all)) return;
    for (const word of option.words) {
      const add = el("button", { type: "button", onclick: () => get().length < option.most && choose([...get(), word]) });
      adders.set(word, add);
      all.append(card(word, add));
    }
    show();
  }

  function show() {
    const words = get();
    chosen.replaceChildren(...[...new Set(words)].map((word) => card(word, null)));
    for (const [word, add] of adders) {
      const copies = words.filter((each) => each === word).length;
      add.replaceChildren("Add", el("span", { class: "unseen" }, ` ${option.titles[word] ?? word}`), copies ? ` (${copies})` : "");
      add.ariaDisabled = String(words.length >= option.most);
    }
  }

  return { nodes: [chosen, fold], show };
}
