// Teaching, a tip at a time. This browser remembers which of a game's tips have been seen.
import { byId, el, memory, toast } from "../shared/dom.js";
import { table } from "./current_table.js";
import { fit, hasGivenUp } from "./layout.js";

/** @import { Tip } from "../shared/api_types.js" */

const KEY = `tips:${table.game}`;
/** @type {Set<string>} */
const seen = new Set(JSON.parse(memory.get(KEY) ?? "[]"));
const save = () => memory.set(KEY, JSON.stringify([...seen]));

/**
 * The first of these that has not been seen.
 * @param {Tip[]} tips
 */
export function tipFor(tips) {
  const tip = tips.find(({ id }) => !seen.has(id));
  if (!tip) return null;
  const dismiss = () => {
    noteTipSeen();
    node.remove();
    fit();
  };
  const close = el("button", { class: "quiet", "aria-label": "Close this tip", onclick: dismiss }, "✕");
  const node = el("p", { id: "tip", "data-tip": tip.id }, el("span", {}, tip.text), close);
  return node;
}

/** A tip that there was no room for is kept for another time. */
export function noteTipSeen() {
  const id = document.getElementById("tip")?.dataset.tip;
  if (id === undefined || hasGivenUp("tip")) return;
  seen.add(id);
  save();
}

byId("tips-again").onclick = () => {
  seen.clear();
  save();
  byId("drawer", HTMLDialogElement).close();
  toast("Each tip will be shown again when it applies.");
};
