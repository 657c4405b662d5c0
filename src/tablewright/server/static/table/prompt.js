// The prompt, which says what to do now, and the buttons under it.
import { byId, checked, closest, el, find } from "../shared/dom.js";
import { guardTaps } from "./activity.js";
import { fit } from "./layout.js";

/** @import { Child, Thing } from "../shared/dom.js" */

/**
 * @typedef {object} Prompt
 * @property {"question" | "pass" | "call" | "look" | "roll" | "over" | "picked" | "waiting" | "telling"} state
 * @property {string} words
 * @property {string} [who] Whom it is for, where several share the screen.
 * @property {Child[]} [more] What stands under the words.
 * @property {Child[]} [buttons]
 * @property {Child[]} [footer] Small buttons that answer nothing.
 */

const box = byId("prompt");
const list = byId("list", HTMLDialogElement);

/** @param {Child[]} children */
const kept = (children) => children.flatMap((child) => child || []);

/**
 * Focus follows the prompt, so that the keyboard is never stranded, unless the player has gone elsewhere.
 * @param {Prompt} prompt
 * @param {() => Thing | undefined} keptFocus What should have the focus in place of the words.
 */
export function showPrompt({ state, words, who, more = [], buttons = [], footer = [] }, keptFocus = () => undefined) {
  list.close();
  showSelection(null);
  const following = !closest(document.activeElement, "dialog[open], #beside, #bar, #lenses, #replay");
  const title = el("h2", { tabindex: -1 }, who && el("b", {}, el("bdi", {}, who), ": "), words);
  box.dataset.state = state;
  box.replaceChildren(...kept([words && title, ...more]));
  byId("buttons").replaceChildren(...kept(buttons));
  byId("footer").replaceChildren(...kept(footer));
  byId("table").classList.toggle("yours", !["picked", "waiting", "telling"].includes(state));
  fit();
  if (state === "telling") return;
  if (state !== "waiting") guardTaps();
  const focus = following ? (keptFocus() ?? title) : null;
  focus?.focus({ preventScroll: true });
  byId("announcer").textContent = focus === title ? "" : words;
}

export const focusPrompt = () => find("h2", box)?.focus({ preventScroll: true });

/**
 * Lays what a choice would do over the prompt, and its buttons over the choices. Nothing moves under the finger.
 * @param {{words: Child[], buttons: Child[]} | null} selection
 */
export function showSelection(selection) {
  byId("preview").replaceChildren(...kept(selection?.words ?? []));
  byId("confirm").replaceChildren(...kept(selection?.buttons ?? []));
}

/**
 * Buttons that there is no room for on the table.
 * @param {string} title
 * @param {Child[]} buttons
 */
export function showList(title, buttons) {
  byId("list-title").textContent = title;
  byId("list-body").replaceChildren(...kept(buttons));
  list.showModal();
  guardTaps();
}

list.addEventListener("close", () => list.open || byId("list-body").replaceChildren());

/**
 * @param {string} words
 * @param {(event: Event) => unknown} onclick
 * @param {"" | "primary" | "link"} style
 */
export const action = (words, onclick, style = "") => el("button", { class: style || null, onclick }, words);

/**
 * Moves are being shown, which the news tells.
 * @param {() => void} skip
 * @param {() => void} [stop] While a bot plays for the viewer.
 */
export function showTelling(skip, stop) {
  if (box.dataset.state === "telling" && Boolean(stop) === byId("buttons").hasChildNodes()) return;
  const buttons = [stop && action("Stop: I will play the next round", stop)];
  showPrompt({ state: "telling", words: "", buttons, footer: [action("Skip ahead", () => skip(), "link"), paceControl()] });
}

function paceControl() {
  const inMenu = byId("pace", HTMLSelectElement);
  const select = checked(inMenu.cloneNode(true), HTMLSelectElement);
  select.removeAttribute("id");
  select.value = inMenu.value;
  select.onchange = () => {
    inMenu.value = select.value;
    inMenu.dispatchEvent(new Event("change"));
  };
  return el("label", {}, "Pace ", select);
}

/**
 * @param {string} name Empty if it is a secret.
 * @param {boolean} stuck
 * @param {Child[]} footer
 */
export function showWaiting(name, stuck, footer = []) {
  const words = stuck ? "Play has stopped." : name ? `Waiting for ${name}…` : "Waiting for someone to decide…";
  showPrompt({ state: "waiting", words, footer });
}
