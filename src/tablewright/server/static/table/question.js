// The open question: the things that glow for it, its buttons, and the steps from a tap to an answer.
import { byId, checked, closest, el, find, findAll, toastError } from "../shared/dom.js";
import { guardTaps, pressedBy } from "./activity.js";
import { drawPlan } from "./board/board.js";
import { closeInOn, showTargets } from "./board/camera.js";
import { byRank, hintNote, prospect } from "./hints.js";
import { numberControls, offersOf } from "./keyboard.js";
import { hasGivenUp } from "./layout.js";
import { ruleLink } from "./log.js";
import { isOrder, offerChanges } from "./orders.js";
import { action, showList, showPrompt, showSelection } from "./prompt.js";
import { noteTipSeen, tipFor } from "./tips.js";

/** @import { Choice, Hint, Question, Tip } from "../shared/api_types.js" */
/** @import { Child, Thing } from "../shared/dom.js" */

/**
 * @typedef {object} Asking
 * @property {Question} question
 * @property {string} [who] Who is asked, where several share the screen.
 * @property {Tip[]} tips
 * @property {Child[]} footer
 * @property {(choice: Choice) => void} answer
 * @property {(id: string, on: boolean) => void} prefer
 * @property {() => Promise<Hint>} [hint]
 */

/**
 * @typedef {object} Progress
 * @property {Choice[]} choices Those that the question has been narrowed to.
 * @property {Thing} [picked] The thing that narrowed it.
 * @property {Choice} [selected] Waiting to be confirmed.
 * @property {Hint} [hinted] Once a hint has been given.
 */

/** @typedef {Asking & Progress} OpenQuestion */

const FEW = 4; // Up to so many places on the board, or groups of them, are also buttons.
const ALWAYS_SHOWN = 6; // Buttons. The stylesheet shows more where there is room.
const MOST_SHOWN = 12;

/** @type {OpenQuestion | null} */
let open = null;
let lastAnswer = "";

const things = () => findAll("[data-choices]");
const byFinger = () => pressedBy === "touch" || pressedBy === "pen";

/** @param {Question} question Its one choice is always a button, so that one tap confirms it. */
const isForced = ({ choices }) => choices.length === 1;

/** @param {Choice[]} choices */
const idsOf = (choices) => JSON.stringify(choices.map(({ id }) => id));

/**
 * @param {Thing} thing
 * @param {Choice[]} choices
 */
function choicesOf(thing, choices = open?.choices ?? []) {
  const ids = new Set(JSON.parse(thing.dataset.choices ?? "[]"));
  return choices.filter(({ id }) => ids.has(id));
}

/** @param {Asking} asking */
export function showQuestion(asking) {
  open = { ...asking, choices: asking.question.choices };
  render(open);
}

export function closeQuestion() {
  open = null;
  deselect();
  for (const node of findAll("[data-offers]")) delete node.dataset.offers;
}

/**
 * One choice is an answer; several narrow the question to those.
 * @param {Choice[]} choices
 * @param {Thing} [thing] The card or place that was chosen, if it was not a button.
 */
function take(choices, thing) {
  if (!open) return;
  if (choices.length > 1) return render(Object.assign(open, { choices, picked: thing }));
  const [choice] = choices;
  const hidden = choice.detail && hasGivenUp("details") && !find("#list[open]");
  const unread = isOrder(choice) ? thing || hidden : byFinger() && (thing || (hidden && !isForced(open.question)));
  if ((unread || choice.confirm) && open.selected?.id !== choice.id) return select(open, choice, thing);
  noteTipSeen();
  lastAnswer = choice.id;
  byId("held").classList.toggle("played", things().some((each) => each.matches(".card") && choicesOf(each, choices).length));
  open.answer(choice);
}

/**
 * @param {OpenQuestion} asked
 * @param {Choice} choice
 * @param {Thing} [thing]
 */
function select(asked, choice, thing) {
  deselect();
  byId("list", HTMLDialogElement).close();
  asked.selected = choice;
  thing?.classList.add("selected");
  drawPlan(choice.art);
  const about = !isOrder(choice) && thing?.dataset.about !== choice.detail && thing?.dataset.about;
  const told = choice.confirm || [sentence(choice.detail), about].filter(Boolean).join(" ");
  const commit = el("button", { class: !choice.confirm && "primary", "data-offers": idsOf([choice]), onclick: () => take([choice]) }, choice.label);
  const back = action("Cancel", deselect, choice.confirm ? "primary" : "");
  const change = () => offerChanges(asked.question.seat, choice, (changed) => open === asked && select(asked, changed, thing)).catch(toastError);
  const buttons = [back, Boolean(choice.art) && action("Change", change), commit];
  showSelection({ words: [el("strong", {}, (!isOrder(choice) && thing?.dataset.name) || choice.label), told], buttons });
  if (thing?.matches(".target")) closeInOn(thing);
  if (choice.confirm || !thing) guardTaps();
  if (choice.confirm) back.focus();
}

