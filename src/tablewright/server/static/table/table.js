// A table: keeps the screen in step with the server, and sends what the players do.
import { showClock, showTurn } from "../room/alerts.js";
import { showPointing } from "../room/pointing.js";
import { followStory, withdrawRecap } from "../room/recap.js";
import { room, showAwaited, showRoom } from "../room/room.js";
import { unseated } from "../seats/seat_actions.js";
import { json, request, statusOf } from "../shared/api.js";
import { byId, closeDialogs, closest, messageOf, toast, toastError } from "../shared/dom.js";
import { guardTaps, inTurn } from "./activity.js";
import { keepAwake } from "./awake.js";
import { draw, drawLayer } from "./board/board.js";
import { showTargets } from "./board/camera.js";
import { isFelt } from "./board/felt.js";
import { hideNote } from "./board/inspect.js";
import { pace, project, skip } from "./board/playback.js";
import { listen } from "./connection.js";
import { branch, downloadGame, rematch } from "./copies.js";
import { showCovered, showLooking } from "./covers.js";
import { get, link, path, seats, table, tell, tokens } from "./current_table.js";
import { showPreferences } from "./drawer.js";
import { showEnding } from "./ending.js";
import { fit, holdBoard } from "./layout.js";
import { refreshNews, syncLog } from "./log.js";
import { isOrder, withOrders } from "./orders.js";
import { awaitedIn, awaitedNames, markPicked, showPicked, showThinking } from "./picks.js";
import { action, showPrompt, showTelling, showWaiting } from "./prompt.js";
import { closeQuestion, showQuestion } from "./question.js";
import { showRoll } from "./real_dice.js";
import { offerWayBack, replay } from "./replay.js";
import { showReview } from "./review.js";
import { fetchScreen } from "./screens.js";

/** @import { Checkpoint, Choice, Cover, Holder, Question, Screen } from "../shared/api_types.js" */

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
 * Whose hand is on show, where several share the screen.
 * @type {Holder | null}
 */
let holder = null;
/**
 * Who has asked for the screen, should the next thing after so many lines be their own question.
 * @type {{seat: number, lines: number} | null}
 */
let expected = null;
/** Whether the player has been told that the connection is down. */
let lost = false;
/**
 * The digest that a queued sync is after: empty for whatever there is, and null with none queued.
 * @type {string | null}
 */
let awaited = null;
let clockHeld = false;
/** Whether the latest change took something back, which is not animated as if it had happened. */
let undone = false;
/** Whether a move has yet to reach the server, so that whatever it says is out of date. */
let unsent = false;
/** The stretch that the bot is playing for this screen. */
let delegated = "";
/** When the prompt appeared, or the player came back to it. The lab reads how long people think. */
let promptedAt = performance.now();

/** @param {() => Promise<unknown>} work */
const queue = (work) => inTurn(() => work().catch((error) => lost || toastError(error)));

/** @param {string} digest If the screen has these views by then, as it does after its own move, nothing is fetched. */
function syncSoon(digest = "") {
  const queued = awaited !== null;
  awaited = awaited === "" ? "" : digest;
  if (queued) return;
  queue(async () => {
    const shown = awaited === screen?.digest && !clockHeld;
    awaited = null;
    if (!shown) await sync();
  });
}

async function sync() {
  try {
    do {
      const held = { holder: holder?.seat, turn: holder?.turn, moment: holder?.moment };
      screen = await fetchScreen({ after: pace() ? after : null, viewer: screen?.view.seat, ...held });
      if (screen.cover && screen.view.seat === null) holder = null;
      syncLog(screen.log, screen.view.seat, screen.answered);
      if (screen.frames.length) setBusy();
      if (screen.frames.length) showThinking([]);
      if (screen.frames.length && screen.secondsLeft !== null) holdClock();
      await project(screen.frames, showMoves);
      after = screen.after + screen.frames.length;
    } while (screen.more);
  } catch (error) {
    if (PASSING.includes(statusOf(error)) && !lost && !room?.set_aside) setTimeout(syncSoon, 2000);
    throw error;
  } finally {
    skip(false);
  }
  if (clockHeld) await startClock(screen);
  await present(screen);
}

/** The time to respond should not run while the moves before the question are still being shown. */
function holdClock() {
  clockHeld = true;
  tell("showing", { moves: true }, () => {});
}

/** @param {Screen} latest */
async function startClock(latest) {
  clockHeld = false;
  if (latest.secondsLeft === null || !(await tell("showing", { moves: false }, () => {}))) return;
  latest.secondsLeft = room?.window_seconds ?? latest.secondsLeft;
}

function setBusy() {
  if (!root.classList.contains("busy")) holdBoard(true);
  closeQuestion();
  hideNote();
  showTargets([]);
  root.classList.add("busy");
  shownAs = "";
}

/**
 * Shows the table as it stands, unless frames are still to come.
 * @param {Screen} latest
 */
