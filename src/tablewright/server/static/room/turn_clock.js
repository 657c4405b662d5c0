// The turn clock: the host's setting, and when it runs out for this screen.
import { byId, el } from "../shared/dom.js";
import { tell } from "../table/current_table.js";
import { fit } from "../table/layout.js";

/** @import { Room } from "../shared/api_types.js" */

const [select, line] = [byId("turn-seconds", HTMLSelectElement), byId("turn-ends")];
const when = new Intl.DateTimeFormat(undefined, { weekday: "short", month: "short", day: "numeric", hour: "numeric", minute: "2-digit" });

let ticking = 0;

/** @param {Room} room */
export function showTurnClock({ turn_seconds, turn_ends }) {
  const seconds = String(turn_seconds ?? "");
  if (![...select.options].some(({ value }) => value === seconds)) select.append(el("option", { value: seconds }, `${seconds} seconds`));
  select.value = seconds;
  const wasShown = Boolean(line.textContent);
  const tick = () => (line.textContent = turn_ends ? `Your time runs out ${deadline(turn_ends)}.` : "");
  clearInterval(ticking);
  if (turn_ends) ticking = setInterval(tick, 1000);
  tick();
  if (wasShown !== Boolean(turn_ends)) fit();
}

/** @param {number} ends */
function deadline(ends) {
  const left = Math.max(0, Math.round(ends - Date.now() / 1000));
  if (left > 3600) return `on ${when.format(ends * 1000)}`;
  return left > 120 ? `in ${Math.round(left / 60)} minutes` : `in ${left} s`;
}

select.onchange = () => tell("settings", { turn_seconds: Number(select.value) || null }, (message) => (byId("people-problem").textContent = message));
