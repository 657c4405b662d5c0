// A table: keeps the screen in step with the server, and sends what the players do.
import { showClock, showTurn } from "../room/alerts.js";
import { arriving } from "../room/join.js";
import { openLinks } from "../room/links.js";
import { leaving } from "../room/people.js";
import { followStory, withdrawRecap } from "../room/recap.js";
import { room, showRoom, showWaitingFor } from "../room/room.js";
import { goTo, json, request, statusOf } from "../shared/api.js";
import { byId, closest, messageOf, toast, toastError } from "../shared/dom.js";
import { download } from "../shared/download.js";
import { draw, drawLayer } from "./board/board.js";
import { leaveDice } from "./board/dice.js";
import { hideNote } from "./board/inspect.js";
import { pace, project, skip } from "./board/playback.js";
import { offerCarriedOver } from "./carried_over.js";
import { listen } from "./connection.js";
import { get, link, path, seats, table, tokens } from "./current_table.js";
import { ruleLink, syncLog } from "./log.js";
import { closeDialogs, showPreferences, welcome } from "./menu.js";
import * as prompt from "./prompt.js";
import { closeQuestion, showQuestion } from "./question.js";
import { replay } from "./replay.js";
import { showReview } from "./review.js";

/** @import { Checkpoint, Cover, NewTable, Question, Roll, Screen, View } from "../shared/api_types.js" */
/** @import { Actions } from "./question.js" */

const root = byId("table");
/**
 * Statuses after which it is worth asking again.
 * @type {(number | null)[]}
 */
const PASSING = [0, 429, 502, 503, 504];

/**
 * The server's last word.
 * @type {Screen | null}
 */
let screen = null;
/** What of it is on show. */
let shownAs = "";
/** How many of the viewer's log lines have been shown; null skips to the present. */
let after = link.has("start") ? 0 : null;
/**
 * Who last uncovered the screen, and in which turn.
 * @type {{holder?: number | null, turn?: number}}
 */
let holder = {};
/** Whether the player has been told that the connection is down. */
let lost = false;

/**
 * Work on the screen is done one piece at a time. `data-idle` tells when there is none.
 * @type {Promise<unknown>}
 */
let queue = Promise.resolve();
let queued = 0;
let syncQueued = false;

/** @param {() => Promise<unknown>} work */
function inTurn(work) {
  queued++;
  delete root.dataset.idle;
  queue = queue
    .then(work)
    .catch((error) => lost || toastError(error))
    .finally(() => --queued || (root.dataset.idle = ""));
}

function syncSoon() {
  if (syncQueued) return;
  syncQueued = true;
  inTurn(() => {
    syncQueued = false;
    return sync();
  });
}

async function sync() {
  try {
    do {
      const from = pace() ? after : null;
      screen = await get("screen", { after: from, viewer: screen?.view.seat, ...holder });
      syncLog(screen.log);
      if (screen.frames.length) setBusy();
      await project(screen.frames, (text) => prompt.showTelling(text, () => skip()));
      after = screen.after + screen.frames.length;
    } while (screen.more);
  } catch (error) {
    if (PASSING.includes(statusOf(error)) && !lost) setTimeout(syncSoon, 2000);
    throw error;
  } finally {
    skip(false);
  }
  present(screen);
}

function setBusy() {
  closeQuestion();
  hideNote();
  root.classList.add("busy");
  shownAs = "";
}

/**
 * Shows the table as it stands, unless frames are still to come.
 * @param {Screen} latest
 */
function present(latest) {
  const { view, cover, now, hands, undo, stuck, ended, hints } = latest;
  if (!now) return;
  const { question, names, result, roll } = view;
  draw(now, pace());
  drawLayer("hands", hands);
  root.classList.remove("busy");
  byId("undo").ariaDisabled = String(undo === null);
  leaveDice([...latest.log, ...latest.frames.map(({ line }) => line)]);
  showCompany(latest);
  const state = JSON.stringify([view, cover, stuck, ended, hints]);
  if (state === shownAs) return;
  shownAs = state;
  closeQuestion();
  showPreferences(latest.preferences, prefer);
  if (question && !cover) holder = { holder: question.seat };

  const [passTo, awaited] = [cover?.passTo, view.waiting?.seat];
  if (result) prompt.showResult(result, { rematch, review: () => review(names) });
  else if (ended) prompt.showPrompt({ words: "This game was ended after a crash." });
  else if (question) showQuestion(question, names[question.seat], actionsFor(question, hints));
  else if (roll && seats.length) prompt.showRoll(roll, ruleLink(roll.rule, "Rule"), (dice) => enterRoll(roll, dice));
  else if (passTo != null) prompt.showHandOver(names[passTo], () => uncover(passTo, view.turn));
  else if (cover?.anyone) askAnyone(view, cover);
  else prompt.showWaiting(awaited == null ? undefined : names[awaited], stuck);
  if (result && seats.length) offerCarriedOver(table.game);
}

/** @param {Screen} latest */
function showCompany({ view, cover, ended, secondsLeft, after: before, frames }) {
  const shared = room?.shared ?? table.shared;
  const asked = view.question || cover?.anyone || cover?.passTo != null;
  showWaitingFor(view.waiting?.seat ?? null);
  showTurn(Boolean(asked) && !ended, shared);
  showClock(secondsLeft);
  if (shared) followStory(view.seat, before + frames.length);
}

const lastLine = () => byId("log").lastElementChild?.firstElementChild?.textContent ?? "";

