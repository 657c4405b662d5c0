// The end of a game, and what it has left in this browser's roster for the next one, such as a party.
import { ROOT, request } from "../shared/api.js";
import { byId, el, payoffText, toastError } from "../shared/dom.js";
import { downloadValue } from "../shared/download.js";
import { get, path, table, tokens } from "./current_table.js";
import { action, showPrompt } from "./prompt.js";
import { offerUpgrades } from "./upgrades.js";

/** @import { Result, Room, Standing } from "../shared/api_types.js" */

/** @param {Standing} standing */
function noteOn({ option, value, entry, outcome, latest, next_table }) {
  if (!entry) return outcome === "no-room" ? `Your roster had no room for this ${option}.` : `This ${option} is not in your roster.`;
  if (next_table) return `“${entry.name}” has set out again.`;
  if (value === null) return `“${entry.name}” stays in your roster as it was.`;
  if (!latest) return `“${entry.name}” has played since, and sets out as it is now.`;
  if (outcome === "forked") return `Your ${option} changed during this game, so this one is kept beside it as “${entry.name}”.`;
  return `“${entry.name}” is in your roster.`;
}

/** @param {Room} room The wins in this game and those of which it is a rematch. */
function scoreLine({ seats }) {
  const score = seats.map(({ name, wins }) => `${name} ${wins}`).join(", ");
  return seats.some(({ wins }) => wins) && el("p", { id: "score", class: "kept" }, `Games won: ${score}.`);
}

/**
 * @param {number[]} payoffs
 * @param {string[]} names
 */
function payoffList(payoffs, names) {
  const signed = Math.min(...payoffs) < 0;
  const items = payoffs.map((payoff, seat) => el("li", {}, el("bdi", {}, names[seat]), " ", el("b", {}, payoffText(payoff, signed))));
  return el("ul", { id: "payoffs", "aria-label": "Payoffs" }, ...items);
}

/**
 * @param {Result} result
 * @param {string[]} names
 * @param {{rematch: (rotate: boolean) => void, review: () => void}} actions
 */
export async function showEnding({ headline, text, payoffs }, names, { rematch, review }) {
  async function show() {
    const standings = tokens.length ? await get("roster").catch((error) => (toastError(error), [])) : [];
    const carried = standings.filter(({ value }) => value !== null);
    const away = carried.find(({ next_table }) => next_table);
    const picks = standings.flatMap(({ option, entry }) => (entry ? [[`roster:${option}`, entry.id]] : []));
    const room = await get("room").catch(() => null);
    const watching = !tokens.length;
    showPrompt({
      state: "over",
      words: headline,
      more: [
        el("p", {}, text),
        payoffs && payoffList(payoffs, names),
        room?.shared && scoreLine(room),
        ...standings.map((each) => el("p", { class: "kept" }, noteOn(each))),
      ],
      buttons: [
        away
          ? el("a", { class: "button primary", href: `${ROOT}/tables/${away.next_table}` }, "Go to its game")
          : !watching && action(carried.length ? "Set out again" : "Play again", () => rematch(false), "primary"),
        ...carried.map(tending),
      ],
      footer: [
        table.tokens.length > 1 && !away && !watching && el("button", { class: "link change-seats", onclick: () => rematch(true) }, "Change seats"),
        picks.length > 0 && el("a", { href: `${ROOT}/games/${table.game}#${new URLSearchParams(picks)}` }, "Set up"),
        action("Review", review, "link"),
        ...carried.map(fileOf),
        el("a", { href: `${ROOT}/` }, "Other games"),
      ],
    });
    return standings;
  }

  /** @param {Standing} standing */
  function tending(standing) {
    const keep = () => request(`${path}/roster/${standing.option}`, { method: "POST" }).then(show, toastError);
    if (!standing.entry) return action(`Keep this ${standing.option}`, keep);
    return standing.upgrades.length > 0 && action(standing.spend, () => offerUpgrades(standing, show));
  }

  onpageshow = ({ persisted }) => persisted && show(); // Back, from the next game.
  await show();
  byId("announcer").textContent = text;
}

/** @param {Standing} standing The file has whatever has been bought since the game. */
function fileOf({ option, file, value, entry, latest }) {
  const save = () => downloadValue(table.game, option, latest && entry ? entry.value : value).catch(toastError);
  return file && action(`Download the ${option}`, save, "link");
}
