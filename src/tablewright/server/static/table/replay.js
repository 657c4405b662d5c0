// Stepping through the game so far, and playing on from any turn of it.
import { ROOT, json } from "../shared/api.js";
import { asThing, byId, toastError } from "../shared/dom.js";
import { draw, drawLayer } from "./board/board.js";
import { pace, rest, showFrame } from "./board/playback.js";
import { get, path, tokens } from "./current_table.js";
import { fit, holdBoard } from "./layout.js";
import { syncLog } from "./log.js";

/** @import { Checkpoint, LineFrame } from "../shared/api_types.js" */

const slider = byId("replay-turn", HTMLInputElement);

/** @param {boolean} on They take the place of the prompt and the choices. */
function showControls(on) {
  byId("ask").hidden = byId("choices").hidden = on;
  byId("replay").hidden = !on;
  holdBoard(false);
  fit();
}

/**
 * For a replay that was opened from one of the Lab's results.
 * @param {string} run
 * @param {string} section
 */
export function offerWayBack(run, section) {
  const back = byId("replay-result", HTMLAnchorElement);
  back.href = `${ROOT}/runs/${encodeURIComponent(run)}#${encodeURIComponent(section)}`;
  back.hidden = false;
  byId("replay-close").classList.remove("primary");
  byId("replay-close").textContent = "See the end";
}

/**
 * Runs until the player leaves the replay.
 * @param {number | null} viewer The seat whose story is shown.
 * @param {((checkpoint: number) => void) | null} branch Null where the rules hide part of the game.
 * @param {number} start The checkpoint to start at.
 */
export async function replay(viewer, branch, start) {
  const checkpoints = await get("checkpoints", { viewer });
  let after = 0; // Log lines shown.
  /** @type {LineFrame[]} */
  let ahead = []; // Frames fetched but not yet shown.
  let epoch = 0; // Rises at each jump, so that a late reply is dropped.
  let playing = false;

  const last = checkpoints.length - 1;

  /** @param {number} at The checkpoint that the position is at or after. */
  const mark = (at) => {
    slider.value = String(at);
    slider.ariaValueText = at === last ? "The latest position" : at ? `Turn ${checkpoints[at].turn}` : "Set-up";
    byId("replay-title").textContent = `Replay: ${slider.ariaValueText.toLowerCase()}`;
    byId("replay-back").ariaDisabled = String(at === 0 && after <= checkpoints[0].after);
    for (const name of ["on", "step", "play", "branch"]) byId(`replay-${name}`).ariaDisabled = String(at === last);
  };
  /** @param {boolean} on */
  const setPlaying = (on) => {
    playing = on;
    byId("replay-play").textContent = on ? "Pause" : "Play";
  };

  /** @param {number} wanted */
  async function jump(wanted) {
    const at = Math.min(Math.max(wanted, 0), last);
    const mine = ++epoch;
    setPlaying(false);
    after = checkpoints[at].after;
    mark(at);
    /** @type {Checkpoint} */
    const reply = await json(`${path}/checkpoints/${at}`, { tokens, query: { viewer } });
    if (mine !== epoch) return;
    [after, ahead] = [reply.after, []];
    draw(reply.now, pace());
    syncLog(reply.log, viewer, after);
    fit();
  }

  /** @returns {Promise<number | null>} How long the line wants, or null if there is none. */
  async function step() {
    const mine = ++epoch;
    const frames = ahead.length ? ahead : (await get("frames", { viewer, after })).frames;
    if (mine !== epoch) return null;
    [, ...ahead] = frames;
    if (!frames.length || after >= checkpoints[last].after) return jump(last).then(() => null);
    after = frames[0].line.number;
    mark(checkpoints.findLastIndex((checkpoint) => checkpoint.after < after));
    const { reading } = showFrame(frames[0], pace() || 0.4);
    return frames[0].line.weight === "detail" ? step() : reading;
  }

  async function play() {
    setPlaying(!playing);
    while (playing) {
      const length = await step();
      const mine = epoch;
      if (length === null) return setPlaying(false);
      await rest(length);
      if (mine !== epoch) return;
    }
  }

  /** @type {(work: () => Promise<unknown>) => (event: Event) => unknown} */
  const safely = (work) => (event) => asThing(event.target)?.ariaDisabled === "true" || work().catch(toastError);
  /** From the middle of a turn, back is to its start. */
  const previous = () => Number(slider.value) - Number(after <= checkpoints[Number(slider.value)].after);
  slider.max = String(last);
  slider.oninput = safely(() => jump(Number(slider.value)));
  byId("replay-back").onclick = safely(() => jump(previous()));
  byId("replay-on").onclick = safely(() => jump(Number(slider.value) + 1));
  byId("replay-step").onclick = safely(() => (setPlaying(false), step()));
  byId("replay-play").onclick = safely(play);
  byId("replay-branch").hidden = !branch;
  byId("replay-branch").onclick = safely(async () => branch?.(Number(slider.value)));

  drawLayer("hands", []);
  await jump(start);
  showControls(true);
  byId("replay-title").focus();
  byId("replay").onkeydown = ({ key }) => {
    if (key === "Escape") byId("replay-close").click();
  };
  await new Promise((resolve) => (byId("replay-close").onclick = resolve));
  epoch++;
  setPlaying(false);
  showControls(false);
  asThing(document.activeElement)?.blur();
}
