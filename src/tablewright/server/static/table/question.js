// The open question: its buttons, the things that glow for it, and narrowing it in steps.
import { asThing, byId, checked, closest, el, findAll, percent, toastError } from "../shared/dom.js";
import { ruleLink } from "./log.js";
import { showPrompt } from "./prompt.js";

/** @import { Choice, Hint, Question } from "../shared/api_types.js" */
/** @import { Thing } from "../shared/dom.js" */

/** @typedef {{answer: (choice: string) => void, prefer: (id: string, on: boolean) => void, hint?: () => Promise<Hint>}} Actions */

/**
 * @typedef {object} OpenQuestion
 * @property {Question} question
 * @property {string} name Who is asked.
 * @property {Actions} actions
 * @property {Choice[]} choices Those that it has been narrowed to.
 * @property {Map<string, number | null>} [chances] Of winning, by choice, once a hint has been given.
 */

const FEW = 4; // More of the board's choices than this are listed only on request.

/** @type {OpenQuestion | null} */
let open = null;

const things = () => findAll("[data-choices]");

/** @param {Thing} thing */
const choicesOf = (thing) => open?.choices.filter(({ id }) => JSON.parse(thing.dataset.choices ?? "[]").includes(id)) ?? [];

/**
 * @param {Question} question
 * @param {string} name Who is asked.
 * @param {Actions} actions
 */
export function showQuestion(question, name, actions) {
  open = { question, name, actions, choices: question.choices };
  render(open);
}

export function closeQuestion() {
  open = null;
}

/**
 * One choice is an answer; several narrow the question to those.
 * @param {Choice[]} choices
 */
function take(choices) {
  if (!open) return;
  if (choices.length === 1) return open.actions.answer(choices[0].id);
  open.choices = choices;
  render(open);
}

/**
 * @param {Choice[]} choices
 * @param {string} label
 * @param {string} detail
 */
function button(choices, label, detail) {
  /** @param {boolean} on */
  const point = (on) => () => {
    for (const thing of things()) thing.classList.toggle("pointed", on && choicesOf(thing).some((c) => choices.includes(c)));
  };
  const suggested = choices.some((choice) => choice.suggested);
  const chances = choices.map(({ id }) => open?.chances?.get(id)).filter((chance) => chance != null);
  return el(
    "button",
    {
      class: suggested && "suggested",
      "data-offers": JSON.stringify(choices.map(({ id }) => id)),
      onclick: () => take(choices),
      onpointerenter: point(true),
      onpointerleave: point(false),
      onfocus: point(true),
      onblur: point(false),
    },
    label,
    suggested && el("mark", {}, "Suggested"),
    detail && el("small", {}, detail),
    chances.length > 0 && el("small", { class: "chance" }, `Wins about ${percent(Math.max(...chances))}`),
  );
}

/**
 * A button for each choice, or for each group of them unless that is all there is.
 * @param {Choice[]} choices
 */
function buttons(choices) {
  const nodes = choices.flatMap((choice) => {
    const group = choice.group ? choices.filter((other) => other.group === choice.group) : [choice];
    if (group.length === 1 || group.length === open?.choices.length) return button([choice], choice.label, choice.detail);
    return group[0] === choice ? button(group, `${choice.group}…`, `${group.length} choices`) : [];
  });
  return nodes.length > 0 && el("div", { class: "choices" }, ...nodes);
}

