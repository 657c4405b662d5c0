// The shelf: opening a saved game, and removing old ones.
import { goTo, json, request } from "../shared/api.js";
import { byId, findAll, messageOf, toast, toastError } from "../shared/dom.js";

/** @import { NewTable } from "../shared/api_types.js" */

const key = new URLSearchParams(location.hash.slice(1)).get("key");
if (key) {
  history.replaceState(null, "", "/");
  request("/api/key", { body: { key } }).then(() => location.reload(), toastError);
}

const picker = byId("file", HTMLInputElement);
byId("open").onclick = () => picker.click();
picker.onchange = async () => {
  const file = picker.files?.[0];
  if (!file) return;
  /** @type {Promise<NewTable>} */
  const opening = json("/api/records", { body: file });
  await opening.then(goTo, (error) => toast(`${file.name}: ${messageOf(error)}`, true));
  picker.value = "";
};

for (const button of findAll("[data-remove]")) {
  button.onclick = () => {
    if (!confirm(`${button.textContent} this game for good?`)) return;
    const removal = request(`/api/tables/${button.dataset.remove}`, { method: "DELETE" });
    removal.then(() => location.reload(), toastError);
  };
}
