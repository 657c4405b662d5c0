// After the game: how much was luck and how much choices, the costliest decisions, and who was winning.
import { json } from "../shared/api.js";
import { closeOnBack } from "../shared/back.js";
import { byId, checked, el, messageOf, payoffText, percent } from "../shared/dom.js";
import { chancesOf } from "./chances.js";
import { tryAgain } from "./copies.js";
import { path } from "./current_table.js";

/** @import { Mistake, Review, SeatReview, Source, Split } from "../shared/api_types.js" */
/** @import { Child } from "../shared/dom.js" */

/** @type {Record<Source, string>} */
const SOURCES = {
  playouts: "The figures come from bots playing to the end.",
  evaluation: "The figures come from a short look ahead and an estimate.",
  unfitted: "There are no figures, and the verdicts are rough: the bots have not learnt these options.",
};

/**
 * Each review takes seconds, so it is asked for once.
 * @type {Map<string, Promise<Review | SeatReview>>}
 */
const asked = new Map();

/**
 * Shows `waiting` in a part of the dialog, and then what is made of the reply.
 * @template {Review | SeatReview} T
 * @param {string} part
 * @param {string} route
 * @param {string} waiting
 * @param {(reply: T) => Child[]} shown
 */
async function fill(part, route, waiting, shown) {
  const note = el("p", { class: "tip" }, waiting);
  byId(part).replaceChildren(note);
  if (!asked.has(route)) asked.set(route, json(`${path}/${route}`));
  try {
    const reply = /** @type {T} */ (await asked.get(route));
    note.replaceWith(...shown(reply).flatMap((child) => child || []));
  } catch (error) {
    asked.delete(route);
    note.replaceWith(el("p", { class: "problem" }, messageOf(error)));
  }
}

/**
 * The size of a change.
 * @param {number} change
 * @param {SeatReview} review
 */
function amount(change, { range }) {
  const points = Math.round(100 * Math.abs(change));
  return range ? payoffText(Math.abs(change), false) : `${points} point${points === 1 ? "" : "s"}`;
}

/**
 * @param {Split} split
 * @param {SeatReview} review
 * @param {boolean} alone
 */
function splitOf({ start, end, choices, luck, error }, review, alone) {
  const { range, baseline, conceded } = review;
  /** @param {number} value */
  const level = (value) => (range ? payoffText(value, range[0] < 0) : percent(value));
  /** @param {number} value */
  const roundsToNothing = (value) => amount(value, review) === amount(0, review);
  /** @param {number} value */
  const change = (value) => (roundsToNothing(value) ? "" : value > 0 ? "+" : "−") + amount(value, review);
  const doubt = roundsToNothing(2 * error) ? "" : `, give or take ${amount(2 * error, review)}`;
  /** @type {(name: string, note: string, figure: string) => HTMLElement} */
  const row = (name, note, figure) => el("tr", {}, el("th", { scope: "row" }, name, note && el("small", {}, note)), el("td", {}, figure));
  const usual = baseline === "sensible" ? "a bot’s" : "random ones";
  const isClear = Math.abs(choices) > 2 * error && !roundsToNothing(choices);
  const compared = isClear ? `${choices > 0 ? "better" : "worse"} than` : "about as good as";
  const larger = isClear && Math.abs(choices) > Math.abs(luck) ? "They mattered more than luck did" : "Luck mattered more";
  return el(
    "table",
    { id: "split" },
    el("caption", {}, `The choices were ${compared} ${usual}. ${larger}.`, !range && el("small", {}, "Points are percentage points of the chance of winning.")),
    row(`${range ? "Expected payoff" : "Chance"} at the start`, "", level(start)),
    row("Choices", `compared with ${usual}${doubt}`, change(choices)),
    row("Luck", alone ? "" : "including how well the others played", change(luck)),
    row(conceded ? "When play stopped" : "At the end", "", level(end)),
  );
}

/**
 * @param {Mistake} mistake
 * @param {SeatReview} review
 */
function mistakeOf({ decision, turn, prompt, chosen, better, cost }, review) {
  /** @param {Event} event */
  const again = (event) => tryAgain(decision, checked(event.target, HTMLButtonElement));
  return el(
    "li",
    {},
    el("h4", {}, `Turn ${turn}`, cost !== null && ` cost about ${amount(cost, review)}`),
    el("p", { class: "tip" }, prompt),
    el("p", {}, "Chosen: ", el("b", {}, chosen.label), chosen.detail && el("small", {}, chosen.detail)),
    el("p", {}, "Better: ", el("b", { class: "better" }, better.label), better.detail && el("small", {}, better.detail)),
    el("button", { onclick: again }, "Try again from here"),
  );
}

/**
 * @param {SeatReview} review
 * @param {boolean} alone
 */
function verdictOf(review, alone) {
  const { split, mistakes, decisions, examined, source } = review;
  const all = `${decisions} decision${decisions === 1 ? "" : "s"}`;
  const looked = examined < decisions ? `A random ${examined} of ${all}` : all;
  return [
    split && splitOf(split, review, alone),
    el("h3", {}, "The costliest decisions"),
    mistakes.length > 0
      ? el("ol", { id: "mistakes" }, ...mistakes.map((each) => mistakeOf(each, review)))
      : el("p", {}, "No choice was found to be clearly worse than another."),
    el("p", { class: "tip" }, `${looked}, judged by what the player knew then, as if bots played every seat from there. ${SOURCES[source]}`),
  ];
}

/**
 * @param {string[]} names
 * @param {number[]} own The seats at this screen. The first is reviewed at once.
 * @param {(checkpoint: number) => void} replayFrom
 */
export async function showReview(names, own, replayFrom) {
  const whose = byId("review-seat", HTMLSelectElement);
  /** @param {SeatReview} review */
  const verdict = (review) => verdictOf(review, names.length === 1);
  const showSeat = () => fill("review-choices", `review/${whose.value}`, "Going over each decision, for up to ten seconds…", verdict);
  whose.replaceChildren(...names.map((name, seat) => el("option", { value: seat }, name)));
  whose.value = String(own[0] ?? 0);
  whose.onchange = showSeat;
  byId("review", HTMLDialogElement).showModal();
  closeOnBack();
  /** @param {Review} review */
  const chances = (review) => chancesOf(review, names, replayFrom);
  await Promise.all([showSeat(), fill("review-body", "review", "Weighing up each turn…", chances)]);
}
