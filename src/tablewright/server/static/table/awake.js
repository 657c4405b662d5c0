// Keeps the screen on during live play, when a player may wait for minutes without touching it.

const LONGEST_WAIT = 5 * 60_000; // Ms without a move, after which the screen may sleep.

/** @type {Promise<WakeLockSentinel | null> | null} */
let lock = null;
let timer = 0;

/** @param {boolean} on Each call starts the wait again. Browsers allow it only over HTTPS, and may refuse. */
export function keepAwake(on) {
  clearTimeout(timer);
  if (on && !document.hidden) {
    lock ??= navigator.wakeLock?.request("screen").catch(() => null);
    timer = setTimeout(() => keepAwake(false), LONGEST_WAIT);
  } else {
    lock?.then((held) => held?.release());
    lock = null;
  }
}

document.addEventListener("visibilitychange", () => document.hidden && keepAwake(false));
