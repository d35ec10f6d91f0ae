/** Soft sounds, made on the spot so that there is nothing to download. */

/** @import { State } from "./state.js" */

/** Notes as [hertz, seconds from the start]. @type {Record<string, [number, number][]>} */
const TUNES = {
  select: [[440, 0]],
  turn: [[247, 0]],
  undo: [
    [330, 0],
    [262, 0.06],
  ],
  remove: [
    [587, 0],
    [880, 0.07],
  ],
  win: [523, 659, 784, 1047, 784, 1047, 1319].map((hertz, beat) => [hertz, beat * 0.12]),
};
const RING_SECONDS = { select: 0.07, turn: 0.08, undo: 0.12, remove: 0.35, win: 0.8 };
const VOLUME = 0.07;

/** @type {AudioContext | undefined} */
let audio;
/** The frame that a sound is waiting for. Several in one frame would only be loud. */
let waiting = 0;

/** @param {keyof typeof RING_SECONDS} name */
function sound(name) {
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
  for (const [frequency, delay] of TUNES[name]) {
    const start = audio.currentTime + delay;
    const end = start + RING_SECONDS[name];
    const voice = new OscillatorNode(audio, { type: "sine", frequency });
    const level = new GainNode(audio, { gain: 0 });
    level.gain.setValueAtTime(0, start);
    level.gain.linearRampToValueAtTime(VOLUME, start + 0.006);
    level.gain.exponentialRampToValueAtTime(0.0001, end);
    voice.connect(level).connect(audio.destination);
    voice.start(start);
    voice.stop(end);
  }
}

/** After the next paint, since opening the audio device can be slow. @type {typeof sound} */
function playSound(name) {
  if (!("AudioContext" in window) || document.hidden) return;
  cancelAnimationFrame(waiting);
  waiting = requestAnimationFrame(() => setTimeout(() => sound(name)));
}

/** @param {State} state */
export function soundOut({ happened, settings, save }) {
  for (const happening of settings.sounds ? happened : []) {
    if (happening.type === "select") playSound("select");
    if (happening.type !== "move") continue;
    if (save.game.won) playSound("win");
    else if (happening.kind === "undo") playSound("undo");
    else playSound(happening.points > 0 ? "remove" : "turn");
  }
}
