/** Decodes a picture or a recording and shows it to the recogniser, away from the page's thread. */

/** @import { InputVideoTrack } from "mediabunny" */
/** @import { Refusal, Sighting } from "../../../../src/pyramid_solitaire/pictures/recogniser.js" */
/** @import { Progress, Seen } from "./host.js" */
import { Recogniser } from "../../../../src/pyramid_solitaire/pictures/recogniser.js";
import {
  Changes,
  LIMITS,
  showsTwoPiles,
  statedPixels,
  surroundOf,
  worthSeeing,
} from "./measures.js";
import { framesAt, timesOf, trackOf } from "./recording.js";

/** For frames that go through the canvas, where larger ones cost too much time. */
const PAINTED_PIXELS = 2_100_000;
const CROP_PIXELS = 96;
/** A camera puts its thumbnails before the picture's size. */
const HEADER_BYTES = 1e6;
/** By this card of a trip, a face-up stock has begun its waste. */
const AMID_TRIP = 4;
const REPEATS_A_LOOK = 4;
const ANSWER_SECONDS = 0.25;
const LIVE_PAUSE_MILLISECONDS = 15;

/** Its message selects the words of `solver-picture-fault`. */
class Refused extends Error {}

const canvas = new OffscreenCanvas(1, 1);
const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (
  canvas.getContext("2d", { willReadFrequently: true })
);

/** @type {Recogniser} */
let recogniser;
/** The latest frame. */
let pixels = new ImageData(1, 1);
/** @type {Sighting | Refusal} */
let answer = { refusal: "no-pyramid" };
let answeredAt = -Infinity;
/** Whether the latest frame was searched for a pyramid. */
let wasSearched = false;
/** The frame that the pyramid was read from, or else the last that was searched. @type {ImageBitmap | undefined} */
let image;
/** A recording's progress is its time, and not that of each search. */
let isStill = false;

/** @param {Progress} progress */
const report = (progress) => postMessage({ progress });
const stockSeen = () => ("stock" in answer ? answer.stock.length : undefined);
const isDone = () =>
  "stock" in answer && answer.complete && !answer.stock.some(({ doubtful }) => doubtful);

/** @param {number} count of pixels */
function checkSize(count) {
  if (count > LIMITS.megapixels * 1e6) throw new Refused("too-large");
}

/** Handing a buffer over frees it now. Left to the collector, hundreds of megabytes of them pile up. @param {ImageData} next */
function usePixels(next) {
  const { buffer } = pixels.data;
  pixels = next;
  /** @type {any} */ (buffer).transfer?.(0);
}

/**
 * @param {ImageBitmap | VideoFrame} source @param {number} mostPixels
 * @param {number} rotation clockwise, in degrees
 */
function paint(source, mostPixels, rotation = 0) {
  const size =
    "timestamp" in source
      ? [source.displayWidth, source.displayHeight]
      : [source.width, source.height];
  const [wide, high] = rotation % 180 ? size.toReversed() : size;
  const scale = Math.min(1, Math.sqrt(mostPixels / (wide * high)));
  const { width, height } = recogniser.fit(wide * scale, high * scale);
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  pen.imageSmoothingQuality = "high";
  pen.setTransform(width / wide, 0, 0, height / high, width / 2, height / 2);
  pen.rotate((rotation * Math.PI) / 180);
  pen.drawImage(source, -size[0] / 2, -size[1] / 2, size[0], size[1]);
  usePixels(pen.getImageData(0, 0, width, height));
}

/** A plain copy is four times as quick as the canvas, but cannot turn or shrink, and Safari has none. @param {VideoFrame} frame @param {number} rotation */
async function take(frame, rotation) {
  const { width, height } = recogniser.fit(frame.displayWidth, frame.displayHeight);
  const isPlain =
    rotation === 0 && frame.visibleRect?.width === width && frame.visibleRect.height === height;
  const format = /** @type {const} */ ("RGBA");
  try {
    if (isPlain && frame.allocationSize({ format }) === 4 * width * height) {
      if (pixels.width !== width || pixels.height !== height)
        usePixels(new ImageData(width, height));
      return void (await frame.copyTo(pixels.data, { format }));
    }
  } catch {
    // Some frames of a graphics card can only be drawn.
  }
  paint(frame, isPlain ? Infinity : PAINTED_PIXELS, rotation);
}

const changes = new Changes();
let planes = new Uint8Array(0);

/** Most frames repeat the one before, and that is far quicker to see than to turn them into RGB. @param {VideoFrame} frame */
async function hasChanged(frame) {
  if (planes.length !== frame.allocationSize()) planes = new Uint8Array(frame.allocationSize());
  await frame.copyTo(planes);
  return changes.areIn(planes);
}

/** Shows the recogniser the latest frame. @param {number} seconds @returns {Promise<boolean>} whether there is a new answer */
async function see(seconds) {
  wasSearched = false;
  recogniser.see(pixels, seconds);
  if (!wasSearched && seconds - answeredAt < ANSWER_SECONDS) return false;
  [answer, answeredAt] = [recogniser.answer(), seconds];
  const isTheOne = "ms" in answer ? Math.abs(answer.ms - 1000 * seconds) < 2 : wasSearched;
  if (isTheOne || !image) {
    image?.close();
    image = await createImageBitmap(pixels);
  }
  return true;
}

