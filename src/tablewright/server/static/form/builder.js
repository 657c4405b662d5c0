// Editing the rows of an option's file, such as a party of heroes, with the game's own totals and refusals as you go.
import { json, request } from "../shared/api.js";
import { el, find, messageOf } from "../shared/dom.js";
import { download } from "../shared/download.js";
import { control } from "./controls.js";
import { asList, asObject, fits } from "./draft.js";

/** @import { Builder, Json, Values, Verdict } from "../shared/api_types.js" */

/** @typedef {{get: () => Values, show: (verdict: Verdict) => void}} Row */

/**
 * @param {Builder} description
 * @param {string} route The option's.
 * @param {() => Values} otherOptions
 * @param {() => void} recounted Is called when a row comes or goes.
 */
export function builder({ noun, fields, starters }, route, otherOptions, recounted) {
  const list = el("div");
  const problem = el("p", { class: "problem", role: "status" });
  /** @type {Row[]} */
  let rows = [];
  let asked = 0;

  const get = () => (rows.length ? rows.map((row) => row.get()) : null);

  async function judge() {
    const mine = ++asked;
    [add.hidden, save.hidden, node.hidden] = [rows.length >= starters.length, !rows.length, !rows.length];
    if (!rows.length) return;
    /** @type {Promise<{verdicts: Verdict[], problem: string}>} */
    const judging = json(`${route}/verdicts`, { body: { rows: get(), options: otherOptions() } });
    const reply = await judging.catch((error) => ({ verdicts: [], problem: messageOf(error) }));
    if (mine !== asked) return;
    reply.verdicts.forEach((verdict, at) => rows[at].show(verdict));
    problem.textContent = reply.verdicts.some(({ faults }) => faults.length) ? "" : reply.problem;
  }

  /**
   * @param {Values} values
   * @param {boolean} open
   */
  function addRow(values, open) {
    const controls = new Map(fields.map((field) => [field.name, control(field)]));
    for (const field of fields) controls.get(field.name)?.set(fits(field, values[field.name]) ? values[field.name] : field.default);
    const [title, brief, verdict] = [el("strong", {}, String(values[fields[0].name] || `A ${noun}`)), el("small"), el("ul", { "aria-live": "polite" })];
    const remove = () => {
      rows = rows.filter((other) => other !== row);
      card.remove();
      judge();
      recounted();
      (rows.length ? add : find("button", node.parentElement ?? node))?.focus();
    };
    const card = el(
      "details",
      { class: "built", open, oninput: judge },
      el("summary", {}, title, brief),
      el("div", { class: "fields" }, ...[...controls.values()].map((each) => each.node)),
      verdict,
      el("button", { type: "button", class: "quiet", onclick: remove }, `Remove this ${noun}`),
    );
    /** @type {Row} */
    const row = {
      get: () => ({ ...values, ...Object.fromEntries([...controls].map(([name, each]) => [name, each.get()])) }),
      show({ facts, faults }) {
        title.textContent = String(controls.get(fields[0].name)?.get() || `A ${noun}`);
        [brief.textContent, brief.className] = faults.length ? [faults[0], "problem"] : [facts[0] ?? "", ""];
        const lines = [...faults.map((fault) => el("li", { class: "problem" }, fault)), ...facts.map((fact) => el("li", {}, fact))];
        verdict.replaceChildren(...lines);
      },
    };
    rows.push(row);
    return list.appendChild(card);
  }

  function addStarter() {
    /** @param {Values} values */
    const nameOf = (values) => String(values[fields[0].name]).trim().toLowerCase();
    const taken = rows.map((row) => nameOf(row.get()));
    for (const card of list.querySelectorAll("details")) card.open = false;
    const added = addRow(starters.find((starter) => !taken.includes(nameOf(starter))) ?? starters[0], true);
    judge();
    recounted();
    find("input, select", added)?.focus();
  }

  /** @param {unknown} error */
  const showProblem = (error) => (problem.textContent = messageOf(error));
  const saveFile = () => request(`${route}/file`, { body: { value: get() } }).then(download, showProblem);
  const add = el("button", { type: "button", onclick: addStarter }, `Add a ${noun}`);
  const save = el("button", { type: "button", onclick: saveFile }, "Save as a file");
  const node = el("div", { class: "builder", hidden: true }, list, problem, el("div", { class: "row" }, add, save));
  return {
    node,
    get,
    judge,
    begin: () => rows.length || addStarter(),
    /** @param {Json} values A list of rows. Anything else is none. */
    set(values) {
      rows = [];
      list.replaceChildren();
      for (const each of asList(values).slice(0, starters.length)) addRow(asObject(each), false);
      judge();
    },
  };
}
