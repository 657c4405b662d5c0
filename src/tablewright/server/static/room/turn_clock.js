// The turn clock: the host's setting, and when it runs out for this screen.
import { byId, el } from "../shared/dom.js";
import { tell } from "../table/current_table.js";

/** @import { Room } from "../shared/api_types.js" */

const select = byId("turn-seconds", HTMLSelectElement);
const when = new Intl.DateTimeFormat(undefined, { weekday: "short", day: "numeric", hour: "numeric", minute: "2-digit" });

/** @param {Room} room */
export function showTurnClock({ turn_seconds, turn_ends }) {
  const seconds = String(turn_seconds ?? "");
  if (![...select.options].some(({ value }) => value === seconds)) select.append(el("option", { value: seconds }, `${seconds} seconds`));
  select.value = seconds;
  byId("turn-ends").textContent = turn_ends ? `Your time runs out: ${when.format(turn_ends * 1000)}` : "";
}

select.onchange = () => tell("settings", { turn_seconds: Number(select.value) || null }, (message) => (byId("people-problem").textContent = message));
