// What can be done about a seat, in the lobby and in play: renaming, reopening, removing and leaving.
import { ROOT, json } from "../shared/api.js";
import { el, messageOf, toast } from "../shared/dom.js";
import { openReopened } from "../room/links.js";
import { path, tell, tokenOf, tokens } from "../table/current_table.js";

/** @import { Room, Seat } from "../shared/api_types.js" */

/** @typedef {(message: string) => void} Refuse */

/** Set while this page is on its way out, when the server is about to stop knowing it. */
let leaving = false;

/**
 * @param {Seat} seat
 * @returns {[kind: string, words: string]}
 */
export function standing({ player, present, stand_in, resigned }) {
  if (player === "bot") return ["bot", "a bot"];
  if (resigned) return ["bot", "resigned"];
  if (stand_in) return ["bot", player === "free" ? "a free seat, played by a bot" : "a bot is standing in"];
  if (player === "free") return ["free", "a free seat"];
  return present ? ["present", "connected"] : ["absent", "away"];
}

/**
 * A seat's name, and what there is to say of it.
 * @param {Seat} seat
 * @param {string | false} [more]
 */
export function described(seat, more) {
  const [kind, words] = standing(seat);
  const wins = seat.wins > 0 && `${seat.wins} ${seat.wins === 1 ? "win" : "wins"}`;
  const about = [seat.yours && "you", seat.host && "host", words, wins, more].filter(Boolean).join(", ");
  return el("span", {}, el("strong", { class: kind }, seat.name), el("small", {}, about));
}

/**
 * @param {string} verb
 * @param {Seat} seat
 * @param {() => unknown} onclick
 */
export const seatButton = (verb, seat, onclick) => el("button", { onclick, "aria-label": `${verb}: ${seat.name}` }, verb);

/**
 * The buttons that this screen may use on a seat.
 * @param {Room} room
 * @param {number} at
 * @param {Refuse} refuse
 */
export function seatActions(room, at, refuse) {
  const seat = room.seats[at];
  if (room.over || seat.player === "bot") return [];
  const mayHost = room.host && !seat.yours;
  const mayReopen = mayHost && !seat.present && !seat.open && !seat.closed && !seat.resigned;
  return [
    seat.yours && seatButton("Rename", seat, () => rename(seat, at, refuse)),
    mayReopen && seatButton("Reopen", seat, () => reopen(seat, at, refuse)),
    mayHost && seat.player === "person" && !seat.creator && seatButton("Remove", seat, () => remove(room, at, refuse)),
  ].filter((button) => button !== false);
}

/**
 * @param {Seat} seat
 * @param {number} at
 * @param {Refuse} refuse
 */
function rename(seat, at, refuse) {
  const name = prompt("Your name at this table", seat.name);
  if (name) tell("name", { name }, refuse, tokenOf(at));
}

/**
 * @param {Seat} seat
 * @param {number} at
 * @param {Refuse} refuse
 */
async function reopen({ name, player }, at, refuse) {
  if (player === "person" && !confirm(`Reopen ${name}'s seat? Their device will only watch, and you get a link to send to them.`)) return;
  try {
    openReopened(name, await json(`${path}/reopen`, { body: { seat: at }, tokens }));
  } catch (error) {
    refuse(messageOf(error));
  }
}

/**
 * @param {Room} room
 * @param {number} seat
 * @param {Refuse} refuse
 */
function remove({ lobby, seats }, seat, refuse) {
  const forGood = seats[seat].present ? " If they have already played, nobody else can take it." : "";
  const effect = lobby ? "The seat will be free." : `A bot will play the seat.${forGood}`;
  if (confirm(`Remove ${seats[seat].name} from this table for good? ${effect}`)) tell("remove", { seat }, refuse);
}

/**
 * @param {Room | null} room
 * @param {Refuse} refuse
 */
export async function leave(room, refuse = toast) {
  if (!room?.leaving || !confirm(room.leaving)) return;
  leaving = true;
  leaving = await tell("leave", {}, refuse);
  if (leaving) location.assign(`${ROOT}/`);
}

/** @param {number} status Why the live connection has been closed for good. */
export function unseated(status) {
  if (leaving) return;
  if (status === 404) return toast("This table has been removed.", true);
  location.replace(`${location.pathname}#unseated`);
  location.reload();
}
