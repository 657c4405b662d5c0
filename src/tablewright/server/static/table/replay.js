// Stepping through the game so far, and playing on from any turn of it.
import { json } from "../shared/api.js";
import { asThing, byId, toast, toastError } from "../shared/dom.js";
import { draw, drawLayer } from "./board/board.js";
import { showDice } from "./board/dice.js";
import { pace, rest, showFrame } from "./board/playback.js";
import { get, path, tokens } from "./current_table.js";
import { syncLog } from "./log.js";

/** @import { Checkpoint, LineFrame } from "../shared/api_types.js" */

const slider = byId("replay-turn", HTMLInputElement);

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

  /** @param {number} at */
  const mark = (at) => {
    slider.value = String(at);
    slider.ariaValueText = at ? `Turn ${checkpoints[at].turn}` : "Set-up";
    byId("replay-title").textContent = `Replay: ${slider.ariaValueText.toLowerCase()}`;
  };
  /** @param {boolean} on */
  const setPlaying = (on) => {
    playing = on;
    byId("replay-play").textContent = on ? "Pause" : "Play";
  };

  /** @param {number} wanted */
  async function jump(wanted) {
    const at = Math.min(Math.max(wanted, 0), checkpoints.length - 1);
    const mine = ++epoch;
    setPlaying(false);
    mark(at);
    /** @type {Checkpoint} */
    const reply = await json(`${path}/checkpoints/${at}`, { tokens, query: { viewer } });
    if (mine !== epoch) return;
    [after, ahead] = [reply.after, []];
    draw(reply.now, pace());
    showDice([]);
    syncLog(reply.log);
    byId("replay-line").textContent = "Step or Play shows what happened from here.";
  }

  /** @returns {Promise<number | null>} How long the line wants, or null if there is none. */
  async function step() {
    const mine = ++epoch;
    const frames = ahead.length ? ahead : (await get("frames", { viewer, after })).frames;
    if (mine !== epoch) return null;
    [, ...ahead] = frames;
    byId("replay-line").textContent = frames[0]?.line.text ?? "That is the whole game so far.";
    if (!frames.length) return null;
    after = frames[0].line.number;
    mark(checkpoints.findLastIndex((checkpoint) => checkpoint.after < after));
    return showFrame(frames[0], pace() || 0.4);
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

  /** @param {() => Promise<unknown>} work */
  const safely = (work) => () => work().catch(toastError);
  slider.max = String(checkpoints.length - 1);
  slider.oninput = safely(() => jump(Number(slider.value)));
  byId("replay-back").onclick = safely(() => jump(Number(slider.value) - 1));
  byId("replay-on").onclick = safely(() => jump(Number(slider.value) + 1));
  byId("replay-step").onclick = safely(() => (setPlaying(false), step()));
  byId("replay-play").onclick = safely(play);
  byId("replay-branch").onclick = () =>
    branch ? branch(Number(slider.value)) : toast("That would show what the rules hide. You can once the game is over.");

  drawLayer("hands", []);
  await jump(start);
  [byId("prompt").hidden, byId("replay").hidden] = [true, false];
  byId("replay-title").focus();
  await new Promise((resolve) => (byId("replay-close").onclick = resolve));
  epoch++;
  setPlaying(false);
  [byId("prompt").hidden, byId("replay").hidden] = [false, true];
  asThing(document.activeElement)?.blur();
}
