// Arriving by a link that brings a seat from another device.
import { json, request, statusOf } from "../shared/api.js";
import { byId, messageOf, toast } from "../shared/dom.js";
import { link, path, tokens } from "../table/current_table.js";

/** @import { Room } from "../shared/api_types.js" */

const moving = link.get("move")?.split(".").filter((token) => !tokens.includes(token)) ?? [];

async function offerMove() {
  /** @type {Room} */
  const { seats } = await json(`${path}/room`, { tokens: moving });
  const names = seats.filter(({ yours }) => yours).map(({ name }) => name);
  byId("move-title").textContent = names.length ? `Play as ${names.join(" and ")} on this device?` : "Host from this device?";
  byId("move", HTMLDialogElement).showModal();
}

byId("move-here").onclick = () => {
  const problem = byId("move-problem");
  if (!navigator.cookieEnabled) return void (problem.textContent = "Allow cookies for this site: one of them keeps your seat.");
  const sent = request(`${path}/move`, { method: "POST", tokens: moving });
  sent.then(() => location.reload(), (error) => (problem.textContent = messageOf(error)));
};

if (moving.length) {
  const used = "That link has been used. Make a new one on the device that has the seat.";
  offerMove().catch((error) => toast(statusOf(error) === 401 ? used : messageOf(error), true));
}