function deselect() {
  if (open) open.selected = undefined;
  find(".selected")?.classList.remove("selected");
  showSelection(null);
  drawPlan(open?.choices.find(({ suggested }) => suggested)?.art);
}

/** Takes back a selection or, with none, a narrowing. */
function cancel() {
  if (open?.selected) deselect();
  else if (open && open.choices.length < open.question.choices.length) widen(open);
}

/** @param {OpenQuestion} asked */
const widen = (asked) => render(Object.assign(asked, { choices: asked.question.choices, picked: undefined }));

/** @param {string} words */
const sentence = (words) => words.replace(/[^.!?]$/, "$&.");

/**
 * @param {Choice[]} choices
 * @param {string} label
 * @param {string} detail
 */
function button(choices, label, detail) {
  /** @param {boolean} on */
  const point = (on) => () => {
    for (const thing of things()) thing.classList.toggle("pointed", on && choicesOf(thing, choices).length > 0);
  };
  const suggested = choices.some((choice) => choice.suggested);
  return el(
    "button",
    {
      class: suggested ? "choice suggested" : choices.every(({ confirm }) => confirm) ? "choice grave" : "choice",
      "data-offers": idsOf(choices),
      onclick: () => take(choices),
      onpointerenter: point(true),
      onpointerleave: point(false),
      onfocus: point(true),
      onblur: point(false),
    },
    el("span", {}, label, suggested && el("mark", {}, "Suggested")),
    detail && el("small", {}, detail),
    open?.hinted && prospect(open.hinted, choices),
  );
}

/**
 * A button for each choice, or for each group of them unless that is all there is.
 * @param {Choice[]} choices
 */
function buttonsFor(choices) {
  return choices.flatMap((choice) => {
    const group = choice.group ? choices.filter((other) => other.group === choice.group) : [choice];
    if (group.length === 1 || group.length === open?.choices.length) return button([choice], choice.label, choice.detail);
    return group[0] === choice ? button(group, `${choice.group}…`, "") : [];
  });
}

/**
 * Lights the things that lead to one of the choices left.
 * @param {OpenQuestion} asked
 * @returns {{held: Set<Choice>, placed: Set<Choice>}} The choices that cards and chips offer, and those on the board.
 */
function light({ question, choices, picked }) {
  const narrowed = choices.length < question.choices.length || Boolean(picked);
  const [held, placed] = [new Set(), new Set()];
  for (const thing of things()) {
    const own = choicesOf(thing);
    const spent = !own.length || (narrowed && own.length === choices.length);
    thing.classList.toggle("dim", spent);
    thing.classList.toggle("picked", thing === picked);
    thing.classList.toggle("suggested", !spent && own.some(({ suggested }) => suggested));
    thing.dataset.offers = idsOf(spent ? [] : own);
    thing.dataset.about ??= thing.dataset.note ?? "";
    thing.tabIndex = spent ? -1 : 0;
    if (own.length === 1) describe(thing, own[0]);
    if (!spent && !thing.closest("#sheets")) own.forEach((choice) => (thing.matches(".target") ? placed : held).add(choice));
  }
  return { held, placed };
}

/**
 * What choosing a thing would do is part of its note, and of its name for a screen reader.
 * @param {Thing} thing
 * @param {Choice} choice
 */
function describe(thing, { label, detail }) {
  thing.dataset.note = [detail !== thing.dataset.about && sentence(detail), thing.dataset.about].filter(Boolean).join(" ");
  if (thing.matches(".target")) thing.ariaLabel = [label, detail].filter(Boolean).join(": ");
}

