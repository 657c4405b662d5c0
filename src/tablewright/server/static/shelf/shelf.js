// The shelf: opening a saved game, and removing old ones.
import { goTo, json, request } from "../shared/api.js";
import { byId, toast } from "../shared/dom.js";

const key = new URLSearchParams(location.hash.slice(1)).get("key");
if (key) {
  history.replaceState(null, "", "/");
  request("/api/key", { body: { key } }).then(() => location.reload(), (error) => toast(error.message));
}

byId("open").onclick = () => byId("file").click();
byId("file").onchange = async ({ target }) => {
  const [file] = target.files;
  if (!file) return;
  await json("/api/records", { body: file }).then(goTo, (error) => toast(`${file.name}: ${error.message}`, true));
  target.value = "";
};

for (const button of document.querySelectorAll("[data-remove]")) {
  button.onclick = () => {
    if (!confirm(`${button.textContent} this game for good?`)) return;
    const removal = request(`/api/tables/${button.dataset.remove}`, { method: "DELETE" });
    removal.then(() => location.reload(), (error) => toast(error.message));
  };
}
