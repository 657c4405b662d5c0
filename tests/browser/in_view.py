"""What must be wholly in view, and under nothing, whenever the table waits for a player."""

FAULTS = """async () => {
  await document.fonts.ready;
  await new Promise((next) => requestAnimationFrame(() => requestAnimationFrame(next)));
  const faults = [];
  const all = (selector) => [...document.querySelectorAll(selector)];
  const drawn = (node) => node.getClientRects().length > 0;
  const shown = (node) => drawn(node) && getComputedStyle(node).opacity !== "0";
  const words = (node) => (node.dataset.name ?? node.textContent).trim().replace(/\\s+/g, " ").slice(0, 40);
  const seen = (node) => {
    const { left, top, right, bottom } = node.getBoundingClientRect();
    const [x, y] = [(left + right) / 2, (top + bottom) / 2];
    const points = [[x, top + 2], [x, bottom - 2], [left + 2, y], [right - 2, y]];
    return drawn(node) && points.every((point) => node.contains(document.elementFromPoint(...point)));
  };
  const need = (what, nodes, least = 0) => {
    if (nodes.length < least) faults.push(`no ${what}`);
    for (const node of nodes) if (!seen(node)) faults.push(`${what} out of view: ${words(node)}`);
  };

  const page = document.documentElement;
  if (page.scrollHeight > innerHeight || page.scrollWidth > innerWidth) faults.push("the page scrolls");
  need("prompt", all("#prompt h2"), 1);
  need("status", all("#status"), 1);
  need("figures", all("#seats .figures"), 1);
  need("news", all("#news .latest"), all("#log p:not(.detail)").length && !all("#now .prose").length ? 1 : 0);
  need("chain", all("#now .card, #now .panel header, #now .stats")); // A long page of story may scroll.
  need("card", all('#table:not(:has([data-state="over"])) #held .card'));
  need("card", all("#seats .card[data-choices]"));
  const buttons = all("#buttons > :is(button, a)");
  need("choice", buttons.filter((node, at) => drawn(node) || (at < 6 && !node.matches(".on-board"))));
  need("footer", all("#footer > *").filter(drawn));
  const sign = all("#footer button").some((node) => drawn(node) && /^All /.test(node.textContent));
  if (!buttons.every(drawn) && !sign) faults.push("no sign of more choices");

  const board = document.querySelector("#board").getBoundingClientRect();
  const loud = all(".target:not(.dim, .quiet) .reach"); // Beside these, a wide area may run on past the camera.
  for (const target of loud.length ? loud : all(".target:not(.dim) .reach")) {
    const { left, top, width, height } = target.getBoundingClientRect();
    const [x, y] = [left + width / 2, top + height / 2];
    const inside = x > board.left && x < board.right && y > board.top && y < board.bottom;
    const clear = inside && document.elementFromPoint(x, y).closest(".target");
    if (!clear) faults.push(`target out of view: ${words(target.parentNode)}`);
  }
  if (board.height && board.height < 100) faults.push(`the board is ${Math.round(board.height)} px high`);

  for (const node of all("#status, #seats bdi, #table .card strong, #table .choice").filter(shown)) {
    const clipped = node.scrollWidth > node.clientWidth + 1 || node.scrollHeight > node.clientHeight + 1;
    if (clipped || node.style.overflowWrap) faults.push(`clipped or broken: ${words(node)}`);
  }
  return faults;
}"""
