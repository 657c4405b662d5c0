// What this browser remembers of a game's form. It may be from another version, or damaged, so nothing is taken on trust.
import { memory } from "../shared/dom.js";

/** @import { Json, Option, Values } from "../shared/api_types.js" */

/**
 * @param {string} key
 * @returns {Json} Null unless it is there, and is JSON.
 */
export function remembered(key) {
  try {
    return JSON.parse(memory.get(key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {Json | undefined} value
 * @returns {Values} Empty unless it is an object.
 */
export const asObject = (value) => (value && typeof value === "object" && !Array.isArray(value) ? value : {});

/**
 * @param {Json | undefined} value
 * @returns {Json[]} Empty unless it is a list.
 */
export const asList = (value) => (Array.isArray(value) ? value : []);

/**
 * Whether an option's control can show this value. A number may be out of range, as one that was typed may be.
 * @param {Option} option
 * @param {Json | undefined} value
 * @returns {value is Json}
 */
export function fits(option, value) {
  switch (option.kind) {
    case "number":
      return typeof value === "number" || (typeof value === "string" && /^-?[\d.]*$/.test(value));
    case "flag":
      return typeof value === "boolean";
    case "word":
      return typeof value === "string" && option.words.includes(value);
    case "words":
      return Array.isArray(value) && value.length <= option.most && value.every((word) => option.words.includes(String(word)));
    default:
      return typeof value === "string";
  }
}
