// Which table this page shows, and what this browser holds there.
import { json, request } from "../shared/api.js";
import { byId, toast } from "../shared/dom.js";

/** @type {{id: string, game: string, tokens: (string | null)[], host: string | null, shared: boolean}} */
export const table = JSON.parse(byId("table").dataset.table);
export const path = `/api/tables/${table.id}`;
export const seats = table.tokens.flatMap((token, seat) => (token ? [seat] : []));
export const tokens = [...table.tokens, table.host].filter(Boolean);

/** What the link that led here held. It is taken out of the address bar, so that nobody copies a secret by mistake. */
export const link = new URLSearchParams(location.hash.slice(1));
history.replaceState(null, "", location.pathname);
addEventListener("hashchange", () => /^#(invitation|move)=/.test(location.hash) && location.reload());

/** @param {string} route @param {Record<string, any>} query */
export const get = (route, query = {}) => json(path + route, { tokens, query });

/**
 * @param {string} route @param {object} body @param {(message: string) => void} refuse
 * @returns {Promise<boolean>} Whether it was done.
 */
export const tell = (route, body = {}, refuse = toast) =>
  request(path + route, { body, tokens }).then(
    () => true,
    (error) => refuse(error.message) ?? false,
  );
