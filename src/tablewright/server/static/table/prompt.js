// The box that says what to do now, in every case but an open question's choices.
import { byId, checked, closest, el, find } from "../shared/dom.js";

/** @import { Result, Roll } from "../shared/api_types.js" */
/** @import { Child } from "../shared/dom.js" */

const box = byId("prompt");

/**
 * Focus follows the prompt, so that the keyboard is never stranded, unless the player has gone elsewhere.
 * @param {{who?: string, rule?: Node, words: string, yours?: boolean, style?: string, silent?: boolean}} heading
 * @param {...Child} rest
 */
export function showPrompt({ who, rule, words, yours = false, style, silent = false }, ...rest) {
  const following = !closest(document.activeElement, "dialog[open], #log, #bar, #company, #lenses, #replay");
  const title = el("h2", { tabindex: -1, class: style, "aria-hidden": silent && "true" }, words);
  const kicker = who && el("p", { class: "who" }, who, rule);
  box.replaceChildren(el("div", { class: yours && "yours", tabindex: -1 }, kicker, title, ...rest));
  byId("ask").scrollTop = 0;
  if (silent) return;
  if (following) (box.querySelector("input") ?? title).focus({ preventScroll: true });
  else byId("announcer").textContent = words;
}

export const focusPrompt = () => find("input, h2:not([aria-hidden])", box)?.focus({ preventScroll: true });

/**
 * @param {string} words
 * @param {() => void} onclick
 */
const action = (words, onclick, primary = false) => el("button", { class: primary && "primary", onclick }, words);

/** @param {...Child} nodes */
const row = (...nodes) => el("div", { class: "row" }, ...nodes);

/**
 * Moves being shown. The log reads them out, so this stays silent.
 * @param {string} words
 * @param {() => void} skip
 */
export function showTelling(words, skip) {
  const title = box.querySelector(".telling");
  if (title) title.textContent = words;
  else showPrompt({ words, style: "telling", silent: true }, row(action("Skip ahead", skip), paceControl()));
}

function paceControl() {
  const inMenu = byId("pace", HTMLSelectElement);
  const select = checked(inMenu.cloneNode(true), HTMLSelectElement);
  select.removeAttribute("id");
  select.ariaLabel = "Pace of moves";
  select.value = inMenu.value;
  select.onchange = () => {
    inMenu.value = select.value;
    inMenu.dispatchEvent(new Event("change"));
  };
  return select;
}

/**
 * @param {string | undefined} name
 * @param {boolean} stuck
 */
export function showWaiting(name, stuck) {
  showPrompt({ words: stuck ? "Play has stopped." : name ? `Waiting for ${name}…` : "Waiting for someone to decide…" });
}

/**
 * @param {Result} result
 * @param {{rematch: (rotate: boolean) => void, review: () => void}} actions
 */
export function showResult({ headline, text }, { rematch, review }) {
  showPrompt(
    { who: "Game over", words: headline, style: "result", yours: true },
    el("p", { class: "tip" }, text),
    row(action("Rematch", () => rematch(false), true), action("Change seats", () => rematch(true)), action("Review", review)),
  );
}

/**
 * @param {string} name
 * @param {() => void} uncover
 */
export function showHandOver(name, uncover) {
  showPrompt(
    { who: "Hands are covered", words: `Pass the screen to ${name}.`, yours: true },
    row(action(`I am ${name}: show my cards`, uncover, true)),
  );
}

/**
 * @param {[seat: number, name: string][]} people
 * @param {string} last
 * @param {(seat: number | null) => void} respond
 */
export function showAnyone(people, last, respond) {
  showPrompt(
    { who: "Hands are covered", words: "Anyone respond?", yours: true },
    el("p", { class: "tip" }, last),
    row(action("No, play on", () => respond(null), true), ...people.map(([seat, name]) => action(name, () => respond(seat)))),
  );
}

/**
 * Real dice.
 * @param {Roll} roll
 * @param {Node} rule
 * @param {(dice: number[]) => void} send
 */
export function showRoll({ prompt, dice, low, high }, rule, send) {
  const example = Array.from({ length: dice }, (_, at) => low + ((3 + 2 * at) % (high - low + 1))).join(" ");
  const input = el("input", {
    type: "text",
    inputmode: "numeric",
    autocomplete: "off",
    placeholder: `Such as ${example}`,
    "aria-label": `${prompt} What fell?`,
  });
  const problem = el("p", { class: "problem", role: "alert" });
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    const numbers = input.value.match(high < 10 && dice > 1 ? /\d/g : /\d+/g)?.map(Number) ?? [];
    const tidy = /^[\d\s,;.+]*$/.test(input.value);
    const highest = low === 0 ? high + 1 : high; // On a die that counts from 0, the highest printed face counts as 0.
    if (tidy && numbers.length === dice && numbers.every((face) => low <= face && face <= highest)) return send(numbers);
    problem.textContent = `Type ${dice === 1 ? "one number" : `${dice} numbers, each`} from ${low} to ${high}.`;
  };
  const form = el("form", { class: "row", onsubmit }, input, el("button", { class: "primary" }, "Enter"));
  showPrompt({ who: "Real dice", rule, words: prompt, yours: true }, form, problem);
}
