// Explaining things. Inspecting never plays: it is a hover, a tap on what does not glow, a long press, or the ? mode.
import { asThing, byId, closest, el } from "../../shared/dom.js";

/** @import { Thing } from "../../shared/dom.js" */

const note = byId("note");
const toggle = byId("inspect");
const LONG_PRESS = 450;

let timer = 0;
let pressedLong = false;

export const isInspecting = () => toggle.ariaPressed === "true";

/** @param {Thing | null} thing */
function show(thing) {
  if (thing) showNote(thing, thing.dataset.name ?? "", thing.dataset.note ?? "");
  else note.replaceChildren();
}

/**
 * @param {Element} beside
 * @param {string} title
 * @param {string} words
 */
function showNote(beside, title, words) {
  (beside.closest("dialog") ?? document.body).append(note); // Nothing outside an open dialog can be drawn over it.
  note.replaceChildren(el("strong", {}, title), words);
  const box = beside.getBoundingClientRect();
  const left = Math.min(Math.max(box.left + box.width / 2 - note.offsetWidth / 2, 6), innerWidth - note.offsetWidth - 6);
  const above = box.top - note.offsetHeight - 8;
  Object.assign(note.style, { left: `${left}px`, top: `${above > 6 ? above : Math.min(box.bottom + 8, innerHeight - note.offsetHeight - 6)}px` });
}

export function hideNote() {
  clearTimeout(timer);
  show(null);
}

/** @param {Event} event */
const thingAt = (event) => closest(event.target, "[data-name]");

/** @param {boolean} on */
function setInspecting(on) {
  toggle.ariaPressed = String(on);
  byId("table").classList.toggle("inspecting", on);
  for (const thing of document.querySelectorAll("[data-name]:not([data-choices], .space)")) {
    if (on) thing.setAttribute("tabindex", "0");
    else thing.removeAttribute("tabindex");
  }
  if (on) remind();
  else hideNote();
}

const remind = () => showNote(toggle, "Inspecting", "Choose anything to learn what it is. Nothing is played until you switch this off.");

document.addEventListener(
  "click",
  (event) => {
    if (event.target === toggle) return setInspecting(!isInspecting());
    if (isInspecting() && closest(event.target, "#buttons, #confirm, #list, #undo")) {
      event.stopPropagation();
      return remind();
    }
    const thing = thingAt(event);
    const plays = thing?.matches("[data-choices], #seats :not(.card)") && !isInspecting() && !pressedLong;
    if (plays || !thing) hideNote();
    else show(thing);
    if (thing && !plays) event.stopPropagation();
    pressedLong = false;
  },
  true,
);

document.addEventListener("pointerdown", (event) => {
  clearTimeout(timer);
  pressedLong = false;
  const thing = thingAt(event);
  if (!thing || event.pointerType === "mouse") return;
  timer = setTimeout(() => {
    pressedLong = true;
    show(thing);
  }, LONG_PRESS);
});

for (const type of ["pointerup", "pointercancel"]) document.addEventListener(type, () => clearTimeout(timer));
document.addEventListener("contextmenu", (event) => thingAt(event) && (event.preventDefault(), show(thingAt(event))));
document.addEventListener("focusin", (event) => asThing(event.target)?.matches(":focus-visible") && show(thingAt(event)));
document.addEventListener("keydown", (event) => {
  pressedLong = false;
  if (event.key === "Escape") setInspecting(false);
});
document.addEventListener("scroll", (event) => event.target !== byId("log") && hideNote(), true);
document.addEventListener("pointerover", (event) => {
  if (event.pointerType !== "mouse" || event.target === toggle) return;
  hideNote();
  if (thingAt(event)) timer = setTimeout(() => asThing(event.target)?.isConnected && show(thingAt(event)), 350);
});
