// The list of people, with the host's controls and the way out.
import { described, leave, seatActions, seatButton } from "../seats/seat_actions.js";
import { byId, el, keepingFocus } from "../shared/dom.js";
import { tell, tokens } from "../table/current_table.js";

/** @import { Room, Seat } from "../shared/api_types.js" */

const timer = byId("window-seconds", HTMLSelectElement);
const hints = byId("hints-on", HTMLInputElement);
let shown = "";

/** @param {Room} room */
export function showPeople(room) {
  const key = JSON.stringify([room.seats, room.host, room.over]);
  if (key !== shown) keepingFocus(byId("people-list"), room.seats.map((seat, at) => person(room, seat, at)));
  shown = key;
  byId("people-watching").textContent = room.watchers ? `${room.watchers} watching.` : "";
  const seconds = String(room.window_seconds ?? "");
  if (![...timer.options].some(({ value }) => value === seconds)) timer.append(el("option", { value: seconds }, `${seconds} seconds`));
  timer.value = seconds;
  hints.checked = room.hints;
  byId("host-controls", HTMLFieldSetElement).disabled = !room.host;
  byId("host-offer").hidden = room.host || room.over || !tokens.length;
  byId("host-state").textContent = room.host_present ? "If the host keeps you waiting:" : "The host is away. As host, you could hand a seat to a bot.";
  byId("people-lost").hidden = tokens.length > 0 || room.over;
  byId("leave").hidden = byId("people-me").hidden = !tokens.length;
  byId("leave").onclick = () => leave(room, refuse);
}

/**
 * @param {Room} room
 * @param {Seat} seat
 * @param {number} at
 */
function person(room, seat, at) {
  const isOut = seat.resigned || seat.closed;
  const mayHand = seat.player !== "bot" && !room.over && !isOut && (room.host || seat.yours);
  const hand = seatButton(seat.stand_in ? "Hand back" : "Hand to a bot", seat, () => ask("stand-ins", { seat: at, on: !seat.stand_in }));
  return el("li", { class: "option" }, described(seat), el("div", { class: "seat-actions" }, mayHand && hand, ...seatActions(room, at, refuse)));
}

/** @param {string} message It is shown in the dialog, since a toast would be behind that. */
function refuse(message) {
  byId("people-problem").textContent = message;
  byId("people-problem").scrollIntoView({ block: "nearest" });
}

/**
 * @param {string} route
 * @param {object} [body]
 */
const ask = (route, body) => tell(route, body, refuse);

timer.onchange = () => ask("settings", { window_seconds: Number(timer.value) || null });
hints.onchange = () => ask("settings", { hints: hints.checked });
byId("take-over").onclick = () => ask("host");
for (const event of ["click", "change"]) byId("people").addEventListener(event, () => (byId("people-problem").textContent = ""), true);
