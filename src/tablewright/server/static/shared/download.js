// Saving a reply as a file.
import { el } from "./dom.js";

/** @param {Response} response An attachment. */
export async function download(response) {
  const name = response.headers.get("Content-Disposition")?.match(/filename="(.*)"/)?.[1] ?? "";
  const href = URL.createObjectURL(await response.blob());
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
