// The end of a game, and what it leaves for the next one, such as a party. This browser keeps that for the new-game form.
import { request } from "../shared/api.js";
import { byId, el, memory, toastError } from "../shared/dom.js";
import { download } from "../shared/download.js";
import { get, seats, table } from "./current_table.js";
import { action, showPrompt } from "./prompt.js";

/** @import { Result } from "../shared/api_types.js" */

/**
 * @param {Result} result
 * @param {{rematch: (rotate: boolean) => void, review: () => void}} actions
 */
export async function showEnding({ headline, text }, { rematch, review }) {
  const carried = seats.length ? await get("carried").catch(() => []) : [];
  const kept = carried.map(({ option, value }) => {
    memory.set(`carried:${table.game}:${option}`, JSON.stringify(value));
    const file = () => request(`/api/games/${table.game}/options/${option}/file`, { body: { value } });
    return action(`Download the ${option}`, () => file().then(download, toastError), "link");
  });
  const again = action("Play again", () => rematch(false), kept.length ? "link" : "primary");
  const onward = el("a", { class: "button primary", href: `/games/${table.game}#carried` }, "Set out again");
  showPrompt({
    state: "over",
    words: headline,
    more: [el("p", {}, text, ...carried.map(({ option }) => ` Your ${option} is kept for next time.`))],
    buttons: [kept.length ? onward : again],
    footer: [
      kept.length > 0 && again,
      table.tokens.length > 1 && action("Change seats", () => rematch(true), "link"),
      action("Review", review, "link"),
      ...kept,
      el("a", { href: "/" }, "Other games"),
    ],
  });
  byId("announcer").textContent = text;
}
