// A table: keeps the screen in step with the server, and sends what the players do.
import { showClock, showTurn } from "../room/alerts.js";
import { arriving } from "../room/join.js";
import { openLinks } from "../room/links.js";
import { leaving } from "../room/people.js";
import { followStory, withdrawRecap } from "../room/recap.js";
import { room, showRoom, showWaitingFor } from "../room/room.js";
import { goTo, json, request } from "../shared/api.js";
import { byId, toast } from "../shared/dom.js";
import { download } from "../shared/download.js";
import { draw, drawLayer } from "./board/board.js";
import { leaveDice } from "./board/dice.js";
import { hideNote } from "./board/inspect.js";
import { pace, project, skip } from "./board/playback.js";
import { offerCarriedOver } from "./carried_over.js";
import { listen } from "./connection.js";
import { link, path, seats, table, tokens } from "./current_table.js";
import { ruleLink, syncLog } from "./log.js";
import { closeDialogs, showPreferences, welcome } from "./menu.js";
import * as prompt from "./prompt.js";
import { closeQuestion, showQuestion } from "./question.js";
import { replay } from "./replay.js";
import { showReview } from "./review.js";

const root = byId("table");
/** Statuses after which it is worth asking again. */
const PASSING = [0, 429, 502, 503, 504];

/** The server's last word, and what of it is on show. */
let screen = null;
let shownAs = "";
/** How many of the viewer's log lines have been shown; null skips to the present. */
let after = link.has("start") ? 0 : null;
/** Who last uncovered the screen, and in which turn. */
let holder = {};
/** Whether the player has been told that the connection is down. */
let lost = false;

/** Work on the screen is done one piece at a time. `data-idle` tells when there is none. */
let queue = Promise.resolve();
let queued = 0;
let syncQueued = false;

function inTurn(work) {
  queued++;
  delete root.dataset.idle;
  queue = queue
    .then(work)
    .catch((error) => lost || toast(error.message))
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
      screen = await json(`${path}/screen`, { tokens, query: { after: from, viewer: screen?.view.seat, ...holder } });
      syncLog(screen.log);
      if (screen.frames.length) setBusy();
      await project(screen.frames, (text) => prompt.showTelling(text, () => skip()));
      after = screen.after + screen.frames.length;
    } while (screen.more);
  } catch (error) {
    if (PASSING.includes(error.status) && !lost) setTimeout(syncSoon, 2000);
    throw error;
  } finally {
    skip(false);
  }
  present();
}

function setBusy() {
  closeQuestion();
  hideNote();
  root.classList.add("busy");
  shownAs = "";
}

function present() {
  const { view, cover, now, hands, undo, stuck, ended, hints } = screen;
  const { question, names, result, roll } = view;
  draw(now, pace());
  drawLayer("hands", hands);
  root.classList.remove("busy");
  byId("undo").ariaDisabled = String(undo === null);
  leaveDice([...screen.log, ...screen.frames.map(({ line }) => line)]);
  showCompany();
  const state = JSON.stringify([view, cover, stuck, ended, hints]);
  if (state === shownAs) return;
  shownAs = state;
  closeQuestion();
  showPreferences(screen.preferences, prefer);
  if (question && !cover) holder = { holder: question.seat };

  if (result) prompt.showResult(result, { rematch, review });
  else if (ended) prompt.showPrompt({ words: "This game was ended after a crash." });
  else if (question) showQuestion(question, names[question.seat], actionsFor(question));
  else if (roll && seats.length) prompt.showRoll(roll, ruleLink(roll.rule, "Rule"), (dice) => enterRoll(roll, dice));
  else if (cover?.passTo != null) prompt.showHandOver(names[cover.passTo], () => uncover(cover.passTo));
  else if (cover?.anyone) prompt.showAnyone(seats.map((seat) => [seat, names[seat]]), lastLine(), respond);
  else prompt.showWaiting(names[view.waiting?.seat], stuck);
  if (result && seats.length) offerCarriedOver(path, table.game);
}