async function present(latest) {
  const { view, cover, now, hands, undo, undoRoll, stuck, ended, hints } = latest;
  if (!now || unsent) return;
  draw(now, undone ? 0 : pace());
  undone = false;
  drawLayer("hands", hands);
  markPicked(view.picked);
  refreshNews();
  root.classList.remove("busy");
  byId("undo").ariaDisabled = String(undo === null && !undoRoll);
  [byId("undo").hidden, byId("download").hidden] = [!seats.length, !latest.whole];
  showCompany(latest);
  showPreferences(latest.preferences, prefer);
  const waiting = !(view.result || view.question || view.roll || cover?.call || cover?.passTo != null);
  // Another seat's pick must not disturb whoever is choosing here.
  const state = JSON.stringify([{ ...view, waiting: waiting && view.waiting }, latest.rolls, cover, stuck, ended, hints, latest.orders]);
  if (state === shownAs) return;
  [shownAs, promptedAt] = [state, performance.now()];
  closeQuestion();
  if (!waiting) holdBoard(false);
  if (view.question && !cover) holder = { seat: view.question.seat, turn: -1, moment: "" }; // It lifts no cover that comes later.

  const { question, names, picked, result, roll, seat } = view;
  if (result) await showEnding(result, names, { rematch, review: () => review(names) });
  else if (ended) showPrompt({ state: "waiting", words: "This game was ended after a crash." });
  else if (question) ask(question, latest);
  else if (picked && seat !== null && !stuck) {
    showPicked(picked, view, { who: seats.length > 1 ? names[seat] : undefined, change: () => withdraw(seat), cover: cover ? coverUp : undefined });
  } else if (cover && seat !== null && holder?.moment === cover.moment) showLooking(names[seat], coverUp);
  else if (roll && latest.rolls) showRoll(roll, (dice) => act("rolls", { roll: roll.id, dice }), undoRoll ? takeBackRoll : null);
  else if (cover && seat === null) askTheRoom(cover, latest, waiting);
  else showWaiting(awaitedNames(view), stuck, [cover && coverButton()]);
}

/** @param {Screen} latest */
function showCompany({ view, cover, ended, secondsLeft, rolls, after: before, frames }) {
  const shared = room?.shared ?? table.shared;
  keepAwake(shared && !view.result && !ended);
  showTurn(Boolean(view.question || rolls || cover?.call || cover?.passTo != null) && !ended, shared);
  showClock(secondsLeft);
  showAwaited(view.question ? [] : awaitedIn(view));
  showThinking(view.waiting?.seats ?? []);
  if (shared) followStory(view.seat, before + frames.length);
}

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
  guardTaps();
  [undone, unsent] = [route.endsWith("undo"), true];
  withdrawRecap();
  const headers = { Prefer: "return=minimal", "Tablewright-Shown": String(Math.round(performance.now() - promptedAt)) };
  queue(async () => {
    const sent = request(`${path}/${route}`, { body, tokens: as, headers });
    await sent.then(then, (error) => statusOf(error) === 409 || toast(messageOf(error), lost));
    unsent = false;
    await sync().catch(async (error) => {
      if (screen) await present(screen);
      throw error;
    });
  });
}

/**
 * @param {Question} question
 * @param {Screen} latest
 */
function ask(question, { view, cover, tips, hints, orders, preferences }) {
  const { id, seat } = question;
  if (question.shortcuts.some((shortcut) => shortcut.id === delegated)) return delegate(seat, delegated);
  delegated = "";
  const own = [table.tokens[seat]];
  const ordering = preferences.find((each) => each.seat === seat)?.preferences.find((each) => each.id === "orders");
  const switchMode = ordering && action(ordering.on ? "Step by step" : "Whole orders", () => prefer(seat, "orders", !ordering.on), "link");
  /** @param {Choice} choice */
  const answer = (choice) => {
    if (cover) respond(cover, seat, choice.id);
    else if (isOrder(choice)) act("orders", { question: id, order: choice.id }, own);
    else act("answers", { question: id, choice: choice.id }, own);
  };
  showQuestion({
    question: cover && question.window ? { ...question, shortcuts: [] } : withOrders(question, orders ?? []), // Covers skip no window.
    who: seats.length > 1 ? view.names[seat] : undefined,
    tips,
    footer: [cover && coverButton(), switchMode],
    answer,
    prefer: (key, on) => (key.startsWith("bot:") ? delegate(seat, key) : prefer(seat, key, on)),
    hint: hints ? () => json(`${path}/hint`, { tokens: own }) : undefined,
  });
}

/**
 * @param {number} seat
 * @param {string} id
 * @param {boolean} on
 */
function prefer(seat, id, on) {
  queue(() => request(`${path}/preferences`, { body: { id, on }, tokens: [table.tokens[seat]] }));
  syncSoon();
}

/**
 * Leaves a stretch of play to the bot. It is asked for a turn at a time, so that the player can stop it.
 * @param {number} seat
 * @param {string} stretch
 */
function delegate(seat, stretch) {
  delegated = stretch;
  act("preferences", { id: `turn:${stretch}`, on: true }, [table.tokens[seat]]);
  showMoves();
}

