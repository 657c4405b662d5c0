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

/** @param {number} seconds */
function inWords(seconds) {
  if (seconds < 5) return "a few seconds";
  return seconds < 90 ? `about ${Math.ceil(seconds / 5) * 5} seconds` : `about ${Math.round(seconds / 60)} minutes`;
}

/** @param {Run} run */
function detailOf({ state, step: { done, total, purpose }, seconds_left: left, too_slow, problem }) {
  if (state !== "running" || !total) return problem;
  const time = left ? ` This part has ${inWords(left)} to go.` : "";
  const warning = too_slow ? "\nAt this rate it will pass the time limit. Cancel it, and try fewer games or quicker bots." : "";
  return `${purpose && `${purpose}\n`}${done.toLocaleString()} of ${total.toLocaleString()} games.${time}${warning}`;
}

/** @param {Run} run */
function showFindings({ step: { found } }) {
  const list = byId("early-findings");
  byId("early").hidden = !found.length;
  for (const [headline, detail] of found.slice(list.children.length)) {
    const item = list.appendChild(document.createElement("li"));
    item.append(Object.assign(document.createElement("strong"), { textContent: headline }), detail);
  }
}

/** @param {Run} run */
function show(run) {
  latest = run;
  if (run.state === "done" && !run.is_pdf) location.reload();
  if (byId("state").textContent !== stateOf(run)) byId("state").textContent = stateOf(run);
  byId("detail").textContent = detailOf(run);
  byId("detail").classList.toggle("problem", run.state === "failed");
  showOn(byId("bar", HTMLProgressElement), run);
  showFindings(run);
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
