// The company at a shared table: who is here, and notices about the table itself.
import { goTo, request } from "../shared/api.js";
import { byId, el, findAll, toastError } from "../shared/dom.js";
import { download } from "../shared/download.js";
import { path, seats, tell, tokens } from "../table/current_table.js";
import { fit } from "../table/layout.js";
import { followChat } from "./chat.js";
import { hasInvitation, offerSeats, openJoin } from "./join.js";
import { openLinks } from "./links.js";
import { leave, showPeople, standing } from "./people.js";
import { showTurnClock } from "./turn_clock.js";
import "./notices.js";

/** @import { Room } from "../shared/api_types.js" */

/** @typedef {[words: string, onclick: () => unknown]} Button */
/** @typedef {[words: string, ...buttons: Button[]]} Notice */

/** @type {Room | null} */
export let room = null;
let noticed = "";

/** @param {Room} latest */
export function showRoom(latest) {
  room = latest;
  byId("company").hidden = !room.shared;
  showPresence();
  showNotices(noticesFor(room));
  showPeople(room);
  showTurnClock(room);
  offerSeats(room);
  followChat(room.said);
}

/** Marks each seat's figures with whether its player is here. */
function showPresence() {
  for (const node of findAll("[data-seat]", byId("seats"))) {
    const seat = room?.shared && room.seats[Number(node.dataset.seat)];
    if (seat) [node.dataset.presence, node.ariaDescription] = standing(seat);
  }
}

new MutationObserver(showPresence).observe(byId("seats"), { childList: true });

/** @param {Notice[]} notices */
function showNotices(notices) {
  const key = JSON.stringify(notices);
  if (key === noticed) return;
  noticed = key;
  /** @param {Button} button */
  const button = ([words, onclick]) => el("button", { onclick }, words);
  byId("notices").replaceChildren(...notices.map(([words, ...actions]) => el("p", {}, el("span", {}, words), ...actions.map(button))));
  fit();
}

/** @param {Room} latest */
function noticesFor(latest) {
  const { over, rematch } = latest;
  /** @type {Notice[]} */
  const notices = [];
  const free = over ? 0 : latest.seats.filter(({ player }) => player === "free").length;
  const freeSeats = free === 1 ? "A seat is free." : `${free} seats are free.`;
  if (latest.ended) notices.push(["Please attach the report to a bug report.", ["Download the report", report]]);
  else if (latest.crashed) notices.push(crashNotice(latest));
  if (rematch) notices.push(["A rematch has started.", ["Go to it", () => goTo({ id: rematch })]]);
  if (free && tokens.length) notices.push([freeSeats, ["Invite", () => openLinks("invitation")]]);
  else if (free && hasInvitation()) notices.push([freeSeats, ["Take a seat", openJoin]]);
  const onlooker = latest.host && latest.shared ? "This screen is the board. It shows nobody's cards." : "You are watching.";
  if (!seats.length && !over) notices.push([onlooker]);
  for (const seat of seats.filter((each) => latest.seats[each].stand_in && !over)) {
    /** @type {Button} */
    const back = ["Play it myself", () => tell("stand-ins", { seat, on: false })];
    notices.push([`A bot is playing for ${seats.length > 1 ? latest.seats[seat].name : "you"}.`, back]);
  }
  return notices;
}

/**
 * @param {Room} latest
 * @returns {Notice}
 */
function crashNotice({ stuck, host, set_aside: setAside }) {
  const end = () => confirm("End this game for everyone? All hands will be in the report.") && tell("end");
  /** @type {Button[]} */
  const buttons = [];
  if (stuck) buttons.push(["Try again", () => tell("retry")]);
  if (host) buttons.push(["End the game", end]);
  buttons.push(["Leave", leave]);
  const what = setAside ? "The game stopped answering, and has been set aside" : "The game has crashed";
  return [`${what}. It is saved, and a report has been kept.`, ...(tokens.length ? buttons : [])];
}

const report = () => request(`${path}/record`, { tokens }).then(download, toastError);
