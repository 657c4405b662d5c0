// Saying that it is your turn: in the tab's title, with a sound, and with a notification. And the window's clock.
import { ROOT } from "../shared/api.js";
import { byId, memory, toast } from "../shared/dom.js";
import { playSound } from "../table/sounds.js";

const title = document.title;
const notify = byId("alert-notify", HTMLInputElement);
const canNotify = isSecureContext && "Notification" in window;

/** @type {boolean | null} */
let yours = null;
let ticking = 0;

/**
 * @param {boolean} now Whether the table is waiting for this screen.
 * @param {boolean} shared
 */
export function showTurn(now, shared) {
  document.title = now && shared ? `● Your turn · ${title}` : title;
  if (now && yours === false) {
    playSound("turn");
    if (shared && notify.checked && !document.hasFocus()) notification();
  }
  yours = now;
}

/** @param {number | null} seconds Until the open question passes by itself. */
export function showClock(seconds) {
  const ends = performance.now() + 1000 * (seconds ?? 0);
  const tick = () => {
    const left = Math.max(0, Math.ceil((ends - performance.now()) / 1000));
    const words = left > 7200 ? `${Math.round(left / 3600)} hours` : left > 120 ? `${Math.round(left / 60)} minutes` : `${left} s`;
    byId("clock").textContent = seconds === null ? "" : `This passes by itself in ${words}.`;
  };
  clearInterval(ticking);
  if (seconds !== null) ticking = setInterval(tick, 500);
  tick();
}

/** It never quotes the question, which could give a card away on a locked screen. */
async function notification() {
  const options = { body: title, tag: location.pathname, renotify: true, icon: `${ROOT}/static/shared/die.svg`, data: location.pathname };
  try {
    new Notification("Your turn", options).onclick = () => focus();
  } catch {
    (await worker)?.showNotification("Your turn", options); // Phones allow only this way.
  }
}

const register = () => navigator.serviceWorker?.register(`${ROOT}/static/room/service_worker.js`).catch(() => null);

notify.disabled = !canNotify;
notify.checked = canNotify && Notification.permission === "granted" && memory.get("notify") === "on";
byId("alert-withheld").hidden = canNotify;
let worker = notify.checked ? register() : null;
notify.onchange = async () => {
  if (notify.checked && (await Notification.requestPermission()) !== "granted") {
    notify.checked = false;
    toast("The browser is blocking notifications from this site.");
  }
  memory.set("notify", notify.checked ? "on" : "off");
  if (notify.checked) worker = register();
};
