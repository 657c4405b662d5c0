// Short sounds, made by the browser itself, and the one switch that mutes them.
import { byId, memory } from "../shared/dom.js";

/** @typedef {[start: number, pitch: number, length: number, wave: OscillatorType]} Note In seconds and hertz. */

/** @satisfies {Record<string, Note[]>} */
const SOUNDS = {
  dice: [[0, 420, 0.012, "square"], [0.07, 310, 0.012, "square"], [0.16, 380, 0.012, "square"], [0.22, 270, 0.015, "square"]],
  card: [[0, 900, 0.008, "triangle"], [0.04, 520, 0.02, "triangle"]],
  hit: [[0, 140, 0.05, "sawtooth"], [0.02, 80, 0.08, "triangle"]],
  gain: [[0, 780, 0.04, "sine"], [0.07, 1170, 0.06, "sine"]],
  turn: [[0, 660, 0.09, "sine"], [0.13, 880, 0.09, "sine"]],
};
const control = byId("sound", HTMLInputElement);

/** @type {AudioContext | null} */
let audio = null;

/** @param {keyof typeof SOUNDS} name */
export function playSound(name) {
  if (!control.checked || audio?.state !== "running") return;
  for (const [delay, frequency, length, type] of SOUNDS[name]) {
    const start = audio.currentTime + delay;
    const [tone, volume] = [new OscillatorNode(audio, { frequency, type }), new GainNode(audio, { gain: 0.08 })];
    volume.gain.setTargetAtTime(0, start, length);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 6 * length);
  }
}

control.checked = memory.get("sound") !== "off";
control.onchange = () => memory.set("sound", control.checked ? "on" : "off");

document.addEventListener("visibilitychange", () => document.hidden || audio?.resume().catch(() => {}));

// Browsers allow sound only once the page has been touched. One with no sound device refuses, and stays silent.
for (const touch of ["click", "keydown"]) {
  addEventListener(touch, () => control.checked && (audio ??= new AudioContext()).resume().catch(() => {}), { capture: true });
}
