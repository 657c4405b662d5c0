// The shelf: starting a game in one tap, opening a saved one, and removing old ones.
import { json, request } from "../shared/api.js";
import { byId, findAll, messageOf, toast, toastError } from "../shared/dom.js";
import { goToNewTable, newGame } from "../shared/new_table.js";
import "../seats/private_link.js";
import "./arrival.js";
import "./unread.js";

for (const button of document.querySelectorAll("button")) {
  const settings = button.dataset.play;
  if (settings) button.onclick = () => goToNewTable(button, () => newGame(JSON.parse(settings)), true).catch(toastError);
}

const picker = byId("file", HTMLInputElement);
byId("open").onclick = () => picker.click();
picker.onchange = async () => {
  const file = picker.files?.[0];
  if (!file) return;
  const opening = goToNewTable(byId("open"), () => json("/api/records", { body: file }), false);
  await opening.catch((error) => toast(`${file.name}: ${messageOf(error)}`, true));
  picker.value = "";
};

for (const button of findAll("[data-remove]")) {
  button.onclick = () => {
    if (!confirm(button.dataset.warning)) return;
    const removal = request(`/api/tables/${button.dataset.remove}`, { method: "DELETE" });
    removal.then(() => location.reload(), toastError);
  };
}
