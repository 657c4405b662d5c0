// The control for an option that is a file. The server reads the file at once, and its rows or its faults are shown.
import { ROOT, json } from "../shared/api.js";
import { el, messageOf } from "../shared/dom.js";
import { builder } from "./builder.js";
import { caption } from "./controls.js";
import { roster } from "./roster.js";

/** @import { Json, Preview, UploadOption, Values } from "../shared/api_types.js" */

/**
 * @param {string} label
 * @param {() => unknown} onclick
 */
const button = (label, onclick) => el("button", { type: "button", onclick }, label);

/**
 * A box that scrolls, by the keyboard too.
 * @param {string} label
 * @param {HTMLElement} content
 */
const scroller = (label, content) => el("div", { class: "scroller", role: "group", "aria-label": label, tabindex: 0 }, content);

/** @param {Preview} preview */
const tableOf = ({ headings, rows }) =>
  el(
    "table",
    {},
    headings.length > 0 && el("thead", {}, el("tr", {}, ...headings.map((heading) => el("th", { scope: "col" }, heading)))),
    el("tbody", {}, ...rows.map((row) => el("tr", {}, ...row.map((cell) => el("td", {}, cell))))),
  );

/**
 * @param {UploadOption} option
 * @param {string} game
 * @param {() => Values} allOptions
 * @param {() => void} changed
 */
export function upload(option, game, allOptions, changed) {
  const route = `/api/games/${game}/options/${option.name}`;
  const editor = option.builder && builder(option.builder, route, allOptions, changed);
  const kept = option.carried ? roster(option, game, picked, editor && editCopy) : null;
  const input = el("input", { type: "file", hidden: true, "aria-label": option.title });
  const [loaded, refused] = [el("div", { class: "file" }), el("div", { class: "file" })];
  /** @type {Json} */
  let value = null; // Unless the editor holds it.
  let fileName = "";
  let problem = "";
  let reads = 0; // A file that is still being read is dropped if something else is chosen.

  function dropFile() {
    reads++;
    problem = "";
    refused.replaceChildren();
  }

  /**
   * @param {Json} next
   * @param {string} name
   */
  function use(next, name) {
    dropFile();
    pick("");
    if (editor) return editor.set(next);
    [value, fileName] = [next, name];
    loaded.replaceChildren();
    if (next !== null) showPreview();
  }

  /** @type {(action: () => void) => () => void} */
  const andGoOn = (action) => () => {
    action();
    changed();
    choose.focus();
  };

  async function showPreview() {
    const [shown, name] = [value, fileName || "Your file"];
    const status = el("span", { role: "status" }, name);
    loaded.append(el("p", {}, status, button("Remove", andGoOn(() => use(null, "")))));
    /** @type {Promise<Preview>} */
    const asking = json(`${route}/preview`, { body: { value } });
    const preview = await asking.catch(() => null);
    if (!preview || value !== shown) return;
    if (preview.problem) {
      use(null, "");
      loaded.append(el("p", { class: "problem", role: "status" }, `${name} can no longer be used. Choose it again.`));
      return changed();
    }
    const columns = preview.headings.length > 1 ? ` of ${preview.headings.length} columns` : ""; // A phone shows only the first few.
    status.textContent = `${name} is ready: ${preview.rows.length} ${preview.rows.length === 1 ? "row" : "rows"}${columns}.`;
    if (preview.rows.length) loaded.append(scroller(`What is in ${name}`, tableOf(preview)));
  }

  /**
   * @param {string} name
   * @param {string[]} faults
   */
  function refuse(name, faults) {
    problem = `${name} cannot be used. Choose another file, or do without it.`;
    const heading = `${name} has ${faults.length === 1 ? "a problem" : "these problems"}:`;
    refused.replaceChildren(
      el("p", {}, el("span", { class: "problem", role: "alert" }, heading), button("Do without it", andGoOn(dropFile))),
      scroller(`Problems in ${name}`, el("ul", { class: "problem" }, ...faults.map((fault) => el("li", {}, fault)))),
    );
  }

  input.onchange = async () => {
    const file = input.files?.[0];
    if (!file) return;
    const mine = ++reads;
    problem = `${file.name} is still being read.`;
    try {
      /** @type {Json} */
      const read = await json(route, { body: file });
      if (mine === reads) use(read, file.name);
    } catch (error) {
      if (mine === reads) refuse(file.name, messageOf(error).split("\n"));
    }
    input.value = ""; // So that choosing the same file again, once it is mended, counts.
    changed();
  };

  /** @param {string} id Of an entry in the roster, or "" for none. Whatever was built or read is set aside meanwhile. */
  function pick(id) {
    kept?.pick(id);
    own.hidden = Boolean(kept?.picked());
  }

  function picked() {
    pick(kept?.picked() ?? "");
    changed();
  }

  /** @param {Json} rows */
  function editCopy(rows) {
    if (editor?.get() && !confirm("Replace what you were building with this copy?")) return;
    andGoOn(() => use(rows, ""))();
  }

  const choose = button("Choose a file", () => input.click());
  const build = editor && button("Build one", () => (dropFile(), editor.begin(), changed()));
  build?.classList.add("build");
  const sample = option.sample && el("a", { href: `${ROOT}/games/${game}/samples/${option.name}` }, "Get a sample.");
  const ways = el("div", { class: "row" }, build, choose, input);
  const own = el("div", { class: "own" }, ways, refused, loaded, editor?.node);
  const ownValue = () => (editor ? editor.get() : value);
  return {
    node: el("div", { class: "option" }, caption(option, " ", sample), kept?.node, own),
    get: () => (kept?.picked() ? kept.value() : ownValue()),
    pick,
    entry: () => kept?.picked() ?? "",
    loading: kept?.loading,
    problem: () => (kept?.picked() ? "" : problem),
    recheck: () => editor?.judge(),
    save: () => ({ value: ownValue(), name: fileName, entry: kept?.picked() }),
    /** @param {Values} saved */
    restore(saved) {
      use(saved.value ?? null, typeof saved.name === "string" ? saved.name : "");
      if (typeof saved.entry === "string") pick(saved.entry);
    },
  };
}
