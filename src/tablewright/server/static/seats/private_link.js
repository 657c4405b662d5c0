// The private link, which brings all of a player's seats and their roster to another device.
import { json, request } from "../shared/api.js";
import { byId, closeDialogs, findAll, messageOf, toastError } from "../shared/dom.js";
import { showLink } from "../shared/link_box.js";

/** @import { Link } from "../shared/api_types.js" */

async function open() {
  /** @type {Link & {name: string, reachable: boolean}} */
  const me = await json("/api/me");
  byId("me-name").textContent = me.name ? `You play as ${me.name}.` : "";
  byId("me-local").hidden = me.reachable;
  showLink("me", me);
  closeDialogs();
  byId("me", HTMLDialogElement).showModal();
}

byId("me-renew").onclick = () => {
  if (!confirm("Make a new link? The old one stops working, and your other devices only watch until they open the new one.")) return;
  const renewal = request("/api/me/renew", { method: "POST" });
  renewal.then(() => location.reload(), (error) => (byId("me-copied").textContent = messageOf(error)));
};
for (const button of findAll("[data-private-link]")) button.onclick = () => open().catch(toastError);
