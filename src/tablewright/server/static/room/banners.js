// Banners about the table itself, each a sentence and its buttons.
import { byId, el } from "../shared/dom.js";

/** @typedef {[words: string, onclick: () => unknown]} Button */
/** @typedef {[words: string, ...buttons: Button[]]} Banner */

let shown = "";

/**
 * @param {Banner[]} banners
 * @returns {boolean} Whether they have changed.
 */
export function showBanners(banners) {
  const key = JSON.stringify(banners);
  if (key === shown) return false;
  shown = key;
  /** @param {Button} button */
  const button = ([words, onclick]) => el("button", { onclick }, words);
  /** @param {Banner} banner */
  const line = ([words, ...actions]) => el("p", {}, el("span", {}, words), actions.length > 0 && el("span", { class: "row" }, ...actions.map(button)));
  byId("notices").replaceChildren(...banners.map(line));
  return true;
}
