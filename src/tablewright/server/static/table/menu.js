// The dialogs: how to play, and the menu with this seat's preferences.
import { asThing, byId, el, findAll, memory } from "../shared/dom.js";
import { focusPrompt } from "./prompt.js";

/** @import { SeatPreferences } from "../shared/api_types.js" */

export const closeDialogs = () => document.querySelectorAll("dialog").forEach((dialog) => dialog.close());

for (const button of findAll("[data-opens]")) {
  button.onclick = () => {
    closeDialogs();
    byId(button.dataset.opens ?? "", HTMLDialogElement).showModal();
  };
}
for (const dialog of document.querySelectorAll("dialog")) {
  dialog.addEventListener("mousedown", ({ target, offsetX, offsetY }) => {
    const outside = offsetX < 0 || offsetY < 0 || offsetX > dialog.offsetWidth || offsetY > dialog.offsetHeight;
    if (target === dialog && outside) dialog.close();
  });
}
for (const id of ["help", "menu"]) byId(id).addEventListener("close", focusPrompt);

/**
 * Shows how to play on the first visit to a game.
 * @param {string} game
 * @returns {Promise<void>} When it is closed.
 */
export function welcome(game) {
  if (memory.get(`knows:${game}`)) return Promise.resolve();
  byId("help", HTMLDialogElement).showModal();
  return new Promise((resolve) => {
    byId("help").addEventListener("close", () => resolve(memory.set(`knows:${game}`, "yes")), { once: true });
  });
}

/**
 * @param {SeatPreferences[]} seats
 * @param {(seat: number, id: string, on: boolean) => void} prefer
 */
export function showPreferences(seats, prefer) {
  const focused = asThing(document.activeElement)?.dataset.preference;
  const rows = seats.flatMap(({ name, seat, preferences }) =>
    preferences.map(({ id, label, on }) => {
      const input = el("input", { type: "checkbox", checked: on, "data-preference": `${seat}:${id}` });
      input.onchange = () => prefer(seat, id, input.checked);
      return el("label", { class: "option" }, el("span", {}, label, seats.length > 1 && el("small", {}, name)), input);
    }),
  );
  byId("preferences").replaceChildren(...rows);
  findAll("input", byId("preferences")).find((input) => input.dataset.preference === focused)?.focus();
}
