// Buying upgrades, such as Levels, for what a finished game has left in the roster. One is picked, and then paid for.
import { request } from "../shared/api.js";
import { el, find, messageOf } from "../shared/dom.js";
import { path } from "./current_table.js";
import { focusPrompt } from "./prompt.js";

/** @import { Standing } from "../shared/api_types.js" */

/**
 * @param {Standing} standing
 * @param {() => Promise<Standing[]>} refresh
 */
export function offerUpgrades(standing, refresh) {
  if (find("#upgrades")) return;
  const offers = el("div", { class: "offers" });
  const status = el("p", { role: "status" });
  const pay = el("button", { class: "primary", onclick: buy }, "Buy");
  const done = el("button", { onclick: () => dialog.close() }, "Done");
  /** @type {HTMLDialogElement} */
  const dialog = el(
    "dialog",
    { id: "upgrades", "aria-labelledby": "upgrades-title", onclose: () => (dialog.remove(), focusPrompt()) },
    el("h2", { id: "upgrades-title", tabindex: -1, autofocus: true }, standing.spend),
    offers,
    status,
    el("div", { class: "row" }, pay, done),
  );
  /** @type {Standing["upgrades"][number] | null} */
  let picked = null;

  /** @param {typeof picked} upgrade */
  function pick(upgrade) {
    picked = upgrade;
    pay.ariaDisabled = String(!upgrade);
  }

  function list() {
    const groups = [...new Set(standing.upgrades.map(({ group }) => group))].map((title) => {
      const radios = standing.upgrades
        .filter(({ group }) => group === title)
        .map((each) => el("label", {}, el("input", { type: "radio", name: "upgrade", oninput: () => pick(each) }), each.label));
      return el("fieldset", {}, el("legend", {}, title), ...radios);
    });
    offers.replaceChildren(...(groups.length ? groups : [el("p", {}, "There is nothing more to buy.")]));
    pick(null);
  }

  async function buy() {
    const upgrade = picked;
    if (!upgrade) return;
    pick(null);
    const body = { upgrade: upgrade.id, version: standing.entry?.version };
    const buying = request(`${path}/roster/${standing.option}/upgrades`, { body });
    const outcome = await buying.then(() => `Bought: ${upgrade.label}.`, messageOf);
    standing = (await refresh()).find(({ option }) => option === standing.option) ?? standing;
    list();
    status.textContent = outcome;
  }

  list();
  document.body.appendChild(dialog).showModal();
  offers.style.height = `${offers.offsetHeight}px`; // So that Done never moves under a second tap on Buy.
}
