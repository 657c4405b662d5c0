// A service worker, which phones need in order to show a notification. Tapping one goes back to its table.
// It controls no page, so it does not matter that its scope is only this folder.
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

worker.addEventListener("notificationclick", (event) => {
  /** @type {string} */
  const table = event.notification.data;
  event.notification.close();
  /** @param {readonly WindowClient[]} pages */
  const goBack = (pages) => pages.find(({ url }) => new URL(url).pathname === table)?.focus() ?? worker.clients.openWindow(table);
  event.waitUntil(worker.clients.matchAll({ type: "window", includeUncontrolled: true }).then(goBack));
});
