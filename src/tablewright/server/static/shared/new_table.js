// Making a table and going to it, once however often the button is pressed.
import { goTo, json } from "./api.js";

/** @import { NewTable } from "./api_types.js" */

/** @type {HTMLElement | null} */
let pressed = null;

function release() {
  pressed?.removeAttribute("aria-disabled");
  pressed = null;
}

// Back can bring the page back just as it was left, with its button still pressed.
addEventListener("pageshow", ({ persisted }) => persisted && release());

/**
 * Does nothing while an earlier press is being answered, or its table's page is on the way.
 * @param {HTMLElement} button
 * @param {() => Promise<NewTable | null>} make Gives null if there is to be no table after all.
 * @param {boolean | string} fromTheStart
 */
export async function goToNewTable(button, make, fromTheStart) {
  if (pressed) return;
  pressed = button;
  button.setAttribute("aria-disabled", "true");
  /** @type {NewTable | null} */
  let made = null;
  try {
    made = await make();
  } finally {
    if (made) goTo(made, fromTheStart);
    else release();
  }
}

/**
 * @param {object} settings For POST /api/tables.
 * @returns {Promise<NewTable>}
 */
export const newGame = (settings) => json("/api/tables", { body: { ...settings, usual_preferences: true } });
