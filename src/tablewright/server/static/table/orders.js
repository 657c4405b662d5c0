// Orders: several choices given at once. They are offered like choices, and any part can be changed first.
import { json } from "../shared/api.js";
import { el, toastError } from "../shared/dom.js";
import { path, table } from "./current_table.js";
import { showList } from "./prompt.js";

/** @import { Choice, Order, Question } from "../shared/api_types.js" */

/**
 * A suggested order stands in for the suggested choice.
 * @param {Question} question
 * @param {Order[]} orders
 * @returns {Question}
 */
export function withOrders(question, orders) {
  const overruled = orders.some(({ suggested }) => suggested);
  const choices = question.choices.map((choice) => ({ ...choice, suggested: choice.suggested && !overruled }));
  return { ...question, choices: [...orders, ...choices] };
}

/** @param {Choice} choice */
export const isOrder = (choice) => choice.art !== undefined;

/**
 * Lists the ways to change one part of an order.
 * @param {number} seat
 * @param {Choice} order
 * @param {(order: Order) => void} select Given the changed one.
 */
export async function offerChanges(seat, order, select) {
  /** @type {(id: string) => Promise<Order & {changes: Choice[]}>} */
  const look = (id) => json(`${path}/orders`, { tokens: [table.tokens[seat]], query: { order: id } });
  const { changes } = await look(order.id);
  const rows = changes.flatMap(({ id, label, detail, group }, at) => [
    group !== changes[at - 1]?.group && el("h3", {}, group),
    el("button", { class: "choice", onclick: () => look(id).then(select, toastError) }, el("span", {}, label), el("small", {}, detail)),
  ]);
  showList(`Change one part: ${order.label}`, rows);
}
