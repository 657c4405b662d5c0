// Links to this table, each with a QR code: to play, to watch, and to move to another device.
import { byId, el, toast } from "../shared/dom.js";
import { get } from "../table/current_table.js";
import { closeDialogs } from "../table/menu.js";

const KINDS = {
  invitation: ["Play", "Send this to your friends. Each picks a free seat and a name."],
  watch: ["Watch", "Anyone with this link can watch and read the chat. They see no hidden cards."],
  move: ["Move my seat", "Open this on your other device. It works once and gives your seat away, so keep it to yourself."],
};
const field = byId("link-url");

/** @param {keyof KINDS} first */
export async function openLinks(first) {
  let links, room;
  try {
    [links, room] = await Promise.all([get("/links"), get("/room")]);
  } catch (error) {
    return toast(error.message);
  }
  if (room.over || !room.seats.some(({ player }) => player === "free")) delete links.invitation;
  const kinds = Object.keys(KINDS).filter((kind) => links[kind]);
  const show = (kind) => {
    for (const tab of byId("link-kinds").children) tab.ariaPressed = String(tab.value === kind);
    byId("link-about").textContent = KINDS[kind][1];
    byId("link-qr").innerHTML = links[kind].qr;
    byId("link-copied").textContent = "";
    field.value = links[kind].url;
  };
  byId("link-kinds").replaceChildren(...kinds.map((kind) => el("button", { value: kind, onclick: () => show(kind) }, KINDS[kind][0])));
  byId("link-local").hidden = links.reachable;
  show(kinds.includes(first) ? first : "watch");
  closeDialogs();
  byId("links").showModal();
}

/** Over plain HTTP, browsers withhold the clipboard, but most still copy a selection. */
async function copy() {
  field.select();
  const copied = await navigator.clipboard?.writeText(field.value).then(() => true, () => false);
  byId("link-copied").textContent = copied || document.execCommand("copy") ? "Copied." : "The link is selected: copy it from there.";
}

byId("link-copy").onclick = copy;
field.onfocus = () => field.select();
for (const button of document.querySelectorAll("[data-links]")) button.onclick = () => openLinks(button.dataset.links);