function showCompany() {
  const { view, cover, ended, secondsLeft } = screen;
  const shared = room?.shared ?? table.shared;
  const asked = view.question || cover?.anyone || cover?.passTo != null;
  showWaitingFor(view.waiting?.seat ?? null);
  showTurn(Boolean(asked) && !ended, shared);
  showClock(secondsLeft);
  if (shared) followStory(view.seat, after);
}

const lastLine = () => byId("log").lastElementChild?.firstElementChild.textContent ?? "";

/** Sends a move, then shows what came of it. A second click on the same prompt does nothing. */
function act(route, body, as = tokens, then = () => {}) {
  if (root.classList.contains("busy")) return;
  setBusy();
  withdrawRecap();
  inTurn(async () => {
    await request(path + route, { body, tokens: as }).then(then, (error) => error.status === 409 || toast(error.message, lost));
    await sync().catch((error) => {
      if (screen.now) present();
      throw error;
    });
  });
}

const actionsFor = ({ id, seat }) => ({
  answer: (choice) => act("/answers", { question: id, choice }, [table.tokens[seat]]),
  prefer: (key, on) => prefer(seat, key, on),
  hint: !screen.hints ? undefined : () => json(`${path}/hint`, { tokens: [table.tokens[seat]] }),
});

function prefer(seat, id, on) {
  inTurn(() => request(`${path}/preferences`, { body: { id, on }, tokens: [table.tokens[seat]] }));
  syncSoon();
}

const enterRoll = (roll, dice) => act("/rolls", { roll: roll.id, dice });

function uncover(seat) {
  holder = { holder: seat, turn: screen.view.turn };
  syncSoon();
}

function respond(seat) {
  const turn = screen.view.turn;
  const handOver = async (reply) => {
    if ((await reply.json()).responds) holder = { holder: seat, turn };
    else if (seat !== null) toast(`${screen.view.names[seat]} has no response to this.`);
  };
  act("/responses", { moment: screen.cover.moment, seat }, tokens, handOver);
}

function newTable(route, body, fromTheStart) {
  json(path + route, { body, tokens }).then((made) => goTo(made, fromTheStart), (error) => toast(error.message));
}

function rematch(rotate) {
  if (room?.rematch) return goTo({ id: room.rematch });
  if (room?.shared && !tokens.length) return toast("Only the players can start a rematch.");
  newTable("/rematch", { rotate }, true);
}

const review = () => showReview(json(`${path}/review`), screen.view.names, openReplay);

function openReplay(checkpoint = 1) {
  closeDialogs();
  if (!byId("replay").hidden) return;
  skip(root.classList.contains("busy"));
  inTurn(async () => {
    setBusy();
    const get = (route, query) => json(path + route, { tokens, query: { viewer: screen.view.seat, ...query } });
    const branch = (checkpoint) => newTable("/branches", { checkpoint }, false);
    await replay(get, screen.whole ? branch : null, checkpoint).catch((error) => toast(error.message));
    after = null;
    await sync();
  });
}

byId("undo").onclick = () => {
  if (screen?.undo != null) return act("/undo", {}, [table.tokens[screen.undo]]);
  toast("Undo stops at a roll, a reveal or another player's move. To go further back, use Replay and play on from there.");
};
byId("replay-open").onclick = byId("menu-replay").onclick = () => openReplay();
byId("restart").onclick = () => rematch(false);
byId("download").onclick = () => {
  closeDialogs();
  request(`${path}/record`, { tokens }).then(download, (error) => toast(error.message));
};
document.addEventListener("keydown", (event) => {
  if (event.key === "Escape" && root.classList.contains("busy") && !event.target.closest("dialog")) skip();
});

const welcomed = arriving ? Promise.resolve() : welcome(table.game);
inTurn(async () => {
  if (after === 0) {
    draw((await json(`${path}/checkpoints/0`, { tokens })).now);
    await welcomed;
    if (table.shared) await inviteIfNeeded();
  }
  await sync();
});

async function inviteIfNeeded() {
  if ((await json(`${path}/room`)).seats.some(({ player }) => player === "free")) openLinks("invitation");
}

let heard = "";
listen({
  heard(latest) {
    showRoom(latest);
    const game = JSON.stringify(["view", "window_seconds", "hints", "crashed", "ended"].map((key) => latest[key]));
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
