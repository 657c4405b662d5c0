// A form control for each kind of option.
import { json } from "../shared/api.js";
import { el, memory, messageOf } from "../shared/dom.js";
import { builder } from "./builder.js";

/** @import { Json, Option, UploadOption, Values, WordOption, WordsOption } from "../shared/api_types.js" */
/** @import { Child } from "../shared/dom.js" */

/** @typedef {{node: HTMLElement, get: () => Json, set: (value: Json) => void, recheck?: () => void}} Control */

/** @param {string} word */
const capital = (word) => word.replaceAll("-", " ").replace(/^./, (first) => first.toUpperCase());

/** @param {WordOption | WordsOption} option */
const choices = ({ words, titles }) => words.map((word) => el("option", { value: word }, titles[word] ?? capital(word)));

/**
 * @param {Option} option
 * @param {...Child} more
 */
const caption = (option, ...more) => el("span", {}, el("strong", {}, option.title), el("small", {}, option.help, ...more));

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
  };
  const row = el("div", { class: "row", oninput: () => set(get()) }, ...selects);
  return { node: el("div", { class: "option" }, caption(option), row), get, set };
}

/**
 * The server reads the file at once, so that a mistake in it is named beside it.
 * @param {UploadOption} option
 * @param {string} game
 * @param {() => Values} otherOptions
 * @returns {Control}
 */
function upload(option, game, otherOptions) {
  const route = `/api/games/${game}/options/${option.name}`;
  /** @type {Json} */
  let value = null;
  const verdict = el("small", { role: "status" });
  const input = el("input", { type: "file", accept: option.suffix, "aria-label": option.title });
  /** @type {(problem: string) => void} */
  const judged = (problem) => (node.dataset.problem = problem);
  const editor = option.builder && builder(option.builder, route, otherOptions, judged, (field) => control(field, game));
  /** @param {Json} next */
  const use = (next) => (editor ? editor.set(next) : (value = next));
  const forget = () => {
    verdict.className = verdict.textContent = node.dataset.problem = input.value = "";
  };
  input.onclick = () => (input.value = ""); // So that choosing the same file again, once it is mended, counts.
  input.onchange = async () => {
    const file = input.files?.[0];
    if (!file) return;
    node.dataset.problem = "The file is still being read.";
    try {
      /** @type {Json} */
      const read = await json(route, { body: file });
      [verdict.className, verdict.textContent, node.dataset.problem] = ["", `${file.name} is ready. `, ""];
      use(read);
    } catch (error) {
      [verdict.className, verdict.textContent] = ["problem", `${file.name}: ${messageOf(error)} `];
      node.dataset.problem = verdict.textContent;
    }
    verdict.append(button("Do without it", () => use(null)));
  };
  /** @type {(label: string, action: () => unknown) => HTMLButtonElement} */
  const button = (label, action) => el("button", { type: "button", onclick: () => (forget(), action()) }, label);
  /** @type {Json} */
  const carried = JSON.parse(memory.get(`carried:${game}:${option.name}`) ?? "null");
  if (carried && location.hash === "#carried") queueMicrotask(() => use(carried));
  const sample = option.sample && el("a", { href: `/games/${game}/samples/${option.name}` }, "Get a sample.");
  const ways = [editor && button("Build one", editor.begin), Boolean(carried) && button("Use the last one", () => use(carried))];
  const node = el(
    "div",
    { class: "option" },
    caption(option, " ", sample),
    el("div", { class: "row" }, ...ways, input, verdict),
    editor?.node,
  );
  return { node, get: () => (editor ? editor.get() : value), set: () => {}, recheck: editor?.judge };
}

/**
 * @param {Option} option
 * @param {string} game
 * @param {() => Values} otherOptions
 * @returns {Control}
 */
export function control(option, game, otherOptions = () => ({})) {
  switch (option.kind) {
    case "number":
      return simple(option, el("input", { type: "number", min: option.low, max: option.high, required: true }));
    case "flag":
      return checkbox(option);
    case "word":
      return simple(option, el("select", {}, ...choices(option)));
    case "words":
      return wordList(option);
    case "upload":
      return upload(option, game, otherOptions);
    default:
      return simple(option, el("input", { type: "text", maxlength: option.most }));
  }
}
