// A shared table's rematch, as the table before it shows it: an offer to accept or decline, or a game to go to.
import { carryChat } from "../room/chat.js";
import { ROOT, json, request } from "../shared/api.js";
import { toastError } from "../shared/dom.js";
import { tokens } from "../table/current_table.js";
import { invitation } from "./join.js";

/** @import { Banner } from "../room/banners.js" */
/** @import { Room } from "../shared/api_types.js" */

/** @type {{id: string, awaited: boolean | null} | null} Whether it waits for this screen is null until that is known. */
let known = null;

/** @param {string} id */
async function isAwaited(id) {
  /** @type {Room | null} */
  const room = await json(`/api/tables/${id}/room`, { tokens }).catch(() => null); // It refuses whoever has declined.
  return room?.seats.some(({ yours, awaited }) => yours && awaited) ?? false;
}

/** @param {string} id The invitation goes along, for somebody who has lost their seat. */
const goToRematch = (id) => location.assign(`${ROOT}/tables/${id}${invitation && !tokens.length ? `#invitation=${invitation}` : "#start"}`);

/** @param {string} id */
export async function acceptRematch(id) {
  if (await isAwaited(id)) await request(`/api/tables/${id}/accept`, { method: "POST", tokens });
  goToRematch(id);
}

/**
 * @param {Room} room
 * @param {() => void} redraw
 * @returns {Banner[]}
 */
export function rematchBanners({ rematch: id, offered_by }, redraw) {
  if (!id) return [];
  const learn = async () => {
    known = { id, awaited: await isAwaited(id) };
    redraw();
  };
  if (known?.id !== id) {
    known = { id, awaited: null };
    carryChat(id);
    learn();
  }
  if (known.awaited === null) return [];
  if (!known.awaited) return [["There is a rematch.", ["Go to it", () => goToRematch(id)]]];
  const decline = async () => {
    await request(`/api/tables/${id}/leave`, { method: "POST", tokens });
    known = { id, awaited: false };
    redraw();
  };
  return [[`${offered_by} offers a rematch.`, ["Accept", () => acceptRematch(id).catch(toastError)], ["Decline", () => decline().catch(toastError)]]];
}
