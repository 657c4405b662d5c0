// The list of this browser's runs of a game.
import { ROOT, request, statusOf } from "../shared/api.js";
import { byId, el, find, toastError } from "../shared/dom.js";
import { follow, isOpen, showOn, stateOf } from "./runs.js";

/** @import { Run } from "../shared/api_types.js" */

/** @param {string} game */
export function listRuns(game) {
  const fold = byId("history", HTMLDetailsElement);
  /** @type {Map<string, ReturnType<typeof rowFor>>} */
  const rows = new Map(); // They are changed in place, so that no tap lands on one that is being replaced.

  /** @param {Run} run */
  function rowFor(run) {
    const [state, bar, button] = [el("span"), el("progress", { "aria-label": run.title }), el("button", { class: "quiet" })];
    const time = new Date(run.at * 1000).toLocaleTimeString([], { hour: "numeric", minute: "2-digit" });
    const link = el("a", { href: `${ROOT}/runs/${run.id}` }, el("strong", {}, `${run.title} · ${time}`), el("small", {}, run.about), state, bar);
    return { node: el("li", {}, link, button), state, bar, button };
  }

  /** @param {Run} run */
  async function end(run) {
    if (isOpen(run)) await request(`/api/runs/${run.id}/cancel`, { method: "POST" });
    else if (confirm(`Remove this run? ${run.about}`)) await request(`/api/runs/${run.id}`, { method: "DELETE" });
  }

  /** @param {Run[]} runs */
  function show(runs) {
    if (fold.hidden) fold.open = runs.some(isOpen) || matchMedia("(min-width: 50.01rem)").matches;
    fold.hidden = !runs.length;
    find("summary em", fold)?.replaceChildren(runs.some(isOpen) ? `${runs.filter(isOpen).length} under way` : String(runs.length));
    for (const [id, { node }] of rows) {
      if (runs.some((run) => run.id === id)) continue;
      node.remove();
      rows.delete(id);
    }
    for (const run of [...runs].reverse()) {
      const row = rows.get(run.id) ?? rowFor(run);
      if (!rows.has(run.id)) byId("runs").prepend(row.node);
      rows.set(run.id, row);
      row.state.textContent = run.headline || stateOf(run);
      row.button.textContent = isOpen(run) ? "Cancel" : "Remove";
      row.button.onclick = ({ detail }) => detail < 2 && end(run).then(refresh, toastError);
      showOn(row.bar, run);
    }
    return runs.some(isOpen);
  }

  const refresh = follow(`/api/games/${game}/runs`, show, (error) => statusOf(error) && toastError(error));
}