/** @param {OpenQuestion} asked */
function render(asked) {
  const { question, who, choices, picked, hinted } = asked;
  deselect();
  const { held, placed } = light(asked);
  const onBoard = choices.filter((choice) => placed.has(choice) && !held.has(choice));
  const many = buttonsFor(onBoard).length > FEW;
  const ordered = new Set(choices.map((each) => each.choice)); // An order stands in for its first step.
  /** @param {Choice} choice Among orders, one that ends something is only in the list of all choices. */
  const isGrave = (choice) => Boolean(choice.confirm) && onBoard.length > 0 && choices.some(isOrder);
  const ranked = hinted ? byRank(hinted, choices) : [];
  const advised = ranked.slice(0, many ? 1 : FEW); // Among many places, the runners-up are mostly noise.
  /** @param {Choice} choice */
  const isButton = (choice) =>
    isForced(question) ||
    advised.includes(choice) ||
    (!held.has(choice) && (choice.suggested || (placed.has(choice) ? !many : !ordered.has(choice.id) && !isGrave(choice))));
  const bestFirst = [...new Set([...ranked, ...choices])];
  const inPlace = buttonsFor(choices.filter(isButton)); // A hint moves no button, unless the best might be out of view.
  const buttons = hinted && inPlace.length > ALWAYS_SHOWN ? buttonsFor(bestFirst.filter(isButton)) : inPlace;
  const elsewhere = new Set(onBoard.filter(({ suggested }) => !suggested && !hinted && !picked && !isForced(question)).map(({ id }) => id));
  for (const node of buttons) node.classList.toggle("on-board", offersOf(node).length === 1 && elsewhere.has(offersOf(node)[0]));
  const best = buttons.findIndex((node) => node.matches(".suggested"));
  if (best >= ALWAYS_SHOWN) buttons.unshift(...buttons.splice(best, 1));

  const all = action(`All ${choices.length} choices`, () => showList(question.prompt, buttonsFor(bestFirst)), "link");
  const unlisted = onBoard.length > FEW || buttons.length > MOST_SHOWN || choices.some(isOrder);
  all.classList.toggle("if-few", !unlisted && buttons.length > ALWAYS_SHOWN);
  all.classList.toggle("if-places", !unlisted && buttons.length <= ALWAYS_SHOWN);
  const hasMore = unlisted || buttons.length > ALWAYS_SHOWN || elsewhere.size > 0;
  const narrowed = choices.length < question.choices.length || picked;
  const glowing = el("b", { class: "glowing" }, "glows");
  const heldKind = find(".card[data-choices]:not(.dim)") ? "card" : find(".name[data-choices]:not(.dim)") ? "player" : "thing";
  const kinds = [held.size > 0 && heldKind, many && "place"].filter(Boolean).join(" or ");
  const pointer = kinds && !isForced(question) && el("p", { class: "pointer" }, `Choose a ${kinds} that `, glowing);
  showPrompt(
    {
      state: "question",
      who,
      words: question.prompt,
      more: [picked?.matches(".card") ? el("p", { class: "about" }, el("b", {}, `${picked.dataset.name}: `), picked.dataset.about) : !picked && (hinted ? hintNote(hinted, question.choices) : tipFor(asked.tips))],
      buttons: [...buttons.slice(0, MOST_SHOWN), buttons.length < 2 && pointer],
      footer: [narrowed && action("Cancel", cancel, "link"), hasMore && all, ...(narrowed ? [] : asides(asked))],
    },
    () => (pressedBy === "key" ? numberControls().find((node) => offersOf(node).includes(lastAnswer)) : undefined),
  );
  numberControls();
  showTargets(findAll(".target:not(.dim)"));
}

/**
 * The small buttons that answer nothing.
 * @param {OpenQuestion} asked
 */
function asides(asked) {
  const { question, footer, prefer, hint: mayHint, hinted } = asked;
  const standing = () => question.shortcuts.map(({ id, label }) => action(label, () => prefer(id, true)));
  return [
    ...footer,
    !hinted && question.shortcuts.length > 0 && action("Ask me less", () => showList("Ask me less", standing()), "link"),
    mayHint && !hinted && question.choices.length > 1 && action("Hint", hint, "link"),
    hinted && action("Hide hint", () => widen(Object.assign(asked, { hinted: undefined })), "link"),
    ruleLink(question.rule, "Rule"),
  ];
}

/**
 * Marks each choice with what the search expects of it.
 * @param {Event} event
 */
async function hint(event) {
  const [asked, target] = [open, checked(event.target, HTMLButtonElement)];
  if (!asked?.hint || target.ariaDisabled) return;
  [target.textContent, target.ariaDisabled] = ["Thinking…", "true"];
  const ranked = await asked.hint().catch((error) => {
    if (open === asked) toastError(error);
  });
  if (open !== asked) return;
  // The game may have moved on before this screen has heard. Then the hint is about another question.
  if (ranked && ranked.question === asked.question.id) asked.hinted = ranked;
  widen(asked);
}

/** A card that narrowing has dimmed can still be chosen, in place of the one that was. */
document.addEventListener("click", (event) => {
  const thing = closest(event.target, "[data-choices]");
  if (!open || !thing) return;
  if (thing.closest("#drawer")) byId("drawer", HTMLDialogElement).close();
  if (thing.matches(".selected") && open.selected) return take([open.selected], thing);
  if (thing === open.picked) return;
  if (thing.matches(".dim")) widen(open);
  if (choicesOf(thing).length) take(choicesOf(thing), thing);
});

document.addEventListener("keydown", (event) => event.key === "Escape" && !closest(event.target, "dialog") && cancel());
