// A form control for each kind of option but a file.
import { el } from "../shared/dom.js";
import { wordCards } from "./word_cards.js";

/** @import { Json, Option, WordOption, WordsOption } from "../shared/api_types.js" */
/** @import { Child } from "../shared/dom.js" */

/** @typedef {{node: HTMLElement, get: () => Json, set: (value: Json) => void}} Control */

/** @param {string} word */
const capital = (word) => word.replaceAll("-", " ").replace(/^./, (first) => first.toUpperCase());

/** @param {WordOption | WordsOption} option */
const choices = ({ words, titles }) => words.map((word) => el("option", { value: word }, titles[word] ?? capital(word)));

/**
 * @param {Option} option
 * @param {...Child} more
 */
export const caption = (option, ...more) => el("span", {}, el("strong", {}, option.title), el("small", {}, option.help, ...more));

/**
 * @param {Option} option
 * @param {HTMLInputElement | HTMLSelectElement} input
 * @returns {Control}
 */
function simple(option, input) {
  return {
    node: el("label", { class: "option" }, caption(option), input),
    get: () => input.value,
    set: (value) => (input.value = String(value ?? "")),
  };
}

/**
 * @param {Option} option
 * @returns {Control}
 */
function checkbox(option) {
  const input = el("input", { type: "checkbox" });
  return { ...simple(option, input), get: () => input.checked, set: (value) => (input.checked = Boolean(value)) };
}

/**
 * A list that grows by one menu as each is used.
 * @param {WordsOption} option
 * @returns {Control}
 */
function wordList(option) {
  const selects = Array.from({ length: option.most }, (_, at) =>
    el("select", { "aria-label": `${option.title} ${at + 1}` }, el("option", { value: "" }, "–"), ...choices(option)),
  );
  const get = () => selects.map((select) => select.value).filter(Boolean);
  /** @param {Json} value */
  const set = (value) => {
    const chosen = Array.isArray(value) ? value : [];
    selects.forEach((select, at) => {
      select.value = String(chosen[at] ?? "");
      select.hidden = at > chosen.length;
    });
    cards?.show();
  };
  const row = el("div", { class: "row", oninput: () => set(get()) }, ...selects);
  /** @param {string[]} words */
  const choose = (words) => (set(words), row.dispatchEvent(new Event("input", { bubbles: true })));
  const cards = Object.keys(option.notes).length ? wordCards(option, get, choose) : null;
  return { node: el("div", { class: "option" }, caption(option), row, ...(cards?.nodes ?? [])), get, set };
}

/**
 * @param {Option} option
 * @returns {Control}
 */
export function control(option) {
  switch (option.kind) {
    case "number":
      return simple(option, el("input", { type: "number", min: option.low, max: option.high }));
    case "flag":
      return checkbox(option);
    case "word":
      return simple(option, el("select", {}, ...choices(option)));
    case "words":
      return wordList(option);
    default:
      return simple(option, el("input", { type: "text", maxlength: option.kind === "text" && option.most }));
  }
}
