// Talking to the server.
import { askPassword } from "./password.js";

/** @typedef {Record<string, string | number | null | undefined>} Query A null is left out. */
/** @typedef {{body?: object | Blob, method?: string, tokens?: (string | null)[], query?: Query, headers?: Record<string, string>}} RequestOptions */

/** The path under which the server is reached, with no slash at its end. */
export const ROOT = new URL("../..", import.meta.url).pathname.slice(0, -1);

const UNREACHABLE = "The server cannot be reached. Your game is safe.";

let pending = new AbortController();

/** Gives up every request that is waiting on a line that has gone dead. */
export function abandonRequests() {
  pending.abort();
  pending = new AbortController();
}

/** The server's reason for saying no. A status of 0 means that it could not be reached. */
export class Refusal extends Error {
  /**
   * @param {string} message
   * @param {number} status
   */
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

/**
 * @param {unknown} error
 * @returns {number | null} Null unless it is a refusal.
 */
export const statusOf = (error) => (error instanceof Refusal ? error.status : null);

/**
 * @param {string} path
 * @param {RequestOptions} options
 * @returns {Promise<Response>}
 */
export async function request(path, { body, method = body ? "POST" : "GET", tokens = [], query = {}, headers: own = {} } = {}) {
  const given = Object.entries(query).flatMap(([name, value]) => (value == null ? [] : [[name, String(value)]]));
  const search = new URLSearchParams(given).toString();
  const headers = new Headers(tokens.length ? { ...own, Authorization: `Bearer ${tokens.join(",")}` } : own);
  const content = body instanceof Blob ? body : body && JSON.stringify(body);
  if (typeof content === "string") headers.set("Content-Type", "application/json");
  const init = { method, headers, body: content, signal: pending.signal };
  const response = await fetch(ROOT + (search ? `${path}?${search}` : path), init).catch(() => {
    throw new Refusal(UNREACHABLE, 0);
  });
  if (response.ok) return response;
  if (response.headers.get("Tablewright-Needs") === "password" && path !== "/api/password") {
    const accepted = await askPassword((password) => request("/api/password", { body: { password } }));
    if (accepted) return request(path, { body, method, tokens, query, headers: own });
  }
  const fromAProxy = { detail: response.status >= 500 ? UNREACHABLE : `The request was refused (${response.status}).` };
  /** @type {{detail: string}} */
  const problem = await response.json().catch(() => fromAProxy);
  throw new Refusal(problem.detail, response.status);
}

/**
 * The caller says what the reply is, with a type from api_types.js.
 * @template Reply
 * @param {string} path
 * @param {RequestOptions} [options]
 * @returns {Promise<Reply>}
 */
export const json = async (path, options) => (await request(path, options)).json();

/**
 * @param {{id: string}} table
 * @param {boolean | string} fromTheStart Show its moves so far, step by step. A string is the address's fragment instead.
 */
export function goTo(table, fromTheStart = false) {
  location.assign(`${ROOT}/tables/${table.id}${typeof fromTheStart === "string" ? `#${fromTheStart}` : fromTheStart ? "#start" : ""}`);
}
