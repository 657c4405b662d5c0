// A service worker, which phones need in order to show a notification. Tapping one goes back to its table.
addEventListener("notificationclick", (event) => {
  const { data: table } = event.notification;
  event.notification.close();
  const goBack = (pages) => pages.find(({ url }) => new URL(url).pathname === table)?.focus() ?? clients.openWindow(table);
  event.waitUntil(clients.matchAll({ type: "window", includeUncontrolled: true }).then(goBack));
});
