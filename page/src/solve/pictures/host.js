/** Where pictures come from, and the worker that reads each. Nothing leaves the device. */

/** @import { Refusal, Sighting } from "../../../../src/pyramid_solitaire/pictures/recogniser.js" */
import { assetAt, download, keepForOffline } from "../../download.js";
import { Fault } from "../../messages.js";
import { LIMITS } from "./measures.js";

/**
 * @typedef {Blob | MediaStream} Source a file, or a window that is being shared
 * @typedef {{share?: number, stock?: number}} Progress `stock` counts cards, once a pyramid is found
 *
 * @typedef {object} Seen
 * @property {Sighting | Refusal} answer
 * @property {ImageBitmap} [image]
 * @property {(ImageBitmap | undefined)[]} crops of the stock's cards
 * @property {boolean} [isStockUp] whether a recording's stock lay face up, if that was looked into
 */

const READER = "optional/pictures";
/** The service worker leaves there what another app has shared, under this page's address. */
const SHARED = "pyramid-solitaire-shared";

/** @param {string} fault */
export const pictureFault = (fault) => new Fault("solver-picture-fault", { fault, ...LIMITS });

/** @param {MediaStream} stream */
export function stopSharing(stream) {
  for (const track of stream.getTracks()) track.stop();
}

/** @param {string} name */
const bytesOf = async (name) => (await download(name)).arrayBuffer();

/** @param {MediaStream} stream @returns {() => Promise<object>} the worker's next order */
function framesOf(stream) {
  const video = Object.assign(document.createElement("video"), { srcObject: stream, muted: true });
  // A stream that has ended by now never plays, and `active` tells of that.
  video.play().catch(() => {});
  return async () => {
    if (!stream.active) return { isOver: true };
    // There is none until the window has been drawn once.
    const frame = await createImageBitmap(video).catch(() => undefined);
    return { frame, seconds: performance.now() / 1000 };
  };
}

/**
 * A shared window is read until all its cards are known, or the sharing stops.
 * @param {Source} source @param {AbortSignal} signal @param {(progress: Progress) => void} onProgress
 * @returns {Promise<Seen>}
 * @throws {Fault}
 */
export function readSource(source, signal, onProgress) {
  const worker = new Worker(assetAt(`${READER}.js`));
  const nextFrame = source instanceof Blob ? undefined : framesOf(source);
  return new Promise((resolve, reject) => {
    const failToLoad = () => reject(pictureFault("offline"));
    signal.addEventListener("abort", () => reject(signal.reason));
    worker.onerror = (event) => {
      event.preventDefault();
      // Only a script that has loaded can have a message.
      reject(pictureFault(event.message ? "browser" : "offline"));
    };
    worker.onmessage = async ({ data: { progress, seen, fault } }) => {
      if (progress) onProgress(progress);
      else if (seen) resolve(seen);
      else if (fault) reject(pictureFault(fault));
      else {
        const order = /** @type {{frame?: ImageBitmap}} */ (await nextFrame?.());
        worker.postMessage(order, order.frame ? [order.frame] : []);
      }
    };
    Promise.all([bytesOf(`${READER}.wasm`), bytesOf(`${READER}.bin`)]).then(([wasm, weights]) => {
      worker.postMessage({ wasm, weights, file: nextFrame ? undefined : source });
      keepForOffline(READER);
    }, failToLoad);
  }).finally(() => {
    worker.terminate();
    if (!(source instanceof Blob)) stopSharing(source);
  });
}

/** Phones cannot. */
export const canShareWindow = () => navigator.mediaDevices?.getDisplayMedia !== undefined;

/** Browsers allow it only straight after a click. */
export const shareWindow = () =>
  navigator.mediaDevices.getDisplayMedia({ video: { frameRate: 30 }, audio: false });

/** The file that another app has just shared with the installed page, if any. */
export async function takeSharedFile() {
  const cache = await caches.open(SHARED);
  const shared = await cache.match(location.pathname);
  const file = await shared?.blob();
  await cache.delete(location.pathname);
  return file;
}
