// How many seats there are, and which bot takes each.
import { asList } from "../form/draft.js";
import { byId, el } from "../shared/dom.js";

/** @import { LabGame, Values } from "../shared/api_types.js" */

/** @param {LabGame} game */
export const botMenu = (game) => el("select", {}, ...game.bots.map(({ name, title }) => el("option", { value: name }, title)));

/**
 * @param {LabGame} game
 * @param {() => void} recounted
 */
export function botSeats(game, recounted) {
  const number = byId("seat-count", HTMLSelectElement);
  const menus = game.roles.map(() => botMenu(game));
  const rows = menus.map((menu, seat) => el("label", { class: "option" }, el("strong", {}, game.roles[seat]), menu));
  const count = () => Number(number.value);
  const players = () => menus.slice(0, count()).map(({ value }) => value);
  const show = () => rows.forEach((row, seat) => (row.hidden = seat >= count()));

  number.append(...game.seats.map((seats) => el("option", {}, String(seats))));
  number.disabled = game.seats.length === 1;
  number.oninput = () => (show(), recounted());
  byId("bots").append(...rows);

  return {
    count,
    players,
    save: () => ({ bots: players() }),
    /** @param {Values} draft */
    restore(draft) {
      const saved = asList(draft.bots);
      number.value = String(game.seats.includes(saved.length) ? saved.length : game.usual);
      menus.forEach((menu, seat) => (menu.value = game.bots.find(({ name }) => name === saved[seat])?.name ?? game.quick_bot));
      show();
    },
  };
}
