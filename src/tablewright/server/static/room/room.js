// The company at a shared table: who is here, and banners about the table itself.
import { claimBanners, isAsking, onClaim } from "../seats/claims.js";
import { abandonBanners, showConceding } from "../seats/conceding.js";
import { invitation, isAvailable, offerSeats, openJoin } from "../seats/join.js";
import { rematchBanners } from "../seats/rematch.js";
import { leave, standing } from "../seats/seat_actions.js";
import { request } from "../shared/api.js";
import { byId, findAll, listed, toastError } from "../shared/dom.js";
import { download } from "../shared/download.js";
import { path, seats, tell, tokens } from "../table/current_table.js";
import { fit } from "../table/layout.js";
import { showBanners } from "./banners.js";
import { followChat } from "./chat.js";
import { openLinks } from "./links.js";
import { showPeople } from "./people.js";
import { showTurnClock } from "./turn_clock.js";
import "../seats/private_link.js";
import "./notices.js";

/** @import { Room } from "../shared/api_types.js" */
/** @import { Banner, Button } from "./banners.js" */

/** @type {Room | null} */
export let room = null;
/** @type {number[]} */
let awaited = [];

/** @param {Room} latest */
export function showRoom(latest) {
  room = latest;
  byId("company").hidden = !room.shared;
  byId("table").classList.toggle("has-rematch", room.rematch !== null);
  showPresence();
  redraw();
  showConceding(room);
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

function redraw() {
  if (room && showBanners(bannersFor(room))) fit();
}

onClaim(redraw);

/** @param {number[]} asked Whom the game is waiting for, if that is no secret. */
export function showAwaited(asked) {
  awaited = asked;
  redraw();
}

/** @param {Room} latest */
function bannersFor(latest) {
  const { over } = latest;
  /** @type {Banner[]} */
  const banners = [];
  const free = latest.seats.filter(isAvailable).length;
  const freeSeats = free === 1 ? "A seat is free." : `${free} seats are free.`;
  if (latest.ended) banners.push(["Please attach the report to a bug report.", ["Download the report", report]]);
  else if (latest.crashed) banners.push(crashBanner(latest));
  banners.push(...rematchBanners(latest, redraw), ...claimBanners(latest), ...abandonBanners(latest));
  if (over) return banners;
  const mayAsk = invitation && !tokens.length && !isAsking();
  if (free && tokens.length) banners.push([freeSeats, ["Invite", () => openLinks("invitation")]]);
  else if (free && mayAsk) banners.push([freeSeats, ["Take a seat", () => openJoin()]]);
  if (!seats.length && tokens.length && latest.shared) banners.push(["This screen is the board. It shows nobody's cards."]);
  else if (mayAsk && !free) banners.push(["You are watching.", ["I have a seat here", () => openJoin()]]);
  else if (!seats.length && !isAsking()) banners.push(["You are watching."]);
  const missed = awaited.filter((seat) => isAway(latest, seat)).map((seat) => latest.seats[seat].name);
  if (tokens.length && missed.length) {
    const words = `${listed(missed)} ${missed.length > 1 ? "are" : "is"} away.`;
    banners.push([words, ["What can I do?", () => byId("people", HTMLDialogElement).showModal()]]);
  }
  for (const seat of seats.filter((each) => latest.seats[each].stand_in)) {
    /** @type {Button} */
    const back = ["Play it myself", () => tell("stand-ins", { seat, on: false })];
    const { name, resigned } = latest.seats[seat];
    if (resigned) banners.push([`${seats.length > 1 ? `${name} has` : "You have"} resigned. A bot plays the seat to the end.`]);
    else banners.push([`A bot is playing for ${seats.length > 1 ? name : "you"}.`, back]);
  }
  return banners;
}

/**
 * @param {Room} latest
 * @param {number} at
 */
function isAway(latest, at) {
  const { player, present, stand_in, yours } = latest.seats[at];
  return player === "person" && !present && !stand_in && !yours && !latest.claims.some(({ seat }) => seat === at);
}

/**
 * @param {Room} latest
 * @returns {Banner}
 */
function crashBanner({ stuck, host, set_aside: setAside }) {
  const end = () => confirm("End this game for everyone? All hands will be in the report.") && tell("end");
  /** @type {Button[]} */
  const buttons = [];
  if (stuck) buttons.push(["Try again", () => tell("retry")]);
  if (host) buttons.push(["End the game", end]);
  buttons.push(["Leave", () => leave(room)]);
  const what = setAside ? "The game stopped answering, and has been set aside" : "The game has crashed";
  return [`${what}. It is saved, and a report has been kept.`, ...(tokens.length ? buttons : [])];
}

const report = () => request(`${path}/record`, { tokens }).then(download, toastError);
