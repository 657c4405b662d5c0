// The dialog in which a player says where to be told, with the page closed, that it is their turn.
import { json, request } from "../shared/api.js";
import { byId, el, messageOf } from "../shared/dom.js";
import { tokens } from "../table/current_table.js";
import { obstacle, subscribe, subscriptionId, unsubscribe } from "./push.js";

/** @typedef {{id: string, kind: "push" | "ntfy" | "discord", host: string, private: boolean, failed: boolean}} Address */
/** @typedef {{addresses: Address[], hosts: string[], push_key: string}} Notices */

const PATH = "/api/notices";
const KINDS = { push: "Another device", ntfy: "An ntfy topic", discord: "A Discord channel" };
const [dialog, said] = [byId("away", HTMLDialogElement), byId("away-said")];
const [pushOn, url, onlyMine] = ["push-on", "webhook-url", "webhook-private"].map((id) => byId(id, HTMLInputElement));

let serverKey = "";
/** @type {string | null} */
let thisDevice = null;

async function refresh() {
  /** @type {Notices} */
  const { addresses, hosts, push_key } = await json(PATH);
  [serverKey, thisDevice] = [push_key, await subscriptionId()];
  byId("push-obstacle").textContent = obstacle();
  pushOn.disabled = Boolean(obstacle());
  pushOn.checked = addresses.some(({ id }) => id === thisDevice);
  byId("away-list").replaceChildren(...addresses.map(row));
  byId("webhook-form").hidden = !hosts.length;
  byId("webhook-hosts").textContent = hosts.length
    ? `This server sends webhooks to ${hosts.join(", ")}.`
    : "Notices by ntfy or Discord are off. Whoever runs this server can allow them with --notify-host.";
  if (dialog.open && !dialog.contains(document.activeElement)) byId("away-title").focus();
}

/** @param {Address} address */
function row({ id, kind, host, private: mine, failed }) {
  const name = id === thisDevice ? "This device" : KINDS[kind];
  const about = [host, !mine && "others may read it", failed && "the last notice failed"].filter(Boolean).join(", ");
  return el(
    "li",
    { class: "option" },
    el("span", {}, name, el("small", {}, about)),
    el("button", { onclick: () => attempt(() => test(id)), "aria-label": `Test: ${name}` }, "Test"),
    el("button", { onclick: () => attempt(() => remove(id)), "aria-label": `Remove: ${name}`, class: "quiet" }, "✕"),
  );
}

/** @param {() => Promise<unknown>} action */
async function attempt(action) {
  /** @param {unknown} error */
  const complain = (error) => say(messageOf(error), "problem");
  say("");
  await action().catch(complain);
  await refresh().catch(complain);
}

/** @param {string} words */
function say(words, style = "") {
  [said.textContent, said.className] = [words, style];
  if (words) said.scrollIntoView({ block: "nearest" });
}

/** @param {string} id */
async function test(id) {
  say("Sending…");
  /** @type {{sent: boolean}} */
  const { sent } = await json(`${PATH}/${id}/test`, { method: "POST" });
  if (!sent) throw new Error("That service did not take the notice, or the server cannot reach it.");
  say("Sent. It should arrive in a moment.");
}

/** @param {string | null} id */
async function remove(id) {
  await request(`${PATH}/${id}`, { method: "DELETE" });
  if (id === thisDevice) await unsubscribe();
}

const addPush = async () => request(`${PATH}/push`, { body: await subscribe(serverKey) });

async function addWebhook() {
  await request(`${PATH}/webhooks`, { body: { url: url.value, private: onlyMine.checked } });
  url.value = "";
}

pushOn.onchange = () => attempt(pushOn.checked ? addPush : () => remove(thisDevice));
byId("webhook-form").onsubmit = (event) => {
  event.preventDefault();
  attempt(addWebhook);
};
byId("away-offer").hidden = !tokens.length;
byId("away-open").onclick = () => attempt(async () => dialog.showModal());
