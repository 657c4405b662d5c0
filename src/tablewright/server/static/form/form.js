// The new-game form: keeping its draft, saying what is wrong, and starting the game.
import { json } from "../shared/api.js";
import { byId, find, memory, messageOf } from "../shared/dom.js";
import { goToNewTable, newGame } from "../shared/new_table.js";
import { asObject, remembered } from "./draft.js";
import { ruleChoices } from "./rules.js";
import { seating } from "./seats.js";

/** @import { Game, Problem, Values } from "../shared/api_types.js" */

const form = byId("form", HTMLFormElement);
/** @type {Game} */
const game = JSON.parse(form.dataset.game ?? "");
const draftKey = `draft:${game.name}`;
const seats = seating(game, () => {
  rules.recount();
  changed();
});
const rules = ruleChoices(game, seats.count, changed);
const settings = () => ({ game: game.name, ...seats.settings(), ...rules.settings() });
const draft = () => JSON.stringify({ ...seats.save(), ...rules.save() });

/** @param {Values} saved */
function restore(saved) {
  seats.restore(saved);
  rules.restore(saved);
}

/**
 * @param {ReturnType<typeof settings>} wanted
 * @returns {Promise<Problem | null>}
 */
const problemWith = async ({ players, names, options }) =>
  rules.problem() ?? json(`/api/games/${game.name}/problem`, { body: { players, names, options } });

let checks = 0; // Only the latest check's answer is shown.

/** @param {string} text */
function refuse(text) {
  checks++;
  if (byId("refusal").textContent !== text) byId("refusal").textContent = text;
}

async function recheck() {
  const mine = ++checks;
  const text = await problemWith(settings()).then((problem) => problem?.text ?? "", messageOf);
  if (mine === checks) refuse(text);
}

const nameStart = () => (byId("start").textContent = seats.hasFriends() ? "Open the lobby" : "Start the game");

function changed() {
  const now = draft();
  memory.set(draftKey, now === untouched ? "" : now);
  byId("afresh").hidden = now === untouched;
  nameStart();
  if (byId("refusal").textContent) recheck();
}

/** @param {Problem} problem */
function goToProblem({ text, option }) {
  const node = (option && rules.nodeOf(option)) || byId("seats");
  refuse(text);
  for (const fold of form.querySelectorAll("details")) fold.open ||= fold.contains(node);
  if (option) find("button, select, input", node)?.focus({ preventScroll: true });
  node.scrollIntoView({ block: "center" });
}

async function start() {
  await rules.loading;
  const wanted = settings();
  const problem = await problemWith(wanted);
  if (!problem) return newGame({ ...wanted, lobby: seats.hasFriends() });
  goToProblem(problem);
  return null;
}

restore({});
const untouched = draft();
restore(asObject(remembered(draftKey)));
if (location.hash) {
  rules.follow(new URLSearchParams(location.hash.slice(1)));
  history.replaceState(null, "", location.pathname); // Or a reload would undo whatever is changed from here on.
}
byId("afresh").hidden = draft() === untouched;
nameStart();
form.hidden = false; // Anything done to it sooner would have been undone by the draft.

form.oninput = changed;
form.onsubmit = (event) => event.preventDefault(); // Enter in a field starts nothing.
byId("start").onclick = () => goToNewTable(byId("start"), start, true).catch((error) => refuse(messageOf(error)));
byId("afresh").onclick = () => {
  if (!confirm("Forget all that you have entered here?")) return;
  restore({});
  refuse("");
  changed();
  find("select", form)?.focus();
};