/** @param {OpenQuestion} asked */
function render({ question, name, actions, choices, chances }) {
  const narrowed = choices.length < question.choices.length;
  /** @type {Set<Choice>} */
  const lit = new Set();
  for (const thing of things()) {
    const own = choicesOf(thing);
    const spent = !own.length || (narrowed && own.length === choices.length);
    thing.classList.toggle("dim", spent);
    thing.dataset.offers = JSON.stringify(own.map(({ id }) => id));
    thing.tabIndex = spent ? -1 : 0;
    if (!spent) own.forEach((choice) => lit.add(choice));
    if (own.length === 1) describe(thing, own[0]);
  }
  const card = document.querySelector("#held .card[data-choices]:not(.dim)");
  const overhang = card ? card.getBoundingClientRect().right - byId("held").getBoundingClientRect().right : 0;
  if (card && (overhang > 0 || card.getBoundingClientRect().left < 0)) byId("held").scrollLeft += overhang + 60;
  /** @type {(choice: Choice, at: number) => boolean} */
  const favoured = (choice, at) => choice.suggested || (Boolean(chances) && at < FEW);
  const listed = lit.size > FEW ? choices.filter((choice, at) => lit.has(choice) && !favoured(choice, at)) : [];
  const shortcuts = question.shortcuts.map(({ id, label }) => el("button", { onclick: () => actions.prefer(id, true) }, label));
  showPrompt(
    { who: name, rule: ruleLink(question.rule, "Rule"), words: question.prompt, yours: true },
    listed.length > 0 && el("p", { class: "tip" }, "Choose something that ", el("b", { class: "glowing" }, "glows"), "."),
    buttons(choices.filter((choice) => !listed.includes(choice))),
    listed.length > 0 && el("details", {}, el("summary", {}, `Or choose from a list of ${listed.length}`), buttons(listed)),
    el(
      "div",
      { class: "shortcuts" },
      narrowed && el("button", { onclick: widen }, "Back to all choices"),
      ...shortcuts,
      actions.hint && !chances && choices.length > 1 && el("button", { onclick: hint }, "Hint"),
    ),
  );
}

/**
 * What choosing a thing would do is part of its note, and of its name for a screen reader.
 * @param {Thing} thing
 * @param {Choice} choice
 */
function describe(thing, { label, detail }) {
  thing.dataset.about ??= thing.dataset.note ?? "";
  thing.dataset.note = [detail && detail.replace(/[^.!?]$/, "$&."), thing.dataset.about].filter(Boolean).join(" ");
  if (thing.matches(".target")) thing.ariaLabel = [label, detail].filter(Boolean).join(": ");
}

/**
 * Puts the choices in the search's order, with their chances.
 * @param {Event} event
 */
async function hint(event) {
  const [asked, target] = [open, checked(event.target, HTMLButtonElement)];
  if (!asked?.actions.hint || target.ariaDisabled) return;
  [target.textContent, target.ariaDisabled] = ["Thinking…", "true"];
  const ranked = await asked.actions.hint().catch((error) => {
    if (open === asked) toastError(error);
  });
  if (open !== asked) return;
  // The game may have moved on before this screen has heard. Then the hint is about another question.
  if (ranked && ranked.question === asked.question.id) {
    asked.chances = new Map(ranked.choices.map(({ id, chance }) => [id, chance]));
    const choices = ranked.choices.flatMap(({ id }) => asked.question.choices.filter((choice) => choice.id === id));
    asked.question = { ...asked.question, choices };
  }
  widen();
}

function widen() {
  if (!open) return;
  open.choices = open.question.choices;
  render(open);
}

document.addEventListener("click", (event) => {
  const thing = closest(event.target, "[data-choices]:not(.dim)");
  if (thing && choicesOf(thing).length) take(choicesOf(thing));
});

document.addEventListener("keydown", (event) => {
  const [key, target] = [event.key, asThing(event.target)];
  if (!target) return;
  if (!open || event.altKey || event.ctrlKey || event.metaKey || target.closest("dialog, input, #log, #side")) {
    if (!target.matches("[data-choices]")) return;
  }
  if ((key === "Enter" || key === " ") && target.matches("[data-choices]")) {
    event.preventDefault();
    if (!event.repeat) target.dispatchEvent(new MouseEvent("click", { bubbles: true }));
  }
  if (key === "Escape" && open && open.choices.length < open.question.choices.length) widen();
  const step = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 }[key];
  if (!step) return;
  const offered = findAll(".choices button:not(details:not([open]) *)", byId("prompt"));
  const named = new Set(offered.map((node) => node.dataset.offers));
  const others = things().filter((thing) => !thing.matches(".dim") && !named.has(thing.dataset.offers));
  const ring = [...offered, ...others];
  const at = ring.indexOf(target);
  ring.at(at < 0 ? Math.min(step, 0) : (at + step) % ring.length)?.focus();
  event.preventDefault();
});
