// A finished run's page: playing its settings, and watching its games.
import { json } from "../shared/api.js";
import { byId, findAll, toastError } from "../shared/dom.js";
import { goToNewTable, newGame } from "../shared/new_table.js";

const { run } = byId("actions").dataset;
const route = `/api/runs/${run}/replays`;

for (const button of findAll("[data-play], [data-replay]")) {
  const { play, replay } = button.dataset;
  const make = () => (play ? newGame(JSON.parse(play)) : json(route, { body: { file: replay } }));
  const way = `replay&run=${run}&section=${button.closest("section")?.id}`;
  if (button instanceof HTMLElement) button.onclick = () => goToNewTable(button, make, play ? true : way).catch(toastError);
}
