// Seats that choose at once: who is still thinking, and this screen's pick while it can be changed.
import { byId, el, findAll, listed } from "../shared/dom.js";
import { action, showPrompt } from "./prompt.js";

/** @import { Picked, View } from "../shared/api_types.js" */

/** @type {number[]} */
let thinking = [];

/** @param {number[]} seats Those that have yet to pick, which are marked beside their names. */
export function showThinking(seats = thinking) {
  thinking = seats;
  for (const node of findAll("[data-seat]", byId("seats"))) {
    const [mark, wanted] = [node.querySelector(".thinking"), thinking.includes(Number(node.dataset.seat))];
    if (!wanted) mark?.remove();
    else if (!mark) node.querySelector(".name")?.append(el("span", { class: "thinking", role: "img", "aria-label": "still choosing" }));
  }
}

new MutationObserver(() => showThinking()).observe(byId("seats"), { childList: true });

/** @param {Picked | null} [picked] Its card, if it is one in the hand, stands out. A card table's ids end in "#" and a number. */
export function markPicked(picked) {
  const cards = findAll(".card", byId("held"));
  const chosen = picked && cards.find(({ dataset }) => dataset.card?.replace(/#\d+$/, "") === picked.id);
  for (const card of cards) card.classList.toggle("chosen", card === chosen);
}

/**
 * Whom play is waiting for, as far as that is no secret.
 * @param {View} view
 */
export function awaitedIn({ waiting, roll }) {
  const seat = waiting?.seat ?? roll?.seat;
  return waiting?.seats ?? (seat == null ? [] : [seat]);
}

/** @param {View} view */
export const awaitedNames = (view) => listed(awaitedIn(view).map((seat) => view.names[seat]));

/**
 * @param {Picked} picked
 * @param {View} view
 * @param {{who?: string, change: () => void, cover?: () => void}} screen `who` is named where several share it.
 */
export function showPicked({ label }, view, { who, change, cover }) {
  const words = `You picked “${label}”. Waiting for ${awaitedNames(view)}…`;
  const buttons = [action("Change", change), cover && action("Cover my cards", cover, "primary")];
  showPrompt({ state: cover ? "look" : "picked", who, words, buttons });
}
