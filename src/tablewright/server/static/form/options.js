// A form control for each kind of option.
import { json } from "../shared/api.js";
import { el, memory } from "../shared/dom.js";
import { builder } from "./builder.js";

/** @typedef {{node: HTMLElement, get: () => any, set: (value: any) => void, recheck?: () => void}} Control */

const capital = (word) => word.replaceAll("-", " ").replace(/^./, (first) => first.toUpperCase());
const choices = ({ words, titles }) => words.map((word) => el("option", { value: word }, titles[word] ?? capital(word)));
const caption = (option, ...more) => el("span", {}, el("strong", {}, option.title), el("small", {}, option.help, ...more));

/** @returns {Control} */
function simple(option, input, property) {
  return {
    node: el("label", { class: "option" }, caption(option), input),
    get: () => input[property],
    set: (value) => (input[property] = value),
  };
}

/** A list that grows by one menu as each is used. @returns {Control} */
function words(option) {
  const selects = Array.from({ length: option.most }, (_, at) =>
    el("select", { "aria-label": `${option.title} ${at + 1}` }, el("option", { value: "" }, "–"), ...choices(option)),
  );
  const get = () => selects.map((select) => select.value).filter(Boolean);
  const set = (value) =>
    selects.forEach((select, at) => {
      select.value = value[at] ?? "";
      select.hidden = at > value.length;
    });
  const row = el("div", { class: "row", oninput: () => set(get()) }, ...selects);
  return { node: el("div", { class: "option" }, caption(option), row), get, set };
}

/** The server reads the file at once, so that a mistake in it is named beside it. @returns {Control} */
function upload(option, game, otherOptions) {
  let value = null;
  const verdict = el("small", { role: "status" });
  const input = el("input", { type: "file", accept: option.suffix, "aria-label": option.title });
  const editor = option.builder && builder(option, game, otherOptions, (problem) => (node.dataset.problem = problem), control);
  const use = (next) => (editor ? editor.set(next) : (value = next));
  const forget = () => {
    verdict.className = verdict.textContent = node.dataset.problem = input.value = "";
  };
  input.onclick = () => (input.value = ""); // So that choosing the same file again, once it is mended, counts.
  input.onchange = async () => {
    const [file] = input.files;
    if (!file) return;
    node.dataset.problem = "The file is still being read.";
    try {
      const read = await json(`/api/games/${game}/options/${option.name}`, { body: file });
      [verdict.className, verdict.textContent, node.dataset.problem] = ["", `${file.name} is ready. `, ""];
      use(read);
    } catch (error) {
      [verdict.className, verdict.textContent] = ["problem", `${file.name}: ${error.message} `];
      node.dataset.problem = verdict.textContent;
    }
    verdict.append(button("Do without it", () => use(null)));
  };
  const button = (label, action) => el("button", { type: "button", onclick: () => (forget(), action()) }, label);
  const carried = JSON.parse(memory.get(`carried:${game}:${option.name}`));
  if (carried && location.hash === "#carried") queueMicrotask(() => use(carried));
  const sample = option.sample && el("a", { href: `/games/${game}/samples/${option.name}` }, "Get a sample.");
  const ways = [editor && button("Build one", editor.begin), carried && button("Use the last one", () => use(carried))];
  const node = el(
    "div",
    { class: "option" },
    caption(option, " ", sample),
    el("div", { class: "row" }, ...ways, input, verdict),
    editor?.node,
  );
  return { node, get: () => (editor ? editor.get() : value), set: () => {}, recheck: editor?.judge };
}

/** @param {any} option As `/api/games` describes it. @param {string} game @returns {Control} */
export function control(option, game, otherOptions = () => ({})) {
  switch (option.kind) {
    case "number":
      return simple(option, el("input", { type: "number", min: option.low, max: option.high, required: true }), "value");
    case "flag":
      return simple(option, el("input", { type: "checkbox" }), "checked");
    case "word":
      return simple(option, el("select", {}, ...choices(option)), "value");
    case "words":
      return words(option);
    case "upload":
      return upload(option, game, otherOptions);
    default:
      return simple(option, el("input", { type: "text", maxlength: option.most }), "value");
  }
}
