// Requests for a seat: making one and waiting for its answer, and answering other people's.
import { json } from "../shared/api.js";
import { memory, toast } from "../shared/dom.js";
import { path, table, tell } from "../table/current_table.js";

/** @import { Banner, Button } from "../room/banners.js" */
/** @import { Claim, Room } from "../shared/api_types.js" */

const ASKED = `claim:${table.id}`;
let asked = memory.get(ASKED) ?? "";
let redraw = () => {};

/** @param {string} id */
const remember = (id) => memory.set(ASKED, (asked = id));

/** @param {() => void} then Is called when this browser has made a request. */
export const onClaim = (then) => void (redraw = then);

/** @param {{invitation: string | null, seat: number, name: string}} body */
export async function claim(body) {
  /** @type {{id: string}} */
  const { id } = await json(`${path}/claims`, { body });
  remember(id);
  redraw();
}

export const isAsking = () => Boolean(asked);

/** The room is read afresh, since the one that was pushed may be older than the request. */
async function learnAnswer() {
  /** @type {Room} */
  const { claims } = await json(`${path}/room`);
  /** @type {string[]} */
  const tables = await json("/api/me/tables");
  if (!asked || claims.some(({ id }) => id === asked)) return;
  remember("");
  if (!tables.includes(table.id)) toast("Your request for that seat was not approved.", true);
  else if (!table.tokens.some(Boolean)) return location.reload();
  redraw();
}

/**
 * @param {Room} room
 * @returns {Banner[]}
 */
export function claimBanners(room) {
  const claims = room.over ? [] : room.claims;
  if (asked && !claims.some(({ id }) => id === asked)) learnAnswer().catch(() => {}); // The next change asks again.
  return claims.flatMap((each) => bannersFor(each, room));
}

/**
 * @param {Claim} request
 * @param {Room} room
 * @returns {Banner[]}
 */
function bannersFor({ id, seat, name, yours_to_judge }, { seats }) {
  const { name: seatName, yours } = seats[seat];
  /** @type {Button[]} */
  const [approve, refuse] = [
    ["Approve", () => tell(`claims/${id}`, { approve: true })],
    ["Refuse", () => tell(`claims/${id}`, { approve: false })],
  ];
  if (id === asked) return [[`You have asked to play as ${name || seatName}. Tell the others your code, ${id}, so that they can approve.`]];
  if (yours) return [[`Somebody has asked for your seat, with code ${id}. They cannot have it while you are here.`, refuse]];
  if (!yours_to_judge) return [];
  const wish = name ? `${name} asks for ${seatName}'s seat` : `Somebody asks to play as ${seatName}`;
  return [[`${wish}. Approve if your friend has the code ${id}.`, approve, refuse]];
}