function showMoves() {
  const stop = () => ((delegated = ""), showTelling(skip));
  showTelling(skip, delegated ? stop : undefined);
}

/** @param {number} seat Its pick is taken back, unless the last of the others has just come in. */
const withdraw = (seat) => act("undo", { question: screen?.view.picked?.question }, [table.tokens[seat]]);

const takeBackRoll = () => act("rolls/undo", {});

/**
 * @param {Cover} cover
 * @param {Screen} latest
 * @param {boolean} waiting Whether a bot or someone elsewhere is being asked.
 */
function askTheRoom(cover, { view, stuck, after: before, frames }, waiting) {
  const [lines, next] = [before + frames.length, expected];
  if (!waiting) expected = null;
  if (next?.seat === cover.passTo && next.lines === lines) return respond(cover, next.seat);
  /** @param {number | null} seat */
  const nobodyResponds = (seat) => {
    expected = seat === null ? null : { seat, lines };
    respond(cover, null);
  };
  showCovered(view, cover, { uncover: (seat) => respond(cover, seat), nobodyResponds }, stuck);
}

/**
 * What is done at a covered screen: a seat takes it, or gives a choice, or with no seat nobody responds.
 * @param {Cover} cover
 * @param {number | null} seat
 * @param {string} [choice]
 */
function respond({ moment }, seat, choice) {
  act("responses", { moment, seat, choice }, tokens, async (reply) => ({ holder } = await reply.json()));
}

/** The cards go at once, without waiting for the server. */
function coverUp() {
  holder = expected = null;
  setBusy();
  drawLayer("cards", []);
  if (isFelt()) drawLayer("seats", []); // Some of the cards that lie there may be known only to the holder.
  syncLog([], null, null);
  showPrompt({ state: "waiting", words: "Hands are covered." });
  syncSoon();
}

const coverButton = () => action("Cover", coverUp, "link");
document.addEventListener("visibilitychange", () => document.hidden && screen?.cover && holder && coverUp());

/** @param {string[]} names */
const review = (names) => showReview(names, seats, openReplay);

/** The table is not drawn during a replay, but a shared one must still say that it is waiting. */
async function noticeTurn() {
  if (!room?.shared) return;
  const latest = await get("screen").catch(() => null);
  const asked = Boolean(latest?.view.question || latest?.rolls);
  byId("replay-notice").textContent = asked ? "It is your turn in the game." : "";
  showTurn(asked, true);
  fit();
}

function openReplay(start = 1) {
  closeDialogs();
  if (!byId("replay").hidden) return;
  noticeTurn();
  skip(root.classList.contains("busy"));
  queue(async () => {
    setBusy();
    await replay(screen?.view.seat ?? null, screen?.whole ? (checkpoint) => branch(checkpoint, screen) : null, start).catch(toastError);
    after = null;
    await sync();
  });
}

byId("undo").onclick = () => {
  if (screen?.undo != null) return act("undo", {}, [table.tokens[screen.undo]]);
  if (screen?.undoRoll) return takeBackRoll();
  toast("Undo stops at a roll, a reveal or another player's move. To go further back, use Replay and play on from there.");
};
byId("replay-open").onclick = () => openReplay();
byId("restart").onclick = () => (closeDialogs(), rematch(false));
byId("download").onclick = () => (closeDialogs(), downloadGame(screen));
document.addEventListener("visibilitychange", () => document.hidden || ((promptedAt = performance.now()), syncSoon()));
document.addEventListener("keydown", (event) => {
  if (event.key === "Escape" && root.classList.contains("busy") && !closest(event.target, "dialog")) skip();
});

queue(async () => {
  if (after === 0) {
    /** @type {Checkpoint} */
    const setUp = await json(`${path}/checkpoints/0`, { tokens });
    draw(setUp.now);
    fit();
  }
  await sync();
  if (link.has("run")) offerWayBack(link.get("run") ?? "", link.get("section") ?? "");
  if (link.has("replay")) openReplay();
});

let heard = { settings: "", view: "" };
listen({
  heard(latest) {
    showRoom(latest);
    showPointing(latest);
    byId("restart").hidden = latest.shared && (!tokens.length || !latest.over);
    const settings = JSON.stringify([latest.window_seconds, latest.hints, latest.crashed, latest.ended]);
    if (settings !== heard.settings || latest.view !== heard.view) {
      if (!byId("replay").hidden) noticeTurn();
      else if (latest.window_seconds && seats.length && root.classList.contains("busy")) holdClock();
      syncSoon(settings === heard.settings ? latest.view : "");
    }
    heard = { settings, view: latest.view };
  },
  connected(up) {
    if (!up || lost) toast(up ? "Connected again." : "The server cannot be reached. Your game is safe. Trying again…", !up);
    [lost, heard] = [!up, { settings: "", view: "" }];
  },
  refused: unseated,
});
if (link.has("unseated") && !seats.length) toast("Your seat is no longer on this device. You are watching.");
