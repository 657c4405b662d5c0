// Talking to the server.
import { askPassword } from "./password.js";

const UNREACHABLE = "The server cannot be reached. Your game is safe.";

let pending = new AbortController();

/** Gives up every request that is waiting on a line that has gone dead. */
export function abandonRequests() {
  pending.abort();
  pending = new AbortController();
}

/** The server's reason for saying no. A status of 0 means that it could not be reached. */
export class Refusal extends Error {
  /** @param {string} message @param {number} status */
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

/**
 * @param {string} path
 * @param {{body?: object | Blob, method?: string, tokens?: string[], query?: Record<string, any>}} options
 * @returns {Promise<Response>}
 */
export async function request(path, { body, method = body ? "POST" : "GET", tokens = [], query = {} } = {}) {
  const search = new URLSearchParams(Object.entries(query).filter(([, value]) => value != null)).toString();
  const headers = new Headers(tokens.length ? { Authorization: `Bearer ${tokens.join(",")}` } : {});
  const isJson = body && !(body instanceof Blob);
  if (isJson) headers.set("Content-Type", "application/json");
  const init = { method, headers, body: isJson ? JSON.stringify(body) : body, signal: pending.signal };
  const response = await fetch(search ? `${path}?${search}` : path, init).catch(() => {
    throw new Refusal(UNREACHABLE, 0);
  });
  if (response.ok) return response;
  if (response.headers.get("Tablewright-Needs") === "password" && path !== "/api/password") {
    const accepted = await askPassword((password) => request("/api/password", { body: { password } }));
    if (accepted) return request(path, { body, method, tokens, query });
  }
  const fromAProxy = { detail: response.status >= 500 ? UNREACHABLE : `The request was refused (${response.status}).` };
  const problem = await response.json().catch(() => fromAProxy);
  throw new Refusal(problem.detail, response.status);
}

/** @type {(...args: Parameters<typeof request>) => Promise<any>} */
export const json = async (...args) => (await request(...args)).json();

/** @param {{id: string}} table @param {boolean} fromTheStart Show its moves so far, step by step. */
export function goTo(table, fromTheStart = false) {
  location.assign(`/tables/${table.id}${fromTheStart ? "#start" : ""}`);
}
