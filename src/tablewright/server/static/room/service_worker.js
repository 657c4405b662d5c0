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

worker.addEventListener("push", (event) => {
  /** @type {{title: string, body: string, page: string}} */
  const { title, body, page } = event.data?.json() ?? { title: "Tablewright", body: "", page: "" };
  const path = new URL(`../../${page}`, worker.location.href).pathname;
  // The open page's own notification has the same tag, so the two never stand side by side.
  const options = { body, tag: path, renotify: true, icon: "../shared/icon-192.png", data: path };
  event.waitUntil(worker.registration.showNotification(title, options));
});