/**
 * Goes through the recording again, for each stock card as it shows there, and for how the stock lies.
 * @param {InputVideoTrack} track @param {number[]} times @param {Sighting} trip
 */
async function lookBack(track, times, trip) {
  const { stock } = trip;
  const rotation = await track.getRotation();
  // A card's time is rounded, so it may fall just before its frame.
  const shownAt = stock.map(({ ms }) => times.findLast((at) => at <= times[0] + 1000 * (ms + 2)));
  /** @type {Seen["crops"]} */
  const crops = stock.map(() => undefined);
  /** @type {boolean | undefined} */
  let isStockUp = (stock.length > 0 && showsTwoPiles(trip, 0, trip.beside)) || undefined;
  const wanted = times.filter((time) => shownAt.includes(time));
  for await (const frame of framesAt(track, wanted)) {
    await take(frame, rotation);
    for (const [index, card] of stock.entries()) {
      if (shownAt[index] !== frame.timestamp) continue;
      crops[index] = await createImageBitmap(pixels, ...surroundOf(card), {
        resizeWidth: CROP_PIXELS,
        resizeQuality: "high",
      });
    }
    if (isStockUp || frame.timestamp !== shownAt[AMID_TRIP]) continue;
    recogniser.start();
    recogniser.see(pixels);
    const still = recogniser.answer();
    if ("beside" in still) isStockUp = showsTwoPiles(trip, AMID_TRIP, still.beside);
  }
  return { crops, isStockUp };
}

/** @param {Blob} file */
async function readRecording(file) {
  const track = await trackOf(file);
  if (!track) throw new Refused("damaged");
  checkSize((await track.getDisplayWidth()) * (await track.getDisplayHeight()));
  const times = worthSeeing(await timesOf(track));
  const length = (times[times.length - 1] - times[0]) / 1e6;
  if (length > 60 * LIMITS.minutes) throw new Refused("too-long");
  if (!(await track.canDecode())) throw new Refused("codec");
  const rotation = await track.getRotation();
  let repeats = 0;
  for await (const frame of framesAt(track, times)) {
    const seconds = (frame.timestamp - times[0]) / 1e6;
    repeats = (await hasChanged(frame).catch(() => true)) ? 0 : repeats + 1;
    if (repeats === 0) await take(frame, rotation);
    // The first repeat tells the recogniser that a card is at rest, and the others only that time passes.
    else if (repeats % REPEATS_A_LOOK !== 1) continue;
    if (await see(seconds)) report({ share: seconds / length, stock: stockSeen() });
    if (isDone()) break;
  }
  if (!image) throw new Refused("damaged");
  answer = recogniser.answer();
  finish("stock" in answer ? await lookBack(track, times, answer) : undefined);
}

/** @param {Pick<Seen, "crops" | "isStockUp">} details */
function finish({ crops, isStockUp } = { crops: [] }) {
  const transfer = [image, ...crops].filter((each) => each !== undefined);
  postMessage({ seen: { answer, image, crops, isStockUp } }, { transfer });
}

/** @param {Blob} file */
async function readFile(file) {
  const isSmall = file.size <= LIMITS.megabytes * 1e6;
  if (file.type.startsWith("image/") && !isSmall) throw new Refused("too-large");
  checkSize(statedPixels(new DataView(await file.slice(0, HEADER_BYTES).arrayBuffer())));
  const picture =
    isSmall && !file.type.startsWith("video/") && (await createImageBitmap(file).catch(() => {}));
  if (!picture) return readRecording(file);
  checkSize(picture.width * picture.height);
  isStill = true;
  paint(picture, Infinity);
  picture.close();
  await see(0);
  finish();
}

/** @param {number} share of a search for a pyramid */
function onSearch(share) {
  wasSearched = true;
  if (isStill) report({ share });
}

/** @param {{wasm?: ArrayBuffer, weights: ArrayBuffer, file?: Blob, frame?: ImageBitmap, seconds: number, isOver?: boolean}} order */
async function obey({ wasm, weights, file, frame, seconds, isOver }) {
  if (wasm) {
    recogniser = await Recogniser.open(wasm, weights, onSearch).catch(() => {
      throw new Refused("browser");
    });
  }
  if (file) return readFile(file);
  if (frame) {
    paint(frame, PAINTED_PIXELS);
    frame.close();
    if (await see(seconds)) report({ stock: stockSeen() });
  }
  if (isOver) answer = recogniser.answer();
  if (isOver || isDone()) return finish();
  // The page's own timers slow down while the player is in the other window, so the pace is set here.
  setTimeout(() => postMessage({ wantsFrame: true }), LIVE_PAUSE_MILLISECONDS);
}

self.onmessage = ({ data }) =>
  obey(data).catch((error) =>
    postMessage({ fault: error instanceof Refused ? error.message : "damaged" }),
  );
