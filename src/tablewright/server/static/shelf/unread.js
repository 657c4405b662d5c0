// Unread chat on the shelf. Only the browser knows how far it has read, so the server cannot sort by it.
import { findAll, memory } from "../shared/dom.js";

for (const badge of findAll("[data-heard]")) {
  const read = Number(memory.get(`read:${badge.dataset.table}`));
  const unread = (badge.dataset.heard ?? "").split(" ").filter((number) => Number(number) > read).length;
  badge.textContent = unread ? `${unread} unread` : "";
}

const [shown, folded] = findAll("#continue .saved");
if (shown) {
  const rows = findAll("#continue .saved > li");
  const waiting = rows.filter((row) => row.matches(".your-turn"));
  const talking = rows.filter((row) => !waiting.includes(row) && row.querySelector(".unread:not(:empty)"));
  const sorted = [...new Set([...waiting, ...talking, ...rows])];
  const room = Math.max(shown.children.length, waiting.length + talking.length);
  shown.append(...sorted.slice(0, room));
  folded?.append(...sorted.slice(room));
  for (const summary of findAll("#continue summary")) {
    summary.textContent = `${rows.length - room} more`;
    if (rows.length === room) summary.parentElement?.remove();
  }
}
