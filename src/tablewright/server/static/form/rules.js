// The presets, and the options that they set.
import { byId, el, find, findAll } from "../shared/dom.js";
import { control } from "./controls.js";
import { asObject, fits } from "./draft.js";
import { upload } from "./upload.js";

/** @import { Game, Option, Values } from "../shared/api_types.js" */

/**
 * @param {Option} option
 * @returns {Values} Other options' values while this one is on.
 */
const impliedBy = (option) => (option.kind === "flag" ? option.sets : {});

/** @type {Map<string, HTMLElement>} */
const sections = new Map();

/** @param {Option} option */
function placeOf({ section, kind }) {
  if (!section) return byId(kind === "upload" ? "uploads" : "options");
  if (!sections.has(section)) {
    sections.set(section, byId("sections").appendChild(el("details", { class: "section" }, el("summary", {}, section, el("em")))));
  }
  return sections.get(section);
}

/**
 * @param {Game} game
 * @param {() => number} seats
 * @param {() => void} changed Is called for a change that fires no input event.
 */
export function ruleChoices(game, seats, changed) {
  const plain = game.options.flatMap((option) => (option.kind === "upload" ? [] : [{ option, ...control(option) }]));
  const uploads = game.options.flatMap((option) => (option.kind === "upload" ? [{ option, ...upload(option, game.name, values, uploaded) }] : []));
  const dice = byId("real-dice", HTMLInputElement);
  const presets = () => game.presets[seats()];
  let preset = 0;
  let edited = false; // Whether the options are no longer the preset's.

  /** @param {string} name */
  const nodeOf = (name) => [...plain, ...uploads].find(({ option }) => option.name === name)?.node;

  /** @returns {Values} */
  function values() {
    const all = [...plain, ...uploads].map(({ option, get }) => [option.name, get()]);
    return Object.fromEntries(all.filter(([, value]) => value !== null));
  }

  /** @returns {Values} The defaults, then what the preset's flags imply, then the preset's own values. */
  function presetValues(at = preset) {
    const given = presets()[at]?.options ?? {};
    const defaults = Object.fromEntries(game.options.map((option) => [option.name, option.default]));
    const implied = game.options.filter((option) => given[option.name] ?? option.default).map(impliedBy);
    return Object.assign(defaults, ...implied, given);
  }

  function changedOptions(at = preset) {
    const usual = presetValues(at);
    return plain.filter(({ option, get }) => String(get()) !== String(usual[option.name] ?? ""));
  }

  /** A folded section says how much in it has been changed, so that nothing is started unseen. */
  function showChanges() {
    preset = [preset, ...presets().keys()].find((at) => !changedOptions(at).length) ?? preset; // Edits can arrive at another.
    const options = changedOptions();
    const nodes = [...options, ...uploads.filter(({ get }) => get() !== null)].map(({ node }) => node);
    edited = options.length > 0;
    for (const fold of findAll("#more, .section")) {
      const changes = [...nodes, dice.checked ? dice : null].filter((node) => fold.contains(node)).length;
      find("summary em", fold)?.replaceChildren(changes ? `${changes} changed` : "");
    }
    byId("presets").querySelectorAll("input").forEach((radio, at) => (radio.checked = !edited && at === preset));
    byId("own-rules").hidden = !edited;
  }

  function settle() {
    showChanges();
    for (const { recheck } of uploads) recheck();
  }

  function uploaded() {
    showChanges();
    changed();
  }

  /**
   * @param {number} at
   * @param {Values} changes
   */
  function pick(at, changes = {}) {
    preset = at;
    const usual = presetValues();
    for (const { option, set } of plain) set(fits(option, changes[option.name]) ? changes[option.name] : usual[option.name]);
    settle();
  }

  function showPresets() {
    byId("presets").hidden = !presets().length;
    find(".picks", byId("presets"))?.replaceChildren(
      ...presets().map(({ title, note, minutes }, at) =>
        el(
          "label",
          {},
          el("input", { type: "radio", name: "preset", oninput: () => pick(at) }),
          el("strong", {}, title),
          minutes && el("em", {}, `About ${minutes} minutes`),
          el("span", {}, note),
        ),
      ),
    );
  }

  for (const option of game.options) placeOf(option)?.append(nodeOf(option.name) ?? "");
  for (const { option, node, get } of plain) {
    node.oninput = () => {
      const implied = impliedBy(option);
      for (const other of plain) {
        if (other.option.name in implied) other.set(get() ? implied[other.option.name] : other.option.default);
      }
      settle();
    };
  }
  dice.oninput = showChanges;

  return {
    nodeOf,
    presetValues,
    loading: Promise.all(uploads.map(({ loading }) => loading)),
    settings: () => ({
      options: values(),
      real_dice: dice.checked,
      roster: Object.fromEntries(uploads.flatMap(({ option, entry }) => (entry() ? [[option.name, entry()]] : []))),
    }),

    /** Why an upload holds the game up, if one does. */
    problem: () => uploads.flatMap(({ option, problem }) => (problem() ? { text: problem(), option: option.name } : []))[0] ?? null,

    /** A preset follows the number of seats. Options that were set by hand stay. */
    recount() {
      showPresets();
      if (!presets()[preset]) preset = 0;
      if (edited) showChanges();
      else pick(preset);
    },

    save: () => ({
      preset: presets()[preset]?.title ?? null,
      options: Object.fromEntries(changedOptions().map(({ option, get }) => [option.name, get()])),
      uploads: Object.fromEntries(uploads.map(({ option, save }) => [option.name, save()])),
      dice: dice.checked,
    }),

    /** @param {Values} draft */
    restore(draft) {
      showPresets();
      dice.checked = draft.dice === true;
      for (const { option, restore } of uploads) restore(asObject(asObject(draft.uploads)[option.name]));
      pick(Math.max(0, presets().findIndex(({ title }) => title === draft.preset)), asObject(draft.options));
      for (const fold of findAll("#more, .section")) fold.toggleAttribute("open", Boolean(find("summary em", fold)?.textContent));
    },

    /** @param {URLSearchParams} link It may name an entry of the roster for each option. */
    follow(link) {
      for (const each of uploads) {
        const id = link.get(`roster:${each.option.name}`);
        if (id) each.pick(id);
      }
    },
  };
}
