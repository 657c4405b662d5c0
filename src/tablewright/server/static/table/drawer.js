// The drawer, with all that is not always in view: sheets, the log, how to play, and the menu with its preferences.
import { closeOnBack } from "../shared/back.js";
import { asThing, byId, closeDialogs, closest, el, find, findAll } from "../shared/dom.js";
import { focusPrompt } from "./prompt.js";

/** @import { SeatPreferences } from "../shared/api_types.js" */

const drawer = byId("drawer", HTMLDialogElement);

/** The panes that stand beside the board where there is room. */
const BESIDE = {
  sheets: matchMedia("(orientation: landscape) and (min-width: 56rem) and (min-height: 42rem)"),
  story: matchMedia("(orientation: landscape) and (min-width: 56rem) and (min-height: 34rem)"),
};

/** @param {string} id */
function openPane(id) {
  if (!drawer.contains(byId(id))) return byId(id).focus();
  for (const pane of drawer.querySelectorAll("section")) pane.hidden = pane.id !== id;
  for (const tab of findAll("[data-pane]", drawer)) tab.ariaPressed = String(tab.dataset.pane === id);
  if (drawer.open) return;
  closeDialogs();
  drawer.showModal();
  closeOnBack();
  find(`[data-pane="${id}"]`, drawer)?.focus();
}

function placePanes() {
  drawer.close();
  for (const [id, { matches }] of Object.entries(BESIDE)) {
    (matches ? byId("beside") : drawer).append(byId(id));
    byId(id).hidden = false;
    find(`[data-pane="${id}"]`, drawer)?.toggleAttribute("hidden", matches);
  }
}

placePanes();
for (const room of Object.values(BESIDE)) room.addEventListener("change", placePanes);
for (const button of findAll("[data-pane]")) button.onclick = () => openPane(button.dataset.pane ?? "");

byId("seats").addEventListener("click", (event) => {
  const sheet = closest(event.target, "[data-sheet]")?.dataset.sheet;
  if (sheet === undefined || closest(event.target, "[data-choices]:not(.dim)")) return;
  openPane("sheets");
  find(`[data-panel="${CSS.escape(sheet)}"]`, byId("sheets"))?.scrollIntoView({ block: "nearest" });
});

for (const button of findAll("[data-opens]")) {
  button.onclick = () => {
    closeDialogs();
    byId(button.dataset.opens ?? "", HTMLDialogElement).showModal();
  };
}
for (const dialog of document.querySelectorAll("dialog")) {
  // The second press of a double tap lands outside the dialog that the first has opened.
  dialog.addEventListener("mousedown", ({ target, offsetX, offsetY, detail }) => {
    const outside = offsetX < 0 || offsetY < 0 || offsetX > dialog.offsetWidth || offsetY > dialog.offsetHeight;
    if (target === dialog && outside && detail < 2) dialog.close();
  });
}
drawer.addEventListener("close", () => find("dialog:modal") || focusPrompt());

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
