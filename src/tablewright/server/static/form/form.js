// The new-game form: seats, presets and options.
import { goTo, json } from "../shared/api.js";
import { byId, el } from "../shared/dom.js";
import { control } from "./options.js";

const form = byId("form");
const game = JSON.parse(form.dataset.game);
const [fewest, most] = [game.seats[0], game.seats.at(-1)];
const controls = new Map(game.options.map((option) => [option.name, control(option, game.name, values)]));
const usualBot = (game.bots.find(({ name }) => name === "normal") ?? game.bots[0]).name;
const rows = byId("seats").children;
const players = () => [...rows].map((row) => row.querySelector("select").value);

/** Which preset is chosen; null once the options have been edited. */
let preset = 0;

function values() {
  return Object.fromEntries([...controls].map(([name, { get }]) => [name, get()]));
}

function addSeat(player) {
  const bots = game.bots.map(({ name, title }) => el("option", { value: name }, `Bot: ${title}`));
  const people = [el("option", { value: "human" }, "Person"), el("option", { value: "friend" }, "A friend online")];
  const select = el("select", { onchange: showSeats }, ...people, ...bots);
  const name = el("input", { type: "text", maxlength: 24, placeholder: "Name (optional)", autocomplete: "off" });
  const remove = el("button", { type: "button", class: "quiet" }, "✕");
  const row = el("div", { class: "seat" }, el("strong"), select, name, remove);
  select.value = player;
  remove.onclick = () => {
    row.remove();
    showSeats();
    byId("add").focus();
  };
  byId("seats").append(row);
}

function showSeats() {
  [...rows].forEach(({ children: [title, select, name, remove] }, seat) => {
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
  const pick = (at) => {
    preset = at;
    setOptions(presets[at]?.options ?? {});
  };
  byId("presets").hidden = !presets.length;
  byId("presets").lastElementChild.replaceChildren(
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

/** The defaults, then what the flags that are on imply, then the given values. */
function setOptions(given) {
  const implied = game.options.filter((option) => given[option.name] ?? option.default).map((option) => option.sets);
  const values = Object.assign({}, ...implied, given);
  for (const option of game.options) controls.get(option.name).set(values[option.name] ?? option.default);
}

function edited(option) {
  preset = null;
  for (const radio of form.querySelectorAll("[name=preset]")) radio.checked = false;
  for (const other of game.options.filter(({ name }) => name in (option.sets ?? {}))) {
    controls.get(other.name).set(controls.get(option.name).get() ? option.sets[other.name] : other.default);
  }
  for (const { recheck } of controls.values()) recheck?.();
}

const sections = new Map();

function section(title) {
  if (!sections.has(title)) sections.set(title, el("details", { class: "section" }, el("summary", {}, title)));
  return byId("sections").appendChild(sections.get(title));
}

for (const option of game.options) {
  const { node } = controls.get(option.name);
  (option.section ? section(option.section) : byId(option.kind === "upload" ? "uploads" : "options")).append(node);
  if (option.kind !== "upload") node.oninput = () => edited(option);
}

for (let seat = 0; seat < Math.max(game.usual, fewest); seat++) addSeat(seat ? usualBot : "human");
showSeats();

byId("add").onclick = () => {
  addSeat(usualBot);
  showSeats();
  rows[rows.length - 1].querySelector("select").focus();
};
const unfold = (node) => {
  for (const details of form.querySelectorAll("details")) details.open ||= details.contains(node);
};
form.addEventListener("invalid", ({ target }) => unfold(target), true);
form.onsubmit = async (event) => {
  event.preventDefault();
  const unready = form.querySelector('[data-problem]:not([data-problem=""])');
  byId("refusal").textContent = unready?.dataset.problem ?? "";
  if (unready) return unfold(unready);
  if (form.ariaBusy === "true") return;
  const body = {
    game: game.name,
    players: players(),
    names: [...rows].map((row) => row.querySelector("input").value),
    options: values(),
    real_dice: byId("real-dice").checked,
    covered: form.elements.hands.value === "covered",
  };
  form.ariaBusy = "true";
  try {
    goTo(await json("/api/tables", { body }), true);
  } catch (error) {
    byId("refusal").textContent = error.message;
  }
  form.ariaBusy = "false";
};
