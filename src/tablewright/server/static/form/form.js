// The new-game form: seats, presets and options.
import { goTo, json } from "../shared/api.js";
import { asThing, byId, el, find, messageOf } from "../shared/dom.js";
import { control } from "./options.js";

/** @import { Game, NewTable, Option, Values } from "../shared/api_types.js" */

/** @typedef {{title: HTMLElement, select: HTMLSelectElement, name: HTMLInputElement, remove: HTMLElement}} SeatRow */

const form = byId("form", HTMLFormElement);
/** @type {Game} */
const game = JSON.parse(form.dataset.game ?? "");
const [fewest, most] = [Math.min(...game.seats), Math.max(...game.seats)];
const controls = game.options.map((option) => ({ option, ...control(option, game.name, values) }));
const usualBot = (game.bots.find(({ name }) => name === "normal") ?? game.bots[0]).name;
/** @type {SeatRow[]} */
const rows = [];
const players = () => rows.map(({ select }) => select.value);

/**
 * Which preset is chosen; null once the options have been edited.
 * @type {number | null}
 */
let preset = 0;

/** @returns {Values} */
function values() {
  return Object.fromEntries(controls.map(({ option, get }) => [option.name, get()]));
}

/** @param {string} player */
function addSeat(player) {
  const bots = game.bots.map(({ name, title }) => el("option", { value: name }, `Bot: ${title}`));
  const people = [el("option", { value: "human" }, "Person"), el("option", { value: "friend" }, "A friend online")];
  const select = el("select", { onchange: showSeats }, ...people, ...bots);
  const name = el("input", { type: "text", maxlength: 24, placeholder: "Name (optional)", autocomplete: "off" });
  const remove = el("button", { type: "button", class: "quiet" }, "✕");
  const row = { title: el("strong"), select, name, remove };
  const node = el("div", { class: "seat" }, row.title, select, name, remove);
  select.value = player;
  remove.onclick = () => {
    rows.splice(rows.indexOf(row), 1);
    node.remove();
    showSeats();
    byId("add").focus();
  };
  rows.push(row);
  byId("seats").append(node);
}

function showSeats() {
  rows.forEach(({ title, select, name, remove }, seat) => {
    title.textContent = game.roles[seat];
    select.ariaLabel = `Who plays ${game.roles[seat]}`;
    name.ariaLabel = `Name of ${game.roles[seat]}`;
    remove.ariaLabel = `Remove ${game.roles[seat]}`;
    remove.hidden = rows.length <= fewest;
  });
  byId("add").hidden = rows.length >= most;
  byId("hands").hidden = !game.secrets || players().filter((player) => player === "human").length < 2;
  showPresets();
}

function showPresets() {
  const presets = game.presets[rows.length];
  /** @param {number} at */
  const pick = (at) => {
    preset = at;
    setOptions(presets[at]?.options ?? {});
  };
  byId("presets").hidden = !presets.length;
  byId("presets").lastElementChild?.replaceChildren(
    ...presets.map(({ title, note, minutes }, at) =>
      el(
        "label",
        {},
        el("input", { type: "radio", name: "preset", checked: at === preset, onchange: () => pick(at) }),
        el("strong", {}, title),
        minutes && el("em", {}, `About ${minutes} minutes`),
        el("span", {}, note),
      ),
    ),
  );
  if (preset !== null) pick(preset);
}

/**
 * @param {Option} option
 * @returns {Values} Other options' values while this one is on.
 */
const impliedBy = (option) => (option.kind === "flag" ? option.sets : {});

/**
 * The defaults, then what the flags that are on imply, then the given values.
 * @param {Values} given
 */
function setOptions(given) {
  const implied = game.options.filter((option) => given[option.name] ?? option.default).map(impliedBy);
  /** @type {Values} */
  const wanted = Object.assign({}, ...implied, given);
  for (const { option, set } of controls) set(wanted[option.name] ?? option.default);
}

/**
 * @param {Values} implied What the edited option implies.
 * @param {boolean} on Whether it is now on.
 */
function edited(implied, on) {
  preset = null;
  for (const radio of byId("presets").querySelectorAll("input")) radio.checked = false;
  for (const { option, set } of controls) {
    if (option.name in implied) set(on ? implied[option.name] : option.default);
  }
  for (const { recheck } of controls) recheck?.();
}

/** @type {Map<string, HTMLElement>} */
const sections = new Map();

/** @param {string} title */
function section(title) {
  const node = sections.get(title) ?? el("details", { class: "section" }, el("summary", {}, title));
  sections.set(title, node);
  return byId("sections").appendChild(node);
}

for (const { option, node, get } of controls) {
  (option.section ? section(option.section) : byId(option.kind === "upload" ? "uploads" : "options")).append(node);
  if (option.kind !== "upload") node.oninput = () => edited(impliedBy(option), Boolean(get()));
}

for (let seat = 0; seat < Math.max(game.usual, fewest); seat++) addSeat(seat ? usualBot : "human");
showSeats();

byId("add").onclick = () => {
  addSeat(usualBot);
  showSeats();
  rows.at(-1)?.select.focus();
};
/** @param {Node | null} node */
const unfold = (node) => {
  for (const details of form.querySelectorAll("details")) details.open ||= details.contains(node);
};
form.addEventListener("invalid", ({ target }) => unfold(asThing(target)), true);
form.onsubmit = async (event) => {
  event.preventDefault();
  const unready = find('[data-problem]:not([data-problem=""])', form);
  byId("refusal").textContent = unready?.dataset.problem ?? "";
  if (unready) return unfold(unready);
  if (form.ariaBusy === "true") return;
  const body = {
    game: game.name,
    players: players(),
    names: rows.map(({ name }) => name.value),
    options: values(),
    real_dice: byId("real-dice", HTMLInputElement).checked,
    covered: new FormData(form).get("hands") === "covered",
  };
  form.ariaBusy = "true";
  try {
    /** @type {NewTable} */
    const made = await json("/api/tables", { body });
    goTo(made, true);
  } catch (error) {
    byId("refusal").textContent = messageOf(error);
  }
  form.ariaBusy = "false";
};
