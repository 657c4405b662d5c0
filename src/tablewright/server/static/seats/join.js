// Arriving by an invitation: taking a free seat, or asking for one that needs approval, such as one's own.
import { request } from "../shared/api.js";
import { byId, checked, closeDialogs, el, memory, messageOf } from "../shared/dom.js";
import { reloadIfWithheld } from "../shared/withheld_cookie.js";
import { link, path, table, tokens } from "../table/current_table.js";
import { claim } from "./claims.js";
import "./move.js";

/** @import { Room, Seat } from "../shared/api_types.js" */

/** @typedef {Seat & {at: number}} Place */

const form = byId("join-form", HTMLFormElement);
const nameField = checked(form.elements.namedItem("name"), HTMLInputElement);
const pickedSeat = () => new FormData(form).get("seat");
/** The one seat that this link is for, if the host has reopened it. */
const reopened = link.get("seat");
export const invitation = link.get("invitation") ?? memory.get(`invitation:${table.id}`);
let invited = link.has("invitation") && !tokens.length;
let offered = "";
/** @type {Place[]} */
let free = [];

/** @param {number} [seat] The one to have picked. */
export function openJoin(seat) {
  closeDialogs();
  if (reopened === null) nameField.value ||= table.name || (memory.get("name") ?? "");
  for (const radio of byId("join-seats").querySelectorAll("input")) radio.checked ||= radio.value === String(seat);
  byId("join-problem").textContent = "";
  byId("join", HTMLDialogElement).showModal();
}

/** @param {Room} room */
export function offerSeats(room) {
  const places = room.over ? [] : room.seats.map((seat, at) => ({ ...seat, at }));
  const seated = room.seats.filter(({ player }) => player !== "free").map(({ name }) => name);
  byId("join-company").textContent = seated.length ? `At the table: ${seated.join(", ")}.` : "";
  if (JSON.stringify(places) !== offered) {
    offered = JSON.stringify(places);
    free = places.filter((place) => isAvailable(place) && [null, String(place.at)].includes(reopened));
    const picked = free.find(({ at }) => String(at) === pickedSeat()) ?? free.find(isOpen) ?? free[0];
    const held = places.filter(({ player }) => player === "person" && reopened === null);
    byId("join-seats").replaceChildren(...free.map((place) => freeSeat(place, place === picked)));
    byId("join-held").replaceChildren(...held.map(heldSeat));
    byId("join-fields").hidden = byId("join-sit").hidden = !free.length;
    byId("join-full").hidden = free.length > 0;
    byId("join-back").hidden = !held.length;
    byId("join-back", HTMLDetailsElement).open ||= !free.length;
  }
  if (invited) openJoin();
  invited = false;
}

/** @param {Seat} seat */
export const isAvailable = ({ player, closed, resigned }) => player === "free" && !closed && !resigned;

/** @param {Place} place */
const isOpen = ({ open, at }) => open || String(at) === reopened;

/**
 * @param {Place} place
 * @param {boolean} picked
 */
function freeSeat(place, picked) {
  const radio = el("input", { type: "radio", name: "seat", value: place.at, checked: picked });
  return el("label", { class: "option" }, el("span", {}, place.name, !isOpen(place) && el("small", {}, "The table must approve.")), radio);
}

/** @param {Place} place */
function heldSeat({ name, present, at }) {
  const button = el("button", { type: "button", onclick: () => ask(at, ""), "aria-label": `I am this player: ${name}` }, "I am this player");
  const why = "Connected now. If that is you, close that page first.";
  return el("div", { class: "option" }, el("span", {}, name, present && el("small", {}, why)), !present && button);
}

/** @param {() => Promise<unknown>} send */
function attempt(send) {
  const problem = byId("join-problem");
  problem.textContent = navigator.cookieEnabled ? "" : "Allow cookies for this site: one of them keeps your seat.";
  if (navigator.cookieEnabled) send().catch((error) => (problem.textContent = messageOf(error)));
}

/**
 * @param {number} seat
 * @param {string} name
 */
const ask = (seat, name) => attempt(() => claim({ invitation, seat, name }).then(closeDialogs));

form.onsubmit = (event) => {
  event.preventDefault();
  const [name, place] = [nameField.value, free.find(({ at }) => String(at) === pickedSeat())];
  if (name) memory.set("name", name);
  if (place && !isOpen(place)) ask(place.at, name);
  else if (place) attempt(() => request(`${path}/join`, { body: { invitation, seat: place.at, name } }).then(() => location.reload()));
};
byId("join-watch").onclick = closeDialogs;

if (link.has("invitation") && invitation && reopened === null) memory.set(`invitation:${table.id}`, invitation);
if (!table.cookie && !link.has("move")) reloadIfWithheld((tables) => tables.includes(table.id));
