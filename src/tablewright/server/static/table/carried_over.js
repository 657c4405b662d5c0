// What a finished game leaves for the next one, such as a party. This browser keeps it for the new-game form.
import { request } from "../shared/api.js";
import { byId, el, memory, toastError } from "../shared/dom.js";
import { download } from "../shared/download.js";
import { get } from "./current_table.js";

/** @param {string} game */
export async function offerCarriedOver(game) {
  const holder = byId("prompt").firstElementChild;
  for (const { option, value } of await get("carried").catch(() => [])) {
    memory.set(`carried:${game}:${option}`, JSON.stringify(value));
    const file = () => request(`/api/games/${game}/options/${option}/file`, { body: { value } });
    const save = () => file().then(download, toastError);
    holder?.append(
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
