// The company at a shared table: who is here, and notices about the table itself.
import { goTo, request } from "../shared/api.js";
import { byId, el, toast } from "../shared/dom.js";
import { download } from "../shared/download.js";
import { path, seats, tell, tokens } from "../table/current_table.js";
import { followChat } from "./chat.js";
import { hasInvitation, offerSeats, openJoin } from "./join.js";
import { openLinks } from "./links.js";
import { leave, showPeople, standing } from "./people.js";

/**
 * @typedef {{name: string, player: "person" | "bot" | "free", present: boolean, stand_in: boolean, host: boolean,
 *   yours: boolean}} Seat
 * @typedef {{shared: boolean, seats: Seat[], watchers: number, host: boolean, window_seconds: number | null,
 *   hints: boolean, said: number, over: boolean, crashed: boolean, stuck: boolean, ended: boolean,
 *   rematch: string | null, view: string}} Room
 */

/** @type {Room | null} */
export let room = null;
let waitingFor = null;
let noticed = "";

/** @param {Room} latest */
export function showRoom(latest) {
  room = latest;
  byId("company").hidden = !room.shared;
  showChips();
  showNotices();
  showPeople(room);
  offerSeats(room);
  followChat(room.said);
}

/** @param {number | null} seat Null when the rules do not say. */
export function showWaitingFor(seat) {
  waitingFor = seat;
  if (room) showChips();
}

function showChips() {
  const chips = room.seats.map((seat, at) => {
    const [kind, words] = standing(seat);
    const more = el("span", { class: "unseen" }, `: ${words}${at === waitingFor ? ", to move" : ""}`);
    return el("li", { class: `${kind} ${at === waitingFor ? "awaited" : ""}`, title: words }, seat.name, more);
  });
  if (room.watchers) chips.push(el("li", { class: "watchers" }, `${room.watchers} watching`));
  byId("chips").replaceChildren(...chips);
  if (chips[waitingFor]) byId("chips").scrollLeft = chips[waitingFor].offsetLeft - 40;
}

function showNotices() {
  const notices = noticesNow();
  const key = JSON.stringify(notices);
  if (key === noticed) return;
  noticed = key;
  const button = ([words, onclick]) => el("button", { onclick }, words);
  byId("notices").replaceChildren(...notices.map(([words, ...actions]) => el("p", {}, el("span", {}, words), ...actions.map(button))));
}

/** @returns {[string, ...[string, () => void][]][]} Each notice's words, and then its buttons. */
function noticesNow() {
  const notices = [];
  const free = room.over ? 0 : room.seats.filter(({ player }) => player === "free").length;
  const freeSeats = free === 1 ? "A seat is free." : `${free} seats are free.`;
  if (room.ended) notices.push(["Please attach the report to a bug report.", ["Download the report", report]]);
  else if (room.crashed) notices.push(crashNotice());
  if (room.rematch) notices.push(["A rematch has started.", ["Go to it", () => goTo({ id: room.rematch })]]);
  if (free && tokens.length) notices.push([freeSeats, ["Invite", () => openLinks("invitation")]]);
  else if (free && hasInvitation()) notices.push([freeSeats, ["Take a seat", openJoin]]);
  for (const seat of seats.filter((each) => room.seats[each].stand_in && !room.over)) {
    const back = ["Play it myself", () => tell("/stand-ins", { seat, on: false })];
    notices.push([`A bot is playing for ${seats.length > 1 ? room.seats[seat].name : "you"}.`, back]);
  }
  return notices;
}

function crashNotice() {
  const end = () => confirm("End this game for everyone? All hands will be in the report.") && tell("/end");
  const actions = [room.stuck && ["Try again", () => tell("/retry")], room.host && ["End the game", end], ["Leave", leave]];
  return ["The game has crashed. It is saved, and a report has been kept.", ...(tokens.length ? actions.filter(Boolean) : [])];
}

const report = () => request(`${path}/record`, { tokens }).then(download, (error) => toast(error.message));