/**
 * Sends a move, then shows what came of it. A second click on the same prompt does nothing.
 * @param {string} route
 * @param {object} body
 * @param {(string | null)[]} as The tokens to send.
 * @param {(reply: Response) => unknown} then
 */
function act(route, body, as = tokens, then = () => {}) {
  if (root.classList.contains("busy")) return;
  setBusy();
  withdrawRecap();
  inTurn(async () => {
    const sent = request(`${path}/${route}`, { body, tokens: as });
    await sent.then(then, (error) => statusOf(error) === 409 || toast(messageOf(error), lost));
    await sync().catch((error) => {
      if (screen) present(screen);
      throw error;
    });
  });
}

/**
 * @param {Question} question
 * @param {boolean} hints Whether they are allowed.
 * @returns {Actions}
 */
const actionsFor = ({ id, seat }, hints) => ({
  answer: (choice) => act("answers", { question: id, choice }, [table.tokens[seat]]),
  prefer: (key, on) => prefer(seat, key, on),
  hint: !hints ? undefined : () => json(`${path}/hint`, { tokens: [table.tokens[seat]] }),
});

/**
 * @param {number} seat
 * @param {string} id
 * @param {boolean} on
 */
function prefer(seat, id, on) {
  inTurn(() => request(`${path}/preferences`, { body: { id, on }, tokens: [table.tokens[seat]] }));
  syncSoon();
}

/**
 * @param {Roll} roll
 * @param {number[]} dice
 */
const enterRoll = (roll, dice) => act("rolls", { roll: roll.id, dice });

/**
 * @param {number} seat
 * @param {number} turn
 */
function uncover(seat, turn) {
  holder = { holder: seat, turn };
  syncSoon();
}

/**
 * @param {View} view
 * @param {Cover} cover
 */
function askAnyone(view, cover) {
  prompt.showAnyone(seats.map((seat) => [seat, view.names[seat]]), lastLine(), (seat) => respond(seat, view, cover));
}

/**
 * @param {number | null} seat Who speaks up, or null for nobody.
 * @param {View} view
 * @param {Cover} cover
 */
function respond(seat, { names, turn }, { moment }) {
  /** @param {Response} reply */
  const handOver = async (reply) => {
    /** @type {{responds: boolean}} */
    const { responds } = await reply.json();
    if (responds) holder = { holder: seat, turn };
    else if (seat !== null) toast(`${names[seat]} has no response to this.`);
  };
  act("responses", { moment, seat }, tokens, handOver);
}

/**
 * @param {string} route
 * @param {object} body
 * @param {boolean} fromTheStart
 */
function newTable(route, body, fromTheStart) {
  /** @type {Promise<NewTable>} */
  const making = json(`${path}/${route}`, { body, tokens });
  making.then((made) => goTo(made, fromTheStart), toastError);
}

/** @param {boolean} rotate Whether everyone moves up a seat. */
function rematch(rotate) {
  if (room?.rematch) return goTo({ id: room.rematch });
  if (room?.shared && !tokens.length) return toast("Only the players can start a rematch.");
  newTable("rematch", { rotate }, true);
}

/** @param {string[]} names */
const review = (names) => showReview(json(`${path}/review`), names, openReplay);

function openReplay(start = 1) {
  closeDialogs();
  if (!byId("replay").hidden) return;
  skip(root.classList.contains("busy"));
  inTurn(async () => {
    setBusy();
    /** @param {number} checkpoint */
    const branch = (checkpoint) => newTable("branches", { checkpoint }, false);
    await replay(screen?.view.seat ?? null, screen?.whole ? branch : null, start).catch(toastError);
    after = null;
    await sync();
  });
}

byId("undo").onclick = () => {
  if (screen?.undo != null) return act("undo", {}, [table.tokens[screen.undo]]);
  toast("Undo stops at a roll, a reveal or another player's move. To go further back, use Replay and play on from there.");
};
byId("replay-open").onclick = byId("menu-replay").onclick = () => openReplay();
byId("restart").onclick = () => rematch(false);
byId("download").onclick = () => {
  closeDialogs();
  request(`${path}/record`, { tokens }).then(download, toastError);
};
document.addEventListener("keydown", (event) => {
  if (event.key === "Escape" && root.classList.contains("busy") && !closest(event.target, "dialog")) skip();
});

const welcomed = arriving ? Promise.resolve() : welcome(table.game);
inTurn(async () => {
  if (after === 0) {
    /** @type {Checkpoint} */
    const setUp = await json(`${path}/checkpoints/0`, { tokens });
    draw(setUp.now);
    await welcomed;
    if (table.shared) await inviteIfNeeded();
  }
  await sync();
});

async function inviteIfNeeded() {
  if ((await get("room")).seats.some(({ player }) => player === "free")) openLinks("invitation");
}

let heard = "";
listen({
  heard(latest) {
    showRoom(latest);
    const game = JSON.stringify([latest.view, latest.window_seconds, latest.hints, latest.crashed, latest.ended]);
    if (game !== heard) syncSoon();
    heard = game;
  },
  connected(up) {
    if (!up || lost) toast(up ? "Connected again." : "The server cannot be reached. Your game is safe. Trying again…", !up);
    [lost, heard] = [!up, ""];
  },
  refused(status) {
    if (leaving) return;
    if (status === 404) return toast("This table has been removed.", true);
    location.replace(`${location.pathname}#unseated`);
    location.reload();
  },
});
if (link.has("unseated") && !seats.length) toast("Your seat is no longer on this device. You are watching.");
