// Ending a game early: resigning, and abandoning it by agreement.
import { byId, closeDialogs, el } from "../shared/dom.js";
import { tell, tokenOf } from "../table/current_table.js";

/** @import { Banner } from "../room/banners.js" */
/** @import { Room, Seat } from "../shared/api_types.js" */

let shown = "";

/** @param {Seat} seat */
const contends = ({ player, resigned }) => player === "person" && !resigned;

/**
 * @param {string} route
 * @param {string[]} [as]
 */
const concede = async (route, as) => (await tell(route, {}, (message) => (byId("concede-problem").textContent = message), as)) && closeDialogs();

/** @param {Room} room */
export function showConceding(room) {
  const own = room.seats.flatMap((seat, at) => (seat.yours && contends(seat) ? [{ name: seat.name, at }] : []));
  const [others, effect] = [room.seats.some((seat) => contends(seat) && !seat.yours), resigningDoes(room)];
  byId("concede-open").hidden = room.over || room.crashed || !own.length;
  if (room.over) byId("concede", HTMLDialogElement).close();
  const key = JSON.stringify([own, others, effect]);
  if (key === shown) return;
  shown = key;
  byId("resign-about").textContent = effect;
  byId("resign-buttons").replaceChildren(
    ...own.map(({ name, at }) => el("button", { onclick: () => concede("resign", tokenOf(at)) }, own.length > 1 ? `Resign for ${name}` : "Resign")),
  );
  byId("abandon-about").textContent = `If ${others ? "everyone agrees to" : "you"} abandon the game, it ends with no winner.`;
  byId("abandon").textContent = others ? "Propose to abandon" : "Abandon";
}

/** @param {Room} room */
function resigningDoes({ seats, cooperative }) {
  if (!cooperative && seats.filter(({ resigned }) => !resigned).length === 2) return "If you resign, your rival wins.";
  return seats.filter(contends).length > 1 ? "If you resign, a bot plays your seat to the end, and the others go on." : "If you resign, the game ends and you lose.";
}

/**
 * @param {Room} room
 * @returns {Banner[]}
 */
export function abandonBanners({ seats, over }) {
  const [agreed, own] = [seats.filter(({ abandoning }) => abandoning), seats.filter((seat) => seat.yours && contends(seat))];
  if (over || !agreed.length || !own.length) return [];
  /** @param {Seat[]} some */
  const names = (some) => new Intl.ListFormat("en-GB").format(some.map(({ name }) => name));
  const playOn = () => tell("abandon", { on: false });
  const awaited = seats.filter((seat) => contends(seat) && !seat.abandoning);
  const gone = awaited.some(({ present }) => !present) ? " If they have gone, the host can reopen their seat, and you can ask again." : "";
  if (own.every(({ abandoning }) => abandoning)) return [[`Waiting for ${names(awaited)} to agree to abandon.${gone}`, ["Play on", playOn]]];
  return [[`${names(agreed)} would abandon the game, with no winner.`, ["Agree", () => tell("abandon")], ["Play on", playOn]]];
}

byId("abandon").onclick = () => concede("abandon");
