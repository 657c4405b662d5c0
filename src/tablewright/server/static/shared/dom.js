// Small helpers that every page uses.

/** @typedef {HTMLElement | SVGElement} Thing An element of the page or of the board's picture. */
/** @typedef {Node | string | false | 0 | null | undefined} Child All that is false is left out. */
/** @typedef {string | number | boolean | null | undefined | ((event: Event) => unknown)} Attribute */

/**
 * Fails at once if the page does not have what the script expects.
 * @template T
 * @param {unknown} node
 * @param {new () => T} kind
 * @returns {T}
 */
export function checked(node, kind) {
  if (node instanceof kind) return node;
  throw new TypeError(`The page has ${node} in place of a ${kind.name}.`);
}

/**
 * @template {Element} [T=HTMLElement]
 * @param {string} id
 * @param {new () => T} [kind]
 * @returns {NoInfer<T>}
 */
export function byId(id, kind) {
  const node = document.getElementById(id);
  return kind ? checked(node, kind) : /** @type {T} */ (/** @type {Element} */ (checked(node, HTMLElement)));
}

/**
 * @param {unknown} node
 * @returns {Thing | null}
 */
export const asThing = (node) => (node instanceof HTMLElement || node instanceof SVGElement ? node : null);

/**
 * @param {string} selector
 * @param {ParentNode} within
 * @returns {Thing[]}
 */
export const findAll = (selector, within = document) => [...within.querySelectorAll(selector)].flatMap((node) => asThing(node) ?? []);

/**
 * @param {string} selector
 * @param {ParentNode} within
 */
export const find = (selector, within = document) => asThing(within.querySelector(selector));

/**
 * @param {EventTarget | null} target
 * @param {string} selector
 */
export const closest = (target, selector) => asThing(asThing(target)?.closest(selector));

/**
 * Makes an element. Children that are strings become text, never markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, Attribute>} attributes An `onclick` and the like is a listener; false and null are left out.
 * @param {...Child} children
 */
export function el(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name.slice(2), value);
    else if (value !== false && value != null) node.setAttribute(name, value === true ? "" : String(value));
  }
  node.append(...children.flatMap((child) => child || []));
  return node;
}

export const closeDialogs = () => document.querySelectorAll("dialog").forEach((dialog) => dialog.close());

/**
 * Replaces a list's rows. The focus stays on the button with the same label, or else goes to the first in its row.
 * @param {HTMLElement} list
 * @param {HTMLElement[]} rows
 */
export function keepingFocus(list, rows) {
  const focused = document.activeElement;
  const row = rows[[...list.children].findIndex((each) => each.contains(focused))];
  list.replaceChildren(...rows);
  const buttons = row ? findAll("button", row) : [];
  (buttons.find(({ ariaLabel }) => ariaLabel === focused?.ariaLabel) ?? buttons[0])?.focus();
}

/** @param {string[]} names */
export const listed = (names) => new Intl.ListFormat("en-GB").format(names);

/**
 * @param {number} payoff
 * @param {boolean} signed Whether a gain has a plus, as it should where there are losses.
 */
export const payoffText = (payoff, signed) =>
  payoff.toLocaleString("en-GB", { maximumFractionDigits: 2, signDisplay: signed ? "exceptZero" : "auto" }).replace("-", "−");

/** @param {number} chance From 0 to 1. */
export const percent = (chance) => `${Math.round(100 * chance)}%`;

let fading = 0;

/**
 * A tap dismisses it.
 * @param {string} message
 * @param {boolean} stay Keep it up until the next message.
 */
export function toast(message, stay = false) {
  byId("toast").textContent = message;
  byId("toast").onclick = () => toast("", true);
  clearTimeout(fading);
  if (!stay) fading = setTimeout(() => toast("", true), 3000 + 40 * message.length);
}

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/** @param {unknown} error */
export const toastError = (error) => toast(messageOf(error));

/** What this browser remembers. It may be refused, as in some private windows. */
export const memory = {
  /**
   * @param {string} key
   * @returns {string | null}
   */
  get(key) {
    try {
      return localStorage.getItem(`tablewright:${key}`);
    } catch {
      return null;
    }
  },
  /**
   * @param {string} key
   * @param {string} value
   */
  set(key, value) {
    try {
      localStorage.setItem(`tablewright:${key}`, value);
    } catch {
      // Then it is asked again next time.
    }
  },
};
