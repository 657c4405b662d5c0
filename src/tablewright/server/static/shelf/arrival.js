// Arriving at the shelf by a link that has a key: a player's private link, or that of whoever runs the server.
import { json, request } from "../shared/api.js";
import { byId, messageOf, toast, toastError } from "../shared/dom.js";
import { reloadIfWithheld } from "../shared/withheld_cookie.js";

/**
 * It always asks, since whoever sent the link has its key too.
 * @param {string} key
 */
async function offer(key) {
  /** @type {{name: string, tables: number, same: boolean, own: boolean}} */
  const { name, tables, same, own } = await json("/api/me/preview", { body: { key } });
  if (same) return toast("This browser already has the games of that link.");
  byId("become-title").textContent = name ? `Play as ${name} here?` : "Bring your games here?";
  byId("become-tables").textContent = tables === 1 ? "1 table" : `${tables} tables`;
  byId("become-own").hidden = !own;
  byId("become-yes").onclick = () => {
    const becoming = request("/api/me", { body: { key, bring: own } });
    becoming.then(() => location.reload(), (error) => (byId("become-problem").textContent = messageOf(error)));
  };
  byId("become", HTMLDialogElement).showModal();
}

function follow() {
  const link = new URLSearchParams(location.hash.slice(1));
  const [ownKey, privateKey] = [link.get("key"), link.get("me")];
  if (!ownKey && !privateKey) return false;
  history.replaceState(null, "", location.pathname);
  if (ownKey) request("/api/key", { body: { key: ownKey } }).then(() => location.reload(), toastError);
  else if (privateKey) offer(privateKey).catch((error) => toast(messageOf(error), true));
  return true;
}

// An app on a phone's home screen has no address bar, and cookies of its own.
byId("paste-link").onclick = () => {
  const pasted = prompt("Paste your private link.");
  const key = pasted?.trim().split("#me=")[1];
  if (key) offer(key).catch(toastError);
  else if (pasted) toast("That is not a private link. One has “#me=” in it.");
};
addEventListener("hashchange", follow);
if (!follow() && "noCookie" in byId("become").dataset) reloadIfWithheld((tables) => tables.length > 0);
