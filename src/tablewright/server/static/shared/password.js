// Asking for the password that some servers want before they start a table.
import { el, messageOf } from "./dom.js";

/**
 * @param {(password: string) => Promise<unknown>} give
 * @returns {Promise<boolean>} Whether it was accepted.
 */
export function askPassword(give) {
  const input = el("input", { type: "password", "aria-label": "Password", autocomplete: "current-password", required: true });
  const problem = el("p", { class: "problem", role: "alert" });
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    give(input.value).then(() => dialog.close("accepted"), (error) => (problem.textContent = messageOf(error)));
  };
  const cancel = el("button", { type: "button", onclick: () => dialog.close() }, "Cancel");
  /** @type {HTMLDialogElement} */
  const dialog = el(
    "dialog",
    { "aria-label": "Password" },
    el("h2", {}, "This server has a password"),
    el("p", {}, "You need it to start a table. The friends you invite do not."),
    el("form", { class: "row", onsubmit }, input, el("button", { class: "primary" }, "Go on"), cancel),
    problem,
  );
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      dialog.remove();
      resolve(dialog.returnValue === "accepted");
    };
  });
}
