// This browser's Web Push subscription.

const WORKER = new URL("service_worker.js", import.meta.url);

/** Why this browser cannot be sent a push, or "" if nothing is known against it. */
export function obstacle() {
  if (!isSecureContext) return "Browsers allow this only over HTTPS, and this server is on plain HTTP.";
  if (!("serviceWorker" in navigator && "PushManager" in window && "Notification" in window)) {
    const onIos = "standalone" in navigator && navigator.maxTouchPoints > 0;
    return onIos
      ? "On an iPhone or iPad, choose Share, then Add to Home Screen, and play from there. It needs iOS 16.4."
      : "This browser cannot. Private windows and the browsers inside chat apps often cannot.";
  }
  return Notification.permission === "denied" ? "The browser's settings block notifications from this site." : "";
}

async function current() {
  return obstacle() ? null : (await navigator.serviceWorker.getRegistration(WORKER))?.pushManager.getSubscription();
}

/** The id by which the server would list this browser's subscription, if it has one. */
export async function subscriptionId() {
  const subscription = await current().catch(() => null);
  if (!subscription) return null;
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(subscription.endpoint));
  return Array.from(new Uint8Array(digest, 0, 16), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * Must be called straight from a tap, or Safari will not ask for permission.
 * @param {string} serverKey
 */
export async function subscribe(serverKey) {
  if ((await Notification.requestPermission()) !== "granted") throw new Error("The browser did not allow notifications.");
  try {
    const registration = await navigator.serviceWorker.register(WORKER);
    await activated(registration);
    await unsubscribe(); // An old one may have lapsed, or be for another key.
    const subscription = await registration.pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: serverKey });
    const { endpoint, keys } = subscription.toJSON();
    return { endpoint, p256dh: keys?.p256dh, auth: keys?.auth };
  } catch {
    throw new Error("This browser could not subscribe. Its push service may be switched off, as in a private window.");
  }
}

export const unsubscribe = async () => (await current())?.unsubscribe();

/**
 * `serviceWorker.ready` would never come, since the worker controls no page.
 * @param {ServiceWorkerRegistration} registration
 */
async function activated(registration) {
  const worker = registration.installing ?? registration.waiting;
  while (worker && !registration.active && worker.state !== "redundant") {
    await new Promise((changed) => worker.addEventListener("statechange", changed, { once: true }));
  }
}
