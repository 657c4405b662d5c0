// Talking to the server.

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
  const init = { method, headers, body: isJson ? JSON.stringify(body) : body };
  const response = await fetch(search ? `${path}?${search}` : path, init).catch(() => {
    throw new Refusal("The server cannot be reached. Your game is safe: start Tablewright again to go on.", 0);
  });
  if (response.ok) return response;
  const problem = await response.json().catch(() => ({ detail: response.statusText }));
  throw new Refusal(problem.detail, response.status);
}

/** @type {(...args: Parameters<typeof request>) => Promise<any>} */
export const json = async (...args) => (await request(...args)).json();

/** @param {{id: string}} table @param {boolean} fromTheStart Show its moves so far, step by step. */
export function goTo(table, fromTheStart = false) {
  location.assign(`/tables/${table.id}${fromTheStart ? "#start" : ""}`);
}

/**
 * Calls `changed` whenever the table changes, and keeps reconnecting.
 * @param {string} path @param {string[]} tokens @param {() => void} changed @param {(up: boolean) => void} connected
 */
export function listen(path, tokens, changed, connected, wait = 500) {
  const socket = new WebSocket(`${location.origin.replace("http", "ws")}${path}`, ["tablewright", ...tokens]);
  socket.onopen = () => {
    wait = 500;
    connected(true);
  };
  socket.onmessage = changed;
  socket.onclose = () => {
    setTimeout(() => {
      if (wait > 500) connected(false);
      listen(path, tokens, changed, connected, Math.min(2 * wait, 4000));
    }, wait);
  };
}
