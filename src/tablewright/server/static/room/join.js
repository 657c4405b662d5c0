// Arriving by a link: taking a free seat, or bringing one's own from another device.
import { json, request, statusOf } from "../shared/api.js";
import { byId, checked, el, memory, messageOf, toast } from "../shared/dom.js";
import { link, path, table, tokens } from "../table/current_table.js";
import { closeDialogs } from "../table/drawer.js";

/** @import { Room } from "../shared/api_types.js" */
/** @import { RequestOptions } from "../shared/api.js" */

const form = byId("join-form", HTMLFormElement);
const nameField = checked(form.elements.namedItem("name"), HTMLInputElement);
const pickedSeat = () => new FormData(form).get("seat");
const invitation = link.get("invitation") ?? memory.get(`invitation:${table.id}`);
const moving = link.get("move")?.split(".").filter((token) => !tokens.includes(token)) ?? [];
let invited = link.has("invitation") && !tokens.length;
let offered = "";

export const hasInvitation = () => Boolean(invitation);

export function openJoin() {
  closeDialogs();
  nameField.value ||= memory.get("name") ?? "";
  byId("join", HTMLDialogElement).showModal();
}

/** @param {Room} room */
export function offerSeats(room) {
  const free = room.over ? [] : room.seats.flatMap(({ player, name }, seat) => (player === "free" ? [{ seat, name }] : []));
  const seated = room.seats.filter(({ player }) => player !== "free").map(({ name }) => name);
  byId("join-company").textContent = seated.length ? `At the table: ${seated.join(", ")}.` : "";
  if (JSON.stringify(free) !== offered) {
    offered = JSON.stringify(free);
    const picked = free.find(({ seat }) => String(seat) === pickedSeat()) ?? free[0];
    /** @param {{seat: number}} each */
    const radio = (each) => el("input", { type: "radio", name: "seat", value: each.seat, checked: each === picked });
    byId("join-seats").replaceChildren(...free.map((each) => el("label", { class: "option" }, each.name, radio(each))));
    byId("join-fields").hidden = byId("join-sit").hidden = !free.length;
    byId("join-full").hidden = free.length > 0;
  }
  if (invited) openJoin();
  invited = false;
}

/**
 * @param {string} route
 * @param {RequestOptions} options
 * @param {HTMLElement} problem
 */
function sitDown(route, options, problem) {
  if (!navigator.cookieEnabled) return void (problem.textContent = "Allow cookies for this site: one of them keeps your seat.");
  request(`${path}/${route}`, options).then(() => location.reload(), (error) => (problem.textContent = messageOf(error)));
}

form.onsubmit = (event) => {
  event.preventDefault();
  const [name, seat] = [nameField.value, pickedSeat()];
  memory.set("name", name);
  if (seat !== null) sitDown("join", { body: { invitation, seat: Number(seat), name } }, byId("join-problem"));
};
byId("join-watch").onclick = closeDialogs;
byId("move-here").onclick = () => sitDown("move", { method: "POST", tokens: moving }, byId("move-problem"));

async function offerMove() {
  /** @type {Room} */
  const { seats } = await json(`${path}/room`, { tokens: moving });
  const names = seats.filter(({ yours }) => yours).map(({ name }) => name);
  byId("move-title").textContent = names.length ? `Play as ${names.join(" and ")} on this device?` : "Host from this device?";
  byId("move", HTMLDialogElement).showModal();
}

if (link.has("invitation") && invitation) memory.set(`invitation:${table.id}`, invitation);
if (moving.length) {
  const used = "That link has been used. Make a new one on the device that has the seat.";
  offerMove().catch((error) => toast(statusOf(error) === 401 ? used : messageOf(error), true));
}
