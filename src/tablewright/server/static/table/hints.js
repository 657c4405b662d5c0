// What a hint says: beside the prompt, and on each choice's button.
import { el, payoffText, percent } from "../shared/dom.js";
import { isOrder } from "./orders.js";

/** @import { Choice, Hint, Source } from "../shared/api_types.js" */

const STANDINGS = { best: "Best", equal: "About equal", unclear: "Unclear", worse: "Worse", untried: "Not tried" };

/** @type {Record<Source, string>} */
const SOURCES = {
  playouts: "Averages of bots playing to the end.",
  evaluation: "Estimates, from a short look ahead.",
  unfitted: "No figures: the bots have not learnt these options.",
};

/**
 * The id that a hint knows a choice by. The suggested order is how the search plays on from its first step.
 * @param {Choice} choice
 */
const hintedAs = (choice) => (isOrder(choice) && choice.suggested ? choice.choice : choice.id);

/**
 * Those of these choices that a hint has ranked, the best first. An order stands in for its first step.
 * @param {Hint} hint
 * @param {Choice[]} choices
 */
export function byRank(hint, choices) {
  const known = new Map([...choices, ...choices.filter(isOrder)].map((choice) => [hintedAs(choice), choice]));
  return hint.choices.flatMap(({ id }) => known.get(id) ?? []);
}

/**
 * Names the best choice, and what is at stake.
 * @param {Hint} hint
 * @param {Choice[]} choices
 */
export function hintNote(hint, choices) {
  const { source, stakes } = hint;
  const [name, others] = [byRank(hint, choices)[0].label, hint.choices.slice(1)];
  const equal = others.filter(({ standing }) => standing === "equal").length;
  const close = others.some(({ standing }) => standing === "unclear") ? ", but too close to call" : "";
  const rivals = equal === others.length ? `${equal > 1 ? "all" : "both"} are` : equal > 1 ? `${equal} others are` : "another is";
  return el(
    "p",
    { id: "hint", role: "status" },
    el("b", {}, `Best: ${name}`),
    `${equal ? `, but ${rivals} about equal in the long run` : close}. `,
    stakes && `At stake: ${stakes}. `,
    el("small", {}, SOURCES[source]),
  );
}

/**
 * What a hint expects of the best of these choices.
 * @param {Hint} hint
 * @param {Choice[]} choices
 */
export function prospect({ choices: ranked }, choices) {
  const found = ranked.find((each) => choices.some((choice) => hintedAs(choice) === each.id));
  if (!found) return null;
  const { chance, payoff, standing } = found;
  const signed = ranked.some((each) => (each.payoff ?? 0) < 0);
  const figure = payoff != null ? `payoff ${payoffText(payoff, signed)}` : chance != null && `wins ${percent(chance)}`;
  return el("span", { class: `chance ${standing}` }, [STANDINGS[standing], figure].filter(Boolean).join(": "));
}
