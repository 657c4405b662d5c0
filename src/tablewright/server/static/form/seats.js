// Who sits where, and how the people at this screen keep their cards from each other.
import { byId, el } from "../shared/dom.js";
import { asList, asObject } from "./draft.js";

/** @import { Game, Values } from "../shared/api_types.js" */

/** @typedef {{title: HTMLElement, select: HTMLSelectElement, name: HTMLInputElement, remove: HTMLElement}} SeatRow */

const PEOPLE = { human: "Person", friend: "A friend online" };

/**
 * @param {Game} game
 * @param {() => void} recounted Is called when a seat comes or goes.
 */
export function seating(game, recounted) {
  const [fewest, most] = [Math.min(...game.seats), Math.max(...game.seats)];
  const players = new Map([...Object.entries(PEOPLE), ...game.bots.map(({ name, title }) => /** @type {const} */ ([name, `Bot: ${title}`]))]);
  const hands = [...byId("hands").querySelectorAll("input")];
  const usualHands = hands.find((radio) => radio.defaultChecked)?.value ?? "";
  const chosenHands = () => hands.find((radio) => radio.checked)?.value ?? usualHands;
  /** @type {SeatRow[]} */
  let rows = [];

  /**
   * @param {string} player
   * @param {string} typed
   */
  function add(player, typed) {
    const select = el("select", { onchange: show }, ...[...players].map(([value, title]) => el("option", { value }, title)));
    const name = el("input", { type: "text", placeholder: "Name (optional)" });
    const remove = el("button", { type: "button", class: "quiet" }, "✕");
    const row = { title: el("strong"), select, name, remove };
    const node = el("div", { class: "seat" }, row.title, select, name, remove);
    [select.value, name.value] = [player, typed];
    remove.onclick = () => {
      rows = rows.filter((other) => other !== row);
      node.remove();
      show();
      recounted();
      byId("add").focus();
    };
    rows.push(row);
    byId("seats").append(node);
  }

  const sharing = () => game.secrets && rows.filter(({ select }) => select.value === "human").length > 1;

  function show() {
    rows.forEach(({ title, select, name, remove }, seat) => {
      title.textContent = game.roles[seat];
      select.setAttribute("aria-label", `Who plays ${game.roles[seat]}`);
      name.setAttribute("aria-label", `Name of ${game.roles[seat]}`);
      remove.setAttribute("aria-label", `Remove ${game.roles[seat]}`);
      remove.hidden = rows.length <= fewest;
    });
    byId("add").hidden = rows.length >= most;
    byId("hands").hidden = !sharing();
  }

  byId("add").onclick = () => {
    add(game.usual_bot, "");
    show();
    recounted();
    rows.at(-1)?.select.focus();
  };

  return {
    count: () => rows.length,

    /** Whether anyone is to arrive by the invitation. */
    hasFriends: () => rows.some(({ select }) => select.value === "friend") || (sharing() && chosenHands() === "phones"),

    /** The part of a new table's settings that the seats decide. */
    settings() {
      const way = sharing() ? chosenHands() : "covered";
      return {
        players: rows.map(({ select }) => (way === "phones" && select.value === "human" ? "friend" : select.value)),
        names: rows.map(({ name }) => name.value),
        covered: way !== "open", // Two people may end up sharing a phone.
      };
    },

    save: () => ({
      seats: rows.map(({ select, name }) => ({ player: select.value, name: name.value })),
      hands: { chosen: chosenHands(), usual: usualHands },
    }),

    /** @param {Values} draft */
    restore(draft) {
      const saved = asList(draft.seats).map(asObject);
      rows = [];
      byId("seats").replaceChildren();
      for (let seat = 0; seat < (game.seats.includes(saved.length) ? saved.length : game.usual); seat++) {
        const { player, name } = saved[seat] ?? {};
        const usual = seat ? game.usual_bot : "human";
        add(typeof player === "string" && players.has(player) ? player : usual, typeof name === "string" ? name : "");
      }
      // What was chosen while phones could reach the server is no guide when they cannot, nor the reverse.
      const { chosen, usual } = asObject(draft.hands);
      const way = usual === usualHands && hands.some(({ value }) => value === chosen) ? chosen : usualHands;
      for (const radio of hands) radio.checked = radio.value === way;
      show();
    },
  };
}
