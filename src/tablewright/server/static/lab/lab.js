// The Lab's form: keeping its draft, showing the parts that each kind of run needs, and starting one.
import { asObject, remembered } from "../form/draft.js";
import { ruleChoices } from "../form/rules.js";
import { ROOT, json } from "../shared/api.js";
import { byId, find, findAll, memory, messageOf } from "../shared/dom.js";
import { goToNewTable, newGame } from "../shared/new_table.js";
import { botSeats } from "./bots.js";
import { changeList } from "./changes.js";
import { listRuns } from "./history.js";

/** @import { LabGame, Problem, Run, Values } from "../shared/api_types.js" */

const QUICK_BOTS = ["sensible", "random", "easy"];

const form = byId("form", HTMLFormElement);
/** @type {LabGame} */
const game = JSON.parse(form.dataset.game ?? "");
const draftKey = `lab:${game.name}`;
const [games, paper, startButton] = [byId("games", HTMLInputElement), byId("paper", HTMLSelectElement), byId("start")];
const thorough = byId("thorough", HTMLInputElement);
const kinds = [...byId("kinds").querySelectorAll("input")];
const kind = () => kinds.find((radio) => radio.checked) ?? kinds[0];
const seats = botSeats(game, () => {
  rules.recount();
  changes.restore(changes.save()); // The presets follow the number of seats.
});
const rules = ruleChoices(game, seats.count, changed);
const changes = changeList(game, seats.count, rules, changed);
const draft = () =>
  JSON.stringify({ ...seats.save(), ...rules.save(), ...changes.save(), games: games.value, thorough: thorough.checked, paper: paper.value });
let [untouched, starting] = ["", false];

/** @param {Values} saved */
function restore(saved) {
  seats.restore(saved);
  rules.restore(saved);
  changes.restore(saved);
  games.value = typeof saved.games === "string" ? saved.games : games.defaultValue;
  thorough.checked = saved.thorough !== false;
  paper.value = saved.paper === "letter" ? "letter" : "a4";
}

/** What stands in the way of this kind of run, whatever the form says. */
const obstacle = () => find(`[data-missing="${kind().dataset.extra}"]`) ?? (kind().value === "people" && byId("finished").dataset.games === "0");

function show() {
  for (const part of findAll("[data-for]")) part.toggleAttribute("hidden", !part.dataset.for?.split(" ").includes(kind().value));
  for (const note of findAll("[data-missing]")) note.toggleAttribute("hidden", note !== obstacle());
  startButton.textContent = kind().dataset.button ?? "";
  startButton.ariaDisabled = String(starting || Boolean(obstacle()));
  byId("slow").hidden = seats.players().every((bot) => QUICK_BOTS.includes(bot));
  byId("afresh").hidden = draft() === untouched;
  changes.show();
}

function changed() {
  memory.set(draftKey, draft() === untouched ? "" : draft());
  memory.set(`${draftKey}:kind`, kind().value);
  byId("refusal").textContent = "";
  show();
}

/**
 * @param {string} text
 * @param {HTMLElement | undefined} node
 * @returns {false}
 */
function refuse(text, node) {
  byId("refusal").textContent = text;
  if (!node) return false;
  for (const fold of form.querySelectorAll("details")) fold.open ||= fold.contains(node);
  (find("button, select, input", node) ?? node).focus({ preventScroll: true });
  node.scrollIntoView({ block: "center" });
  return false;
}

async function rulesAreSound() {
  await rules.loading;
  const body = { players: seats.players(), names: seats.players().map(() => ""), options: rules.settings().options };
  /** @type {Problem | null} */
  const problem = rules.problem() ?? (await json(`/api/games/${game.name}/problem`, { body }));
  return !problem || refuse(problem.text, rules.nodeOf(problem.option ?? ""));
}

/** @returns {Promise<Run | false>} */
async function ask() {
  const { value } = kind();
  if (value === "what-if" && changes.isEmpty()) return refuse("Add a change to try.", byId("add-change"));
  if (value !== "print" && !(games.value && games.checkValidity())) {
    return refuse(`The games between bots must be a whole number from ${games.min} to ${Number(games.max).toLocaleString()}.`, games);
  }
  if (value !== "people" && !(await rulesAreSound())) return false;
  const own = value === "print" ? { paper: paper.value } : { games: Number(games.value), ...(value === "what-if" && changes.settings()) };
  const body = { kind: value, thorough: thorough.checked, ...own, ...(value !== "people" && { players: seats.players(), options: rules.settings().options }) };
  return json(`/api/games/${game.name}/runs`, { body });
}

async function start() {
  if (starting || obstacle()) return;
  starting = true;
  show();
  const run = await ask().catch((error) => refuse(messageOf(error), undefined));
  if (run) return location.assign(`${ROOT}/runs/${run.id}`);
  starting = false;
  show();
}

async function play() {
  const players = seats.players().map((_, seat) => (seat ? game.usual_bot : "human"));
  return (await rulesAreSound()) ? newGame({ game: game.name, players, options: rules.settings().options, covered: true }) : null;
}

restore({});
untouched = draft();
restore(asObject(remembered(draftKey)));
(kinds.find(({ value }) => value === memory.get(`${draftKey}:kind`)) ?? kinds[0]).checked = true;
show();
form.hidden = false;
listRuns(game.name);

form.oninput = changed;
form.onsubmit = (event) => event.preventDefault();
startButton.onclick = start;
byId("play").onclick = () => goToNewTable(byId("play"), play, true).catch((error) => refuse(messageOf(error), undefined));
byId("afresh").onclick = () => confirm("Forget all that you have entered here?") && (restore({}), changed());
// Back can bring the page back just as it was left, with its button still pressed.
addEventListener("pageshow", ({ persisted }) => persisted && ((starting = false), show()));
