// Links to this table, each with a QR code: to play, to watch, and to move to another device.
import { byId, closeDialogs, el, findAll, toastError } from "../shared/dom.js";
import { showLink } from "../shared/link_box.js";
import { get } from "../table/current_table.js";

/** @import { Link } from "../shared/api_types.js" */

/** @type {{kind: "invitation" | "watch" | "move", title: string, about: string}[]} */
const TABS = [
  { kind: "invitation", title: "Play", about: "Send this to your friends. Each picks a free seat, or asks for their own back." },
  { kind: "watch", title: "Watch", about: "Anyone with this link can watch and read the chat. They see no hidden cards." },
  {
    kind: "move",
    title: "Move my seat",
    about: "Open this on your other device. It works once and gives your seat away, so keep it to yourself.",
  },
];

/** @param {string | undefined} first The kind of link to show, if this browser has one. */
export async function openLinks(first) {
  let links, room;
  try {
    [links, room] = await Promise.all([get("links"), get("room")]);
  } catch (error) {
    return toastError(error);
  }
  if (room.over) delete links.invitation;
  const parts = (links.parts ?? []).map((link, at) => {
    const about = `Open this on ${link.name}'s own device. It works once, and the other seats stay here.`;
    return { kind: `part-${at}`, title: `Move only ${link.name}`, about, link };
  });
  const tabs = [...TABS.map((tab) => ({ ...tab, link: links[tab.kind] })), ...parts].flatMap(({ kind, title, about, link }) => {
    if (!link) return [];
    const show = () => showTab(kind, about, link);
    return [{ kind, show, button: el("button", { value: kind, onclick: show }, title) }];
  });
  byId("link-local").hidden = links.reachable;
  open("Share this table", tabs.map(({ button }) => button));
  (tabs.find(({ kind }) => kind === first) ?? tabs.find(({ kind }) => kind === "watch"))?.show();
}

/**
 * @param {string} name
 * @param {Link} link The invitation to a seat that the host has reopened.
 */
export function openReopened(name, link) {
  open(`${name}'s seat`, []);
  showTab("", `Send this to ${name} alone. Whoever opens it first gets the seat, and sees its cards.`, link);
}

/**
 * @param {string} title
 * @param {HTMLElement[]} tabs
 */
function open(title, tabs) {
  byId("links-title").textContent = title;
  byId("link-kinds").replaceChildren(...tabs);
  closeDialogs();
  byId("links", HTMLDialogElement).showModal();
}

/**
 * @param {string} kind
 * @param {string} about
 * @param {Link} link
 */
function showTab(kind, about, link) {
  for (const tab of byId("link-kinds").querySelectorAll("button")) tab.ariaPressed = String(tab.value === kind);
  byId("link-about").textContent = about;
  showLink("link", link);
}

for (const button of findAll("[data-links]")) button.onclick = () => openLinks(button.dataset.links);
