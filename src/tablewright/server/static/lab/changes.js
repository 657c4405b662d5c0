// What a what-if tries: an option at another value, with the form's own control for it; a preset; or another bot.
import { control } from "../form/controls.js";
import { asList, asObject, fits } from "../form/draft.js";
import { byId, el, find } from "../shared/dom.js";
import { botMenu } from "./bots.js";

/** @import { Control } from "../form/controls.js" */
/** @import { Json, LabGame, Option, Values } from "../shared/api_types.js" */

/** @typedef {Control & {name: string, option?: Option, now: HTMLElement}} Change */

const [PRESET, BOT] = [":preset", ":bot"]; // No option has such a name.

/**
 * @param {string} title
 * @param {string} help
 * @param {HTMLSelectElement} menu
 * @returns {Control}
 */
const menuControl = (title, help, menu) => ({
  node: el("label", { class: "option" }, el("span", {}, el("strong", {}, title), el("small", {}, help)), menu),
  get: () => menu.value,
  set: (value) => [...menu.options].some((each) => each.value === value) && (menu.value = String(value)),
});

/**
 * @param {Option} option
 * @param {Json} value
 */
function inWords(option, value) {
  if (option.kind === "flag") return value ? "on" : "off";
  const titles = option.kind === "word" || option.kind === "words" ? option.titles : {};
  return [value].flat().map((word) => titles[String(word)] ?? word).join(", ") || "none";
}

/**
 * @param {Option} option
 * @param {Json} now
 * @returns {Json} A value other than this one, if there is an obvious one.
 */
function another(option, now) {
  if (option.kind === "number") return Number(now) < option.high ? Number(now) + 1 : option.high - 1;
  if (option.kind === "word") return option.words.find((word) => word !== now) ?? now;
  return option.kind === "flag" ? !now : now;
}

/**
 * @param {LabGame} game
 * @param {() => number} seats
 * @param {{settings: () => {options: Values}, presetValues: (at: number) => Values}} rules The baseline.
 * @param {() => void} changed Is called for a change that fires no input event.
 */
export function changeList(game, seats, rules, changed) {
  const plain = game.options.filter(({ kind }) => kind !== "upload");
  const [adder, together] = [byId("add-change", HTMLSelectElement), byId("together", HTMLInputElement)];
  const presets = () => game.presets[seats()];
  const baseline = () => rules.settings().options;
  /** @type {Change[]} */
  let changes = [];

  /** @param {number} at */
  const presetChange = (at) => Object.fromEntries(plain.map(({ name }) => [name, rules.presetValues(at)[name]]));

  /**
   * @param {string} name
   * @returns {[Control, Json] | null} With the value that it starts at.
   */
  function controlFor(name) {
    const option = plain.find((each) => each.name === name);
    if (option) return [control(option), another(option, baseline()[name])];
    if (name === BOT) return [menuControl("Another bot", "It takes one seat, each in turn.", botMenu(game)), "random"];
    if (name !== PRESET || !presets().length) return null;
    const menu = el("select", {}, ...presets().map(({ title }) => el("option", {}, title)));
    const differs = presets().find((_, at) => Object.entries(presetChange(at)).some(([key, value]) => String(value) !== String(baseline()[key])));
    return [menuControl("Other rules", "One of the game’s own sets.", menu), differs?.title ?? null];
  }

  /**
   * @param {string} name
   * @param {Json} [value]
   */
  function add(name, value) {
    const [made, first] = controlFor(name) ?? [];
    if (!made) return null;
    const change = { ...made, name, option: plain.find((each) => each.name === name), now: el("small", { class: "now" }) };
    const title = find("strong", made.node)?.textContent;
    const remove = el("button", { type: "button", class: "quiet", "aria-label": `Remove the change to ${title}` }, "✕");
    const row = el("div", { class: "change" }, made.node, remove);
    remove.onclick = ({ detail }) => {
      if (detail > 1) return; // The next row has moved under a double click.
      changes = changes.filter((other) => other !== change);
      row.remove();
      changed();
      adder.focus();
    };
    find("span", made.node)?.append(change.now);
    made.set((change.option ? (fits(change.option, value) ? value : first) : (value ?? first)) ?? null);
    changes.push(change);
    byId("changes").append(row);
    return row;
  }

  /** @param {Change} change */
  function valuesOf({ name, option, get }) {
    if (!option) return presetChange(presets().findIndex(({ title }) => title === get()));
    const implied = Object.entries(option.kind === "flag" ? option.sets : {});
    const usual = (/** @type {string} */ key) => plain.find((each) => each.name === key)?.default ?? null;
    return { ...Object.fromEntries(implied.map(([key, value]) => [key, get() ? value : usual(key)])), [name]: get() };
  }

  const ofRules = () => changes.filter(({ name }) => name !== BOT);

  adder.append(el("option", { value: "" }, "+ Add a change"), el("option", { value: PRESET }, "Other rules"), el("option", { value: BOT }, "Another bot"));
  for (const section of new Set(plain.map((option) => option.section))) {
    const options = plain.filter((option) => option.section === section).map(({ name, title }) => el("option", { value: name }, title));
    adder.append(el("optgroup", { label: section || "Options" }, ...options));
  }
  adder.oninput = () => {
    const row = add(adder.value);
    adder.value = "";
    if (row) find("input, select", row)?.focus();
  };

  return {
    show() {
      for (const { option, now } of changes) now.textContent = option ? `In place of: ${inWords(option, baseline()[option.name])}` : "";
      adder.hidden = changes.length >= game.most_changes;
      adder.options[1].disabled = adder.options[1].hidden = presets().length < 2;
      byId("together-row").hidden = ofRules().length < 2;
    },

    settings() {
      const presetsFirst = together.checked ? ofRules().sort((a, b) => Number(Boolean(a.option)) - Number(Boolean(b.option))) : ofRules();
      const each = presetsFirst.map(valuesOf);
      const bots = changes.filter(({ name }) => name === BOT).map(({ get }) => get());
      return { changes: together.checked && each.length ? [Object.assign({}, ...each)] : each, bots };
    },

    isEmpty: () => !changes.length,
    save: () => ({ changes: changes.map(({ name, get }) => ({ name, value: get() })), together: together.checked }),

    /** @param {Values} draft */
    restore(draft) {
      changes = [];
      byId("changes").replaceChildren();
      for (const { name, value } of asList(draft.changes).slice(0, game.most_changes).map(asObject)) add(String(name), value);
      together.checked = draft.together === true;
    },
  };
}
