// What a finished game leaves for the next one, such as a party. This browser keeps it for the new-game form.
import { json, request } from "../shared/api.js";
import { byId, el, memory, toast } from "../shared/dom.js";
import { download } from "../shared/download.js";

/** @param {string} path The table's. @param {string} game */
export async function offerCarriedOver(path, game) {
  const holder = byId("prompt").firstElementChild;
  for (const { option, value } of await json(`${path}/carried`).catch(() => [])) {
    memory.set(`carried:${game}:${option}`, JSON.stringify(value));
    const file = () => request(`/api/games/${game}/options/${option}/file`, { body: { value } });
    const save = () => file().then(download, (error) => toast(error.message));
    holder.append(
      el("p", { class: "tip" }, `Your ${option} is kept for next time.`),
      el(
        "div",
        { class: "row" },
        el("a", { class: "button primary", href: `/games/${game}#carried` }, "Set out again"),
        el("button", { onclick: save }, `Download the ${option}`),
      ),
    );
  }
}
