// What happened while the player was away.
import { byId, el, memory } from "../shared/dom.js";
import { get, seats, table } from "../table/current_table.js";
import { fit } from "../table/layout.js";

/** @import { Recap } from "../shared/api_types.js" */

/** @typedef {{viewer: number | null, lines: number}} Place How many lines of a viewer's log have been shown. */

const SEEN = `seen:${table.id}`;
const LONG_AWAY = 60_000; // After a shorter absence the recap is offered, and not opened.
const button = byId("recap-open");

let away = true;
/** @type {Place | null} */
let latest = null;

/**
 * @param {number | null} viewer
 * @param {number} lines How long that viewer's log is now.
 */
export async function followStory(viewer, lines) {
  latest = { viewer, lines };
  if (document.hidden) return;
  /** @type {(Place & {at: number}) | null} */
  const seen = JSON.parse(memory.get(SEEN) ?? "null");
  const returning = away;
  away = false;
  remember();
  const after = seen?.viewer === viewer ? seen.lines : null;
  if (!returning || (after === null ? !seats.length : after >= lines)) return;
  const recap = await get("recap", { viewer, after }).catch(() => null);
  if (recap?.missed) offer(recap, !seen || Date.now() - seen.at > LONG_AWAY);
}

const remember = () => memory.set(SEEN, JSON.stringify({ ...latest, at: Date.now() }));

/**
 * @param {Recap} recap
 * @param {boolean} open
 */
function offer({ missed, lines }, open) {
  const rows = lines.map(({ text, turn }, at) => el("li", { class: at && turn !== lines[at - 1].turn ? "new-turn" : null }, text));
  if (missed > lines.length) rows.unshift(el("li", { class: "tip" }, `${missed - lines.length} earlier lines are in the replay.`));
  byId("recap-lines").replaceChildren(...rows);
  button.hidden = false;
  fit();
  if (open && !document.querySelector("dialog:modal")) button.click();
}

export const withdrawRecap = () => (button.hidden = true);

byId("recap").addEventListener("close", withdrawRecap);
document.addEventListener("visibilitychange", () => {
  if (!latest) return;
  if (!document.hidden) return followStory(latest.viewer, latest.lines);
  if (!away) remember();
  away = true;
});
