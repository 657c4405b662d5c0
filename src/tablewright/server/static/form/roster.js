// Picking an option's value, such as a party, from the roster that the server keeps for this browser, and tending it.
import { json, request } from "../shared/api.js";
import { el, memory, messageOf } from "../shared/dom.js";
import { downloadValue } from "../shared/download.js";
import { remembered } from "./draft.js";

/** @import { Json, RosterEntry, UploadOption } from "../shared/api_types.js" */

/** @param {RosterEntry["history"]} history */
function pastGames(history) {
  const items = history.map(({ at, headline, text }) =>
    el("li", {}, el("strong", {}, headline), `, ${new Date(at * 1000).toLocaleDateString()}. ${text}`),
  );
  return items.length > 0 && el("details", {}, el("summary", {}, `Past games (${items.length})`), el("ul", {}, ...items.reverse()));
}

/**
 * @param {UploadOption} option
 * @param {string} game
 * @param {() => void} changed Is called when the pick changes.
 * @param {((value: Json) => void) | null} editCopy
 */
export function roster(option, game, changed, editCopy) {
  const route = `/api/games/${game}/roster/${option.name}`;
  /** @type {HTMLSelectElement} */
  const select = el("select", { oninput: () => (pick(select.value), changed()) });
  const chooser = el("label", { hidden: true }, el("span", {}, "From your roster"), select);
  const card = el("div", { class: "kept", hidden: true });
  const problem = el("p", { class: "problem", role: "status" });
  /** @type {RosterEntry[] | null} */
  let entries = null; // Until they arrive.
  let picked = "";
  let busy = false;

  const current = () => entries?.find(({ id }) => id === picked);

  /** @param {unknown} error */
  const showProblem = (error) => void (problem.textContent = messageOf(error));

  /** @param {string} id Or "" for none. */
  function pick(id) {
    picked = id;
    if (entries && picked && !current()) [picked, problem.textContent] = ["", `That ${option.name} is no longer in your roster.`];
    else if (picked) problem.textContent = "";
    const entry = current();
    [select.value, card.hidden] = [picked, !entry];
    card.replaceChildren(...(entry ? cardOf(entry) : []));
  }

  /** @param {RosterEntry} entry */
  function cardOf({ id, name, value, lines, history }) {
    const rename = () => {
      const typed = prompt(`What is this ${option.name} called?`, name);
      if (typed !== null) return request(`/api/roster/${id}/name`, { body: { name: typed } });
    };
    const remove = async () => {
      if (!confirm(`Remove “${name}” from your roster for good?`)) return;
      await request(`/api/roster/${id}`, { method: "DELETE" });
      picked = "";
    };
    const buttons = [
      button("Rename", rename),
      option.file && button("Download", () => downloadValue(game, option.name, value)),
      editCopy && button("Edit a copy", () => editCopy(value)),
      button("Remove", remove),
    ];
    return [el("ul", {}, ...lines.map((line) => el("li", {}, line))), pastGames(history) || "", el("div", { class: "row" }, ...buttons)];
  }

  /**
   * @param {string} label
   * @param {() => unknown} work
   */
  function button(label, work) {
    const onclick = async () => {
      if (busy) return;
      busy = true;
      await Promise.resolve().then(work).then(load).catch(showProblem);
      busy = false;
      if (document.activeElement === document.body) select.focus();
    };
    return el("button", { type: "button", onclick }, label);
  }

  async function load() {
    /** @type {RosterEntry[]} */
    const listed = await json(route);
    const wasPicked = Boolean(picked) || !card.hidden;
    entries = listed;
    chooser.hidden = !listed.length;
    select.replaceChildren(el("option", { value: "" }, "None"), ...listed.map(({ id, name }) => el("option", { value: id }, name)));
    pick(picked);
    if (wasPicked) changed();
  }

  /** An earlier version kept one value in the browser. It stays there until the server has it. */
  async function takeIn() {
    const key = `carried:${game}:${option.name}`;
    const value = remembered(key);
    if (value === null) return;
    await request(route, { body: { value } });
    memory.set(key, "");
  }

  /** @param {unknown} error */
  const notTakenIn = (error) => showProblem(`The ${option.name} kept in this browser cannot join your roster. ${messageOf(error)}`);
  const loading = takeIn().then(load, (error) => load().then(() => notTakenIn(error))).catch(showProblem);
  addEventListener("pageshow", ({ persisted }) => persisted && load().catch(showProblem));

  return {
    node: el("div", { class: "roster" }, chooser, problem, card),
    loading,
    pick,
    picked: () => picked,
    value: () => current()?.value ?? null,
  };
}
