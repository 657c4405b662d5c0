// What can be made from this game: a rematch, a copy that plays on from an earlier turn, and a file.
import { carryChat } from "../room/chat.js";
import { room } from "../room/room.js";
import { acceptRematch } from "../seats/rematch.js";
import { json, request } from "../shared/api.js";
import { byId, toastError } from "../shared/dom.js";
import { download } from "../shared/download.js";
import { goToNewTable } from "../shared/new_table.js";
import { path, tokens } from "./current_table.js";

/** @import { NewTable, Screen } from "../shared/api_types.js" */

/**
 * Asks before anything that gives away what the rules still hide.
 * @param {Screen | null} screen
 * @param {string} warning
 */
const warned = (screen, warning) => !screen?.whole || !screen.secrets || Boolean(screen.view.result) || confirm(`${warning} Go on?`);

/** @param {boolean} rotate Whether everyone moves up a seat. */
export function rematch(rotate) {
  if (room?.rematch) return acceptRematch(room.rematch).catch(toastError);
  const make = async () => {
    /** @type {NewTable} */
    const made = await json(`${path}/rematch`, { body: { rotate, carry: true, offer: true }, tokens });
    if (room?.shared) carryChat(made.id);
    return made;
  };
  goToNewTable(byId("restart"), make, true).catch(toastError);
}

/**
 * @param {number} checkpoint
 * @param {Screen | null} screen
 */
export function branch(checkpoint, screen) {
  if (!warned(screen, "The copy will show cards that are still hidden here.")) return;
  const make = () => json(`${path}/branches`, { body: { checkpoint }, tokens });
  goToNewTable(byId("replay-branch"), make, false).catch(toastError);
}

/**
 * Plays a finished game on from one of its questions.
 * @param {number} decision
 * @param {HTMLElement} button
 */
export function tryAgain(decision, button) {
  goToNewTable(button, () => json(`${path}/branches`, { body: { decision }, tokens }), false).catch(toastError);
}

/** @param {Screen | null} screen */
export function downloadGame(screen) {
  if (warned(screen, "The file shows everybody's hidden cards and picks.")) request(`${path}/record`, { tokens }).then(download, toastError);
}
