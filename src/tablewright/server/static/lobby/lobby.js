// A table before its game: people arrive and pick seats, and the host starts.
import { showBanners } from "../room/banners.js";
import { followChat } from "../room/chat.js";
import { claimBanners, isAsking, onClaim } from "../seats/claims.js";
import { invitation, isAvailable, offerSeats, openJoin } from "../seats/join.js";
import { described, leave, seatActions, seatButton, unseated } from "../seats/seat_actions.js";
import { byId, el, keepingFocus, toast, toastError } from "../shared/dom.js";
import { showLink } from "../shared/link_box.js";
import { listen } from "../table/connection.js";
import { get, link, tell, tokens } from "../table/current_table.js";
import "../seats/private_link.js";

/** @import { Room, Seat } from "../shared/api_types.js" */

/** @type {Room | null} */
let room = null;
let shown = "";
let lost = false;

/** @param {Seat[]} seats */
const names = (seats) => new Intl.ListFormat("en-GB").format(seats.map(({ name }) => name));

/** @param {Room} latest */
function show(latest) {
  room = latest;
  if (!room.lobby) {
    location.replace(`${location.pathname}#start`);
    return location.reload();
  }
  const { seats, host, host_present } = room;
  const key = JSON.stringify([seats, host, isAsking()]);
  if (key !== shown) keepingFocus(byId("lobby-seats"), seats.map((_, at) => row(latest, at)));
  shown = key;
  const awaited = seats.some((seat) => seat.yours && seat.awaited);
  byId("lobby-state").textContent = stateOf(room);
  byId("accept").hidden = !awaited;
  const bots = seats.filter(({ player }) => player === "free").length;
  byId("start").textContent = `Start the game${bots ? `, with ${bots === 1 ? "a bot" : `${bots} bots`} standing in` : ""}`;
  byId("start").hidden = !host || awaited;
  byId("start", HTMLButtonElement).disabled = !seats.some(({ player }) => player === "person");
  byId("start").classList.toggle("primary", !seats.some((seat) => seat.player === "free" || seat.awaited));
  byId("take-over").hidden = host || host_present || !seats.some(({ yours }) => yours);
  byId("invite").hidden = !tokens.length || !seats.some(isAvailable);
  showBanners(claimBanners(room));
  offerSeats(room);
  followChat(room.said);
}

/** @param {Room} latest */
function stateOf({ seats, host, host_present }) {
  const [free, awaited] = [seats.filter(isAvailable).length, seats.filter((seat) => seat.awaited)];
  if (awaited.some(({ yours }) => yours)) return "You are offered a rematch.";
  if (awaited.length) return `Waiting for ${names(awaited)} to accept the rematch.`;
  if (!host) return host_present ? "Waiting for the host to start." : "The host is away.";
  if (!seats.some(({ player }) => player === "person")) return "Waiting for the players to take their seats.";
  if (!free) return "Every seat is taken.";
  return `If you start now, a bot plays ${free === 1 ? "the free seat" : `each of the ${free} free seats`}.`;
}

/**
 * @param {Room} latest
 * @param {number} at
 */
function row(latest, at) {
  const seat = latest.seats[at];
  const own = latest.seats.filter(({ yours }) => yours).length;
  const sit = own ? () => tell("seat", { seat: at }) : () => openJoin(at);
  const maySit = isAvailable(seat) && (own ? own === 1 : invitation && !tokens.length && !isAsking());
  const buttons = el("div", { class: "seat-actions" }, maySit && seatButton("Sit here", seat, sit), ...seatActions(latest, at, toast));
  return el("li", { class: "option" }, described(seat, seat.awaited && "yet to accept"), buttons);
}

async function showInvitation() {
  const links = await get("links");
  if (links.invitation) showLink("invite", links.invitation);
  byId("invite-local").hidden = links.reachable;
}

byId("start").onclick = () => tell("start");
byId("accept").onclick = () => tell("accept");
byId("take-over").onclick = () => tell("host");
byId("leave").onclick = () => leave(room);
byId("rejoin").onclick = () => openJoin();
byId("rejoin").hidden = !invitation || tokens.length > 0;
byId("own").hidden = !tokens.length;
onClaim(() => room && show(room));
if (tokens.length) showInvitation().catch(toastError);
if (link.has("unseated") && !tokens.length) toast("Your seat is no longer on this device. You are watching.");

listen({
  heard: show,
  connected(up) {
    if (!up || lost) toast(up ? "Connected again." : "The server cannot be reached. Trying again…", !up);
    lost = !up;
  },
  refused: unseated,
});
