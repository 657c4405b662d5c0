// Which table this page shows, and what this browser holds there.
import { json, request } from "../shared/api.js";
import { byId, messageOf, toast } from "../shared/dom.js";

/** @import { Query } from "../shared/api.js" */
/** @import { TablePage, TableReplies } from "../shared/api_types.js" */

/** @type {TablePage} */
export const table = JSON.parse(byId("table").dataset.table ?? "");
export const path = `/api/tables/${table.id}`;
export const seats = table.tokens.flatMap((token, seat) => (token ? [seat] : []));
export const tokens = [...table.tokens, table.host].filter((token) => token !== null);

/**
 * What to send so as to act for one seat. In a lobby, a page's only seat may have moved since it loaded.
 * @param {number} seat
 */
export const tokenOf = (seat) => (seats.length > 1 ? tokens.filter((token) => token === table.tokens[seat]) : tokens);

/** What the link that led here held. It is taken out of the address bar, so that nobody copies a secret by mistake. */
export const link = new URLSearchParams(location.hash.slice(1));
history.replaceState(history.state, "", location.pathname);
addEventListener("hashchange", () => /^#(invitation|move)=/.test(location.hash) && location.reload());

/**
 * Reads from this table, with all the tokens that this browser holds.
 * @template {keyof TableReplies} Route
 * @param {Route} route
 * @param {Query} query
 * @returns {Promise<TableReplies[Route]>}
 */
export const get = (route, query = {}) => json(`${path}/${route}`, { tokens, query });

/**
 * @param {string} route
 * @param {object} body
 * @param {(message: string) => void} refuse
 * @param {string[]} as The tokens to send.
 * @returns {Promise<boolean>} Whether it was done.
 */
export async function tell(route, body = {}, refuse = toast, as = tokens) {
  try {
    await request(`${path}/${route}`, { body, tokens: as });
    return true;
  } catch (error) {
    refuse(messageOf(error));
    return false;
  }
}
