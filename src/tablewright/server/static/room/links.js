// Links to this table, each with a QR code: to play, to watch, and to move to another device.
import { byId, el, findAll, toastError } from "../shared/dom.js";
import { get } from "../table/current_table.js";
import { closeDialogs } from "../table/drawer.js";

/** @import { Link } from "../shared/api_types.js" */

/** @type {{kind: "invitation" | "watch" | "move", title: string, about: string}[]} */
const TABS = [
  { kind: "invitation", title: "Play", about: "Send this to your friends. Each picks a free seat and a name." },
  { kind: "watch", title: "Watch", about: "Anyone with this link can watch and read the chat. They see no hidden cards." },
  {
    kind: "move",
    title: "Move my seat",
    about: "Open this on your other device. It works once and gives your seat away, so keep it to yourself.",
  },
];
const field = byId("link-url", HTMLInputElement);

/** @param {string | undefined} first The kind of link to show, if this browser has one. */
export async function openLinks(first) {
  let links, room;
  try {
    [links, room] = await Promise.all([get("links"), get("room")]);
  } catch (error) {
    return toastError(error);
  }
  if (room.over || !room.seats.some(({ player }) => player === "free")) delete links.invitation;
  const tabs = TABS.flatMap(({ kind, title, about }) => {
    const link = links[kind];
    if (!link) return [];
    const show = () => showLink(kind, about, link);
    return [{ kind, show, button: el("button", { value: kind, onclick: show }, title) }];
  });
  byId("link-kinds").replaceChildren(...tabs.map(({ button }) => button));
  byId("link-local").hidden = links.reachable;
  (tabs.find(({ kind }) => kind === first) ?? tabs.find(({ kind }) => kind === "watch"))?.show();
  closeDialogs();
  byId("links", HTMLDialogElement).showModal();
}

/**
 * @param {string} kind
 * @param {string} about
 * @param {Link} link
 */
function showLink(kind, about, { url, qr }) {
  for (const tab of byId("link-kinds").querySelectorAll("button")) tab.ariaPressed = String(tab.value === kind);
  byId("link-about").textContent = about;
  byId("link-qr").innerHTML = qr;
  byId("link-copied").textContent = "";
  field.value = url;
}

/** Over plain HTTP, browsers withhold the clipboard, but most still copy a selection. */
async function copy() {
  field.select();
  const copied = await navigator.clipboard?.writeText(field.value).then(() => true, () => false);
  byId("link-copied").textContent = copied || document.execCommand("copy") ? "Copied." : "The link is selected: copy it from there.";
}

byId("link-copy").onclick = copy;
field.onfocus = () => field.select();
for (const button of findAll("[data-links]")) button.onclick = () => openLinks(button.dataset.links);
