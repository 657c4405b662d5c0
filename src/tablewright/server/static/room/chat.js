// The chat. It stays open beside the game, and counts what is unread while it is shut.
import { closeOnBack } from "../shared/back.js";
import { byId, el, memory, toast } from "../shared/dom.js";
import { get, seats, table, tell, tokens } from "../table/current_table.js";

/** @import { Message } from "../shared/api_types.js" */

const [panel, list, input] = [byId("chat", HTMLDialogElement), byId("chat-lines"), byId("chat-text", HTMLInputElement)];
const clock = new Intl.DateTimeFormat(undefined, { weekday: "short", hour: "numeric", minute: "2-digit" });
const READ = `read:${table.id}`;

let last = 0;
let unread = 0;
/**
 * What was said before this page opened is not announced.
 * @type {number | null}
 */
let saidBefore = null;
/** @type {Promise<unknown>} */
let fetching = Promise.resolve();

/** @param {number} said The number of the latest message. */
export function followChat(said) {
  saidBefore ??= said;
  const more = async () => said > last && add(await get("chat", { after: last }));
  fetching = fetching.then(more).catch(() => {}); // They are asked for again at the next change.
}

/** @param {Message[]} messages */
function add(messages) {
  const following = list.scrollHeight - list.scrollTop - list.clientHeight < 60;
  for (const { number, seat, name, text, at } of messages) {
    const who = name && el("b", {}, `${name}: `);
    list.append(el("p", { class: !name && "tip" }, el("span", {}, who, el("bdi", {}, text)), el("time", {}, clock.format(at * 1000))));
    last = number;
    if (panel.open || seats.some((own) => own === seat) || number <= Number(memory.get(READ))) continue;
    if (name) unread++;
    if (number > (saidBefore ?? 0) && !document.querySelector("dialog:modal")) toast(name ? `${name}: ${text.slice(0, 120)}` : text);
  }
  if (following) list.scrollTop = list.scrollHeight;
  showUnread();
}

function showUnread() {
  if (panel.open) {
    unread = 0;
    memory.set(READ, String(last));
  }
  byId("chat-unread").textContent = String(unread || "");
}

/** @param {string} id A rematch, which starts with this table's chat. What was read here is not unread there. */
export function carryChat(id) {
  if (!memory.get(`read:${id}`)) memory.set(`read:${id}`, memory.get(READ) ?? "");
}

byId("chat-open").onclick = () => {
  if (panel.open) return panel.close();
  panel.show();
  closeOnBack();
  list.scrollTop = list.scrollHeight;
  showUnread();
};
byId("chat-close").onclick = () => panel.close();
panel.addEventListener("keydown", ({ key }) => key === "Escape" && panel.close());

byId("chat-form").hidden = !tokens.length;
byId("chat-form").onsubmit = async (event) => {
  event.preventDefault();
  const text = input.value;
  input.value = "";
  if (text.trim() && !(await tell("chat", { text }))) input.value ||= text;
};
