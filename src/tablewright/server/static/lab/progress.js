// One run's page, until its result takes the page's place.
import { request, statusOf } from "../shared/api.js";
import { byId, messageOf, toastError } from "../shared/dom.js";
import { follow, isOpen, showOn, stateOf } from "./runs.js";

/** @import { Run } from "../shared/api_types.js" */

const SETTLING = 500; // Ms in which a tap is taken for the second of a double tap on the button that led here.

/** @type {Run} */
let latest = JSON.parse(byId("run").dataset.run ?? "");
const path = `/api/runs/${latest.id}`;
const arrived = performance.now();

/** @param {Run} run */
function detailOf({ state, step: { done, total }, seconds_left: left, too_slow, problem }) {
  if (state !== "running" || !total) return problem;
  const time = left === null ? "" : left < 90 ? `${Math.ceil(left / 5) * 5} seconds` : `${Math.round(left / 60)} minutes`;
  const warning = too_slow ? "\nAt this rate it will pass the time limit. Cancel it, and try fewer games or quicker bots." : "";
  return `${done.toLocaleString()} of ${total.toLocaleString()} games.${time && ` This part has about ${time} to go.`}${warning}`;
}

/** @param {Run} run */
function show(run) {
  latest = run;
  if (run.state === "done" && !run.is_pdf) location.reload();
  if (byId("state").textContent !== stateOf(run)) byId("state").textContent = stateOf(run);
  byId("detail").textContent = detailOf(run);
  byId("detail").classList.toggle("problem", run.state === "failed");
  showOn(byId("bar", HTMLProgressElement), run);
  byId("cancel").hidden = byId("leave").hidden = !isOpen(run);
  byId("pdf").hidden = !(run.state === "done" && run.is_pdf);
  return isOpen(run);
}

/** @param {unknown} error */
function failed(error) {
  if (statusOf(error) === 404) show({ ...latest, state: "failed", problem: messageOf(error) });
  else byId("detail").textContent = statusOf(error) ? messageOf(error) : "The server cannot be reached. Trying again…";
}

show(latest);
const refresh = follow(path, show, failed);
byId("cancel").onclick = () => performance.now() > arrived + SETTLING && request(`${path}/cancel`, { method: "POST" }).then(refresh, toastError);
