// Fetching the screen. The server leaves out what the last reply held, and this puts it back.
import { merged } from "./board/board.js";
import { get } from "./current_table.js";

/** @import { Query } from "../shared/api.js" */
/** @import { Frame, Line, Screen } from "../shared/api_types.js" */

const LOG_TAIL = 40;

/** @type {{held: string, picture: Frame, log: Line[]} | null} */
let last = null;

/**
 * Its first frame is whole, since a replay or a cover may have changed what is drawn.
 * @param {Query} query
 * @returns {Promise<Screen>}
 */
export async function fetchScreen(query) {
  const had = last;
  const sent = await get("screen", { ...query, held: had?.held });
  const frames = sent.now ? [...sent.frames, sent.now] : sent.frames;
  if (had) frames[0].layers = merged([had.picture, frames[0]]).layers;
  const log = sent.log ?? had?.log ?? [];
  last = { held: sent.held, picture: merged(frames), log: [...log, ...sent.frames.map(({ line }) => line)].slice(-LOG_TAIL) };
  return { ...sent, log };
}
