// The dialogs: how to play, and the menu with this seat's preferences.
import { byId, el, memory } from "../shared/dom.js";
import { focusPrompt } from "./prompt.js";

export const closeDialogs = () => document.querySelectorAll("dialog[open]").forEach((dialog) => dialog.close());

for (const button of document.querySelectorAll("[data-opens]")) {
  button.onclick = () => {
    closeDialogs();
    byId(button.dataset.opens).showModal();
  };
}
for (const dialog of document.querySelectorAll("dialog")) {
  dialog.addEventListener("mousedown", ({ target, offsetX, offsetY }) => {
    const outside = offsetX < 0 || offsetY < 0 || offsetX > dialog.offsetWidth || offsetY > dialog.offsetHeight;
    if (target === dialog && outside) dialog.close();
  });
}
for (const id of ["help", "menu"]) byId(id).addEventListener("close", focusPrompt);

/** Shows how to play on the first visit to a game. @param {string} game @returns {Promise<void>} When it is closed. */
export function welcome(game) {
  if (memory.get(`knows:${game}`)) return Promise.resolve();
  byId("help").showModal();
  return new Promise((resolve) => {
    byId("help").addEventListener("close", () => resolve(memory.set(`knows:${game}`, "yes")), { once: true });
  });
}

/**
 * @param {{name: string, seat: number, preferences: {id: string, label: string, on: boolean}[]}[]} seats
 * @param {(seat: number, id: string, on: boolean) => void} prefer
 */
export function showPreferences(seats, prefer) {
  const focused = document.activeElement.dataset?.preference;
  const rows = seats.flatMap(({ name, seat, preferences }) =>
    preferences.map(({ id, label, on }) => {
      const onchange = ({ target }) => prefer(seat, id, target.checked);
      const input = el("input", { type: "checkbox", checked: on, "data-preference": `${seat}:${id}`, onchange });
      return el("label", { class: "option" }, el("span", {}, label, seats.length > 1 && el("small", {}, name)), input);
    }),
  );
  byId("preferences").replaceChildren(...rows);
  rows.find((row) => row.lastChild.dataset.preference === focused)?.lastChild.focus();
}
