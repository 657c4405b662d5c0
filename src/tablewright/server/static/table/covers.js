// Covered hands. The server says whose view may be shown; this asks the room, and hands the screen over.
import { seats } from "./current_table.js";
import { awaitedNames } from "./picks.js";
import { action, showPrompt, showWaiting } from "./prompt.js";

/** @import { Cover, View } from "../shared/api_types.js" */

/**
 * @typedef {object} Covers
 * @property {(seat: number) => void} uncover
 * @property {(seat: number | null) => void} nobodyResponds Then the seat takes the screen, if it is asked at once.
 */

/**
 * What the whole room may see.
 * @param {View} view
 * @param {Cover} cover
 * @param {Covers} covers
 * @param {boolean} stuck
 */
export function showCovered(view, cover, covers, stuck) {
  const { names } = view;
  const { passTo, call, called, active } = cover;
  const back = () => action("Cancel", () => showCovered(view, cover, covers, stuck), "link");

  /** @type {(seat: number, footer: HTMLElement) => void} */
  const handOver = (seat, footer) => {
    const show = action(`I am ${names[seat]}: show my cards`, () => covers.uncover(seat), "primary");
    showPrompt({ state: "pass", words: `Pass the screen to ${names[seat]}.`, buttons: [show], footer: [footer] });
  };
  /** @type {(words: string, among: number[]) => void} */
  const askWho = (words, among) => {
    if (among.length === 1) return handOver(among[0], back());
    const buttons = among.map((seat) => action(names[seat], () => handOver(seat, back())));
    showPrompt({ state: "call", words, buttons, footer: [back()] });
  };

  const look = action("Look at my cards", () => askWho("Who wants to look?", seats), "link");
  if (passTo !== null) return handOver(passTo, look);
  if (!call) return showWaiting(awaitedNames(view), stuck, [look]);
  const mover = call.go_on ? active : null;
  const goOn = action(mover === null ? "No, play on" : `I am ${names[mover]}: ${call.go_on}`, () => covers.nobodyResponds(mover), "primary");
  showPrompt({ state: "call", words: call.text, buttons: [action(call.wait, () => askWho("Who is speaking up?", called)), goOn], footer: [look] });
}

/**
 * Somebody has the screen, and nothing to answer.
 * @param {string} who
 * @param {() => void} cover
 */
export function showLooking(who, cover) {
  showPrompt({ state: "look", who, words: "Only you should see this.", buttons: [action("Cover my cards", cover, "primary")] });
}
