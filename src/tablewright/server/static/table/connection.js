// The live connection, which mends itself.
import { ROOT, abandonRequests, request } from "../shared/api.js";
import { path, tokens } from "./current_table.js";

/** @import { LiveRoom } from "../shared/api_types.js" */

const BEAT = 5000;
const FINAL = [4401, 4404];

/** @param {{heard: (room: LiveRoom) => void, connected: (up: boolean) => void, refused: (status: number) => void}} on */
export function listen(on) {
  /** @type {WebSocket | null} */
  let socket = null;
  let wait = 500;
  let retry = 0;
  let silent = false;

  function connect() {
    silent = false;
    socket = new WebSocket(`${location.origin.replace("http", "ws")}${ROOT}${path}/live?room=true`, ["tablewright", ...tokens]);
    let first = true;
    socket.onmessage = ({ data }) => {
      silent = false;
      if (data === "pong") return;
      wait = 500;
      if (first) on.connected(true);
      first = false;
      on.heard(JSON.parse(data));
    };
    socket.onclose = ({ code }) => {
      socket = null;
      if (FINAL.includes(code)) return on.refused(code - 4000);
      again();
    };
  }

  /** Firefox holds back a socket for up to a minute after a few failures, so a plain request finds out first. */
  function probe() {
    retry = 0;
    request("/healthz").then(connect, again);
  }

  function again() {
    if (wait > 500) on.connected(false);
    retry = setTimeout(probe, wait * (0.5 + Math.random()));
    wait = Math.min(2 * wait, 4000);
  }

  /** A line that is cut without a word never closes, so one that has not answered the last beat is given up. */
  setInterval(() => {
    if (!socket) return;
    if (!silent) {
      silent = true;
      if (socket.readyState === WebSocket.OPEN) socket.send("ping");
      return;
    }
    socket.onclose = socket.onmessage = null;
    socket.close();
    socket = null;
    abandonRequests();
    on.connected(false);
    again();
  }, BEAT);

  document.addEventListener("visibilitychange", () => {
    if (document.hidden || socket || !retry) return;
    clearTimeout(retry);
    probe();
  });

  connect();
}
