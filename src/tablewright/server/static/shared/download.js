// Saving a reply as a file.
import { request } from "./api.js";
import { el } from "./dom.js";

/** @param {Response} response An attachment. */
export async function download(response) {
  const name = response.headers.get("Content-Disposition")?.match(/filename="(.*)"/)?.[1] ?? "";
  const href = URL.createObjectURL(await response.blob());
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * Saves an option's value, such as a party, as the file that the game reads.
 * @param {string} game
 * @param {string} option
 * @param {unknown} value
 */
export const downloadValue = (game, option, value) => request(`/api/games/${game}/options/${option}/file`, { body: { value } }).then(download);
