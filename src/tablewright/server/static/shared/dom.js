// Small helpers that every page uses.

/** @param {string} id @returns {any} */
export const byId = (id) => document.getElementById(id);

/**
 * Makes an element. Children that are strings become text, never markup.
 * @param {string} tag
 * @param {Record<string, any>} attributes An `onclick` and the like is a listener; false and null are left out.
 * @param {...(Node | string | null | false | undefined)} children
 * @returns {any}
 */
export function el(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (value !== false && value != null) node.setAttribute(name, value === true ? "" : value);
  }
  node.append(...children.filter(Boolean));
  return node;
}

/** @param {number} chance From 0 to 1. */
export const percent = (chance) => `${Math.round(100 * chance)}%`;

let fading = 0;

/** @param {string} message @param {boolean} stay Keep it up until the next message. */
export function toast(message, stay = false) {
  byId("toast").textContent = message;
  clearTimeout(fading);
  if (!stay) fading = setTimeout(() => toast("", true), 3000 + 40 * message.length);
}

/** What this browser remembers. It may be refused, as in some private windows. */
export const memory = {
  /** @param {string} key @returns {string | null} */
  get(key) {
    try {
      return localStorage.getItem(`tablewright:${key}`);
    } catch {
      return null;
    }
  },
  /** @param {string} key @param {string} value */
  set(key, value) {
    try {
      localStorage.setItem(`tablewright:${key}`, value);
    } catch {
      // Then it is asked again next time.
    }
  },
};
