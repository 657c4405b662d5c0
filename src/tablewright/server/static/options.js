// A form control for each kind of option.
import { json } from "./api.js";
import { el } from "./dom.js";

/** @typedef {{node: HTMLElement, get: () => any, set: (value: any) => void}} Control */

const capital = (word) => word.replaceAll("-", " ").replace(/^./, (first) => first.toUpperCase());
const choices = (words) => words.map((word) => el("option", { value: word }, capital(word)));
const caption = (option, ...more) => el("span", {}, el("strong", {}, option.title), el("small", {}, option.help, ...more));

/** @returns {Control} */
function simple(option, input, property) {
  return {
    node: el("label", { class: "option" }, caption(option), input),
    get: () => input[property],
    set: (value) => (input[property] = value),
  };
}

/** @returns {Control} */
function words(option) {
  const selects = Array.from({ length: option.most }, (_, at) =>
    el("select", { "aria-label": `${option.title} ${at + 1}` }, el("option", { value: "" }, "–"), ...choices(option.words)),
  );
  return {
    node: el("div", { class: "option" }, caption(option), el("div", { class: "row" }, ...selects)),
    get: () => selects.map((select) => select.value).filter(Boolean),
    set: (value) => selects.forEach((select, at) => (select.value = value[at] ?? "")),
  };
}

/** The server reads the file at once, so that a mistake in it is named beside it. @returns {Control} */
function upload(option, game) {
  let value = null;
  const verdict = el("small", { role: "status" });
  const input = el("input", { type: "file", accept: option.suffix, "aria-label": option.title });
  input.onchange = async () => {
    const [file] = input.files;
    value = null;
    verdict.className = verdict.textContent = "";
    input.setCustomValidity(file ? "The file is still being read." : "");
    if (!file) return;
    try {
      value = await json(`/api/games/${game}/options/${option.name}`, { body: file });
      verdict.textContent = `${file.name} is ready.`;
    } catch (error) {
      verdict.className = "problem";
      verdict.textContent = `${file.name}: ${error.message}`;
    }
    input.setCustomValidity(value === null ? verdict.textContent : "");
  };
  const sample = option.sample && el("a", { href: `/games/${game}/samples/${option.name}` }, "Get a sample.");
  return {
    node: el("div", { class: "option" }, caption(option, " ", sample), el("div", { class: "row" }, input, verdict)),
    get: () => value,
    set: () => {},
  };
}

/** @param {any} option As `/api/games` describes it. @param {string} game @returns {Control} */
export function control(option, game) {
  switch (option.kind) {
    case "number":
      return simple(option, el("input", { type: "number", min: option.low, max: option.high, required: true }), "value");
    case "flag":
      return simple(option, el("input", { type: "checkbox" }), "checked");
    case "word":
      return simple(option, el("select", {}, ...choices(option.words)), "value");
    case "words":
      return words(option);
    case "upload":
      return upload(option, game);
    default:
      return simple(option, el("input", { type: "text" }), "value");
  }
}
