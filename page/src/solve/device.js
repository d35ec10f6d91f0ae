/** The device's own voice, and its screen. */

/** @import { Message } from "../messages.js" */
import { locale, t } from "../words.js";

/** Some voices never say that they have finished. Phones also hold speech back while the page is hidden. */
const LONGEST_SPEECH_MILLISECONDS = 15_000;

const { speechSynthesis: speech } = /** @type {Partial<Window>} */ (window);
// Browsers list their voices only some time after they are first asked.
speech?.getVoices();

/** A voice that is not local would send the words to its maker. @param {SpeechSynthesisVoice[]} voices */
function voiceAmong(voices) {
  /** @param {string} tag */
  const partsOf = (tag) => tag.toLowerCase().split(/[-_]/);
  const [language, region] = partsOf(locale());
  const able = voices.filter(
    ({ localService, lang }) => localService && partsOf(lang)[0] === language,
  );
  return (
    able.find((voice) => voice.default) ??
    able.find(({ lang }) => partsOf(lang)[1] === region) ??
    able[0]
  );
}

/** Waits until the page has been in sight for so long without a break. @param {number} milliseconds @param {AbortSignal} signal @returns {Promise<void>} */
export const watched = (milliseconds, signal) =>
  new Promise((done) => {
    let timer = 0;
    function restart() {
      clearTimeout(timer);
      if (!document.hidden) timer = window.setTimeout(done, milliseconds);
    }
    document.addEventListener("visibilitychange", restart, { signal });
    restart();
  });

/** @param {Message} said @param {AbortSignal} signal @returns {Promise<boolean>} false if there is no voice */
export async function say(said, signal) {
  const voices = speech?.getVoices() ?? [];
  const voice = voiceAmong(voices);
  // Some phones list no voices, and speak all the same.
  if (!speech || (voices.length > 0 && !voice)) return false;
  const utterance = Object.assign(new SpeechSynthesisUtterance(t(said)), {
    lang: voice?.lang ?? locale(),
    voice,
  });
  signal.addEventListener("abort", () => speech.cancel());
  return new Promise((done) => {
    utterance.onend = () => done(true);
    utterance.onerror = ({ error }) => done(error === "interrupted" || error === "canceled");
    watched(LONGEST_SPEECH_MILLISECONDS, signal).then(() => done(true));
    speech.speak(utterance);
  });
}

/** Until the signal. A browser lets go whenever the page is hidden, and may refuse to save power. @param {AbortSignal} signal */
export function stayAwake(signal) {
  async function ask() {
    const lock = await navigator.wakeLock?.request("screen").catch(() => undefined);
    if (signal.aborted) lock?.release();
    else signal.addEventListener("abort", () => lock?.release());
  }
  document.addEventListener("visibilitychange", () => document.hidden || ask(), { signal });
  ask();
}
