// On a phone the drawer, the chat and the review fill much of the screen, so Back closes them. With all shut, it leaves the page.

const OPEN = "drawer"; // The state of their entry in the browser's history.

export const closeOnBack = () => history.state === OPEN || history.pushState(OPEN, "");

addEventListener("popstate", () => {
  if (location.hash || history.state === OPEN) return;
  const open = [...document.querySelectorAll("dialog")].filter((dialog) => dialog.open);
  if (!open.length) history.back();
  for (const dialog of open) dialog.close();
});
