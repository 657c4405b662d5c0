// Browsers sometimes load a page without its cookie, and then send it with the next request.
import { json } from "./api.js";
import { memory } from "./dom.js";

const NOT_AGAIN = 10_000; // Ms. A browser that always withholds it must not reload for ever.

/**
 * For a page that came with no cookie.
 * @param {(tables: string[]) => boolean} missed Whether the page would have differed, given this browser's tables.
 */
export async function reloadIfWithheld(missed) {
  /** @type {string[]} */
  const tables = await json("/api/me/tables").catch(() => []);
  const key = `reloaded:${location.pathname}`;
  if (!missed(tables) || Date.now() < Number(memory.get(key)) + NOT_AGAIN) return;
  memory.set(key, String(Date.now()));
  if (memory.get(key)) location.reload();
}
