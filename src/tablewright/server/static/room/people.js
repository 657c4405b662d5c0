// The list of people, with the host's controls and the way out.
import { asThing, byId, el, find, toast } from "../shared/dom.js";
import { tell, tokens } from "../table/current_table.js";

/** @import { Room, Seat } from "../shared/api_types.js" */

const timer = byId("window-seconds", HTMLSelectElement);
const hints = byId("hints-on", HTMLInputElement);
let shown = "";

/** Set while this page is on its way out, when the server is about to stop knowing it. */
export let leaving = false;

/**
 * @param {Seat} seat
 * @returns {[kind: string, words: string]}
 */
export function standing({ player, present, stand_in }) {
  if (player === "bot") return ["bot", "a bot"];
  if (stand_in) return ["bot", player === "free" ? "a free seat, played by a bot" : "a bot is standing in"];
  if (player === "free") return ["free", "a free seat"];
  return present ? ["present", "connected"] : ["absent", "away"];
}

/** @param {Room} room */
export function showPeople(room) {
  const key = JSON.stringify([room.seats, room.host, room.over]);
  const focused = asThing(document.activeElement)?.dataset.seat;
  if (key !== shown) {
    byId("people-list").replaceChildren(...room.seats.map((seat, at) => person(room, seat, at)));
    find(`[data-seat="${focused}"]`, byId("people-list"))?.focus();
  }
  shown = key;
  byId("people-watching").textContent = room.watchers ? `${room.watchers} watching.` : "";
  const seconds = String(room.window_seconds ?? "");
  if (![...timer.options].some(({ value }) => value === seconds)) timer.append(el("option", { value: seconds }, `${seconds} seconds`));
  timer.value = seconds;
  hints.checked = room.hints;
  byId("host-controls", HTMLFieldSetElement).disabled = !room.host;
  byId("leave").hidden = !tokens.length;
}

/**
 * @param {Room} room
 * @param {Seat} seat
 * @param {number} at
 */
function person(room, seat, at) {
  const [kind, words] = standing(seat);
  const about = [seat.yours && "you", seat.host && "host", words].filter(Boolean).join(", ");
  const mayHand = seat.player !== "bot" && !room.over && (room.host || seat.yours);
  const onclick = () => ask("stand-ins", { seat: at, on: !seat.stand_in });
  const verb = seat.stand_in ? "Hand back" : "Hand to a bot";
  return el(
    "li",
    { class: "option" },
    el("span", {}, el("strong", { class: kind }, seat.name), el("small", {}, about)),
    mayHand && el("button", { onclick, "data-seat": at, "aria-label": `${verb}: ${seat.name}` }, verb),
  );
}

/**
 * A refusal is shown in the dialog, since a toast would be behind it.
 * @param {string} route
 * @param {object} [body]
 */
function ask(route, body) {
  const problem = byId("people-problem");
  problem.textContent = "";
  return tell(route, body, (message) => (byId("people", HTMLDialogElement).open ? problem.append(message) : toast(message)));
}

export async function leave() {
  if (!confirm("Leave this table for good? A bot will play your seat. To come back later, just close the page.")) return;
  leaving = true;
  leaving = await ask("leave");
  if (leaving) location.assign("/");
}

timer.onchange = () => ask("settings", { window_seconds: Number(timer.value) || null });
hints.onchange = () => ask("settings", { hints: hints.checked });
byId("leave").onclick = leave;
