/** Decodes a picture or a recording and shows it to the recogniser, away from the page's thread. */

/** @import { Refusal, Sighting } from "../../../../src/pyramid_solitaire/pictures/recogniser.js" */
/** @import { VideoSample } from "mediabunny" */
/** @import { Progress, Seen } from "./host.js" */
import { BlobSource, Input, MATROSKA, MP4, QTFF, VideoSampleSink, WEBM } from "mediabunny";
import { Recogniser } from "../../../../src/pyramid_solitaire/pictures/recogniser.js";
import { LIMITS, surroundOf } from "./measures.js";

const FRAME_SECONDS = 1 / 16;
/** Larger frames cost time and memory, and read no better. */
const FRAME_PIXELS = 2_100_000;
const CROP_PIXELS = 96;

/** Its message selects the words of `solver-picture-fault`. */
class Refused extends Error {}

const canvas = new OffscreenCanvas(1, 1);
const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (
  canvas.getContext("2d", { willReadFrequently: true })
);

/** @type {Recogniser} */
let recogniser;
/** @type {Sighting | Refusal} */
let answer = { refusal: "no-pyramid" };
/** The frame that the pyramid was read from, or else the first. @type {ImageBitmap | undefined} */
let image;
/** A recording's progress is its time, and not that of each search for a pyramid. */
let isStill = false;

/** @param {Progress} progress */
const report = (progress) => postMessage({ progress });
const stockSeen = () => ("stock" in answer ? answer.stock.length : undefined);
const isDone = () =>
  "stock" in answer && answer.complete && !answer.stock.some(({ doubtful }) => doubtful);

/** @param {{width: number, height: number}} size */
function checkSize({ width, height }) {
  if (width * height > LIMITS.megapixels * 1e6) throw new Refused("too-large");
}

/** @param {ImageBitmap | VideoSample} frame it is closed @param {number} mostPixels */
function paint(frame, mostPixels) {
  const [wide, high] =
    "draw" in frame ? [frame.displayWidth, frame.displayHeight] : [frame.width, frame.height];
  const scale = Math.min(1, Math.sqrt(mostPixels / (wide * high)));
  const { width, height } = recogniser.fit(wide * scale, high * scale);
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  pen.imageSmoothingQuality = "high";
  if ("draw" in frame) frame.draw(pen, 0, 0, width, height);
  else pen.drawImage(frame, 0, 0, width, height);
  frame.close();
}

/** @param {ImageBitmap | VideoSample} frame @param {number} seconds */
async function see(frame, seconds, mostPixels = FRAME_PIXELS) {
  paint(frame, mostPixels);
  const before = answer;
  recogniser.see(pen.getImageData(0, 0, canvas.width, canvas.height), seconds);
  answer = recogniser.answer();
  if (image && !("ms" in answer && !("ms" in before && before.ms === answer.ms))) return;
  image?.close();
  image = await createImageBitmap(canvas);
}

/** Each stock card as the recording shows it. @param {VideoSampleSink} sink @param {Sighting} sighting @param {number} start */
async function cropsOf(sink, { stock }, start) {
  const crops = [];
  // The times are rounded, so they may fall just before their frames.
  for await (const frame of sink.samplesAtTimestamps(
    stock.map(({ ms }) => start + (ms + 2) / 1000),
  )) {
    if (frame) paint(frame, FRAME_PIXELS);
    const [left, top, width, height] = surroundOf(stock[crops.length].box);
    const options = { resizeWidth: CROP_PIXELS, resizeQuality: /** @type {const} */ ("high") };
    crops.push(
      frame ? await createImageBitmap(canvas, left, top, width, height, options) : undefined,
    );
  }
  return crops;
}

/** @param {Blob} file */
async function readRecording(file) {
  const source = new BlobSource(file);
  const track = await new Input({
    source,
    formats: [MP4, QTFF, WEBM, MATROSKA],
  }).getPrimaryVideoTrack();
  if (!track) throw new Refused("damaged");
  checkSize({ width: await track.getDisplayWidth(), height: await track.getDisplayHeight() });
  const [start, end] = [await track.getFirstTimestamp(), await track.computeDuration()];
  if (end - start > 60 * LIMITS.minutes) throw new Refused("too-long");
  if (!(await track.canDecode())) throw new Refused("codec");
  const sink = new VideoSampleSink(track);
  /** Phones record nothing while the screen is still, so a frame is skipped only if the next comes soon. @type {VideoSample | undefined} */
  let showing;
  let due = start;
  for await (const frame of sink.samples()) {
    if (showing && frame.timestamp > due) {
      await see(showing, showing.timestamp - start);
      report({ share: (frame.timestamp - start) / (end - start), stock: stockSeen() });
      due = Math.max(due + FRAME_SECONDS, frame.timestamp);
    }
    showing?.close();
    showing = frame;
    if (isDone()) break;
  }
  if (!showing) throw new Refused("damaged");
  await see(showing, showing.timestamp - start);
  return "stock" in answer ? cropsOf(sink, answer, start) : [];
}

/** @param {Seen["crops"]} crops */
const finish = (crops = []) => postMessage({ seen: { answer, image, crops } });

/** @param {Blob} file */
async function readFile(file) {
  if (file.type.startsWith("image/") && file.size > LIMITS.megabytes * 1e6)
    throw new Refused("too-large");
  const picture =
    file.size <= LIMITS.megabytes * 1e6 &&
    !file.type.startsWith("video/") &&
    (await createImageBitmap(file).catch(() => {}));
  if (!picture) return finish(await readRecording(file));
  checkSize(picture);
  isStill = true;
  await see(picture, 0, Infinity);
  finish();
}

/** The page's own timers slow down while the player is in the other window, so the pace is set here. */
const askForFrame = () => setTimeout(() => postMessage({ wantsFrame: true }), 500 * FRAME_SECONDS);

/** @param {{wasm?: ArrayBuffer, weights: ArrayBuffer, file?: Blob, frame?: ImageBitmap, seconds: number, isOver?: boolean}} order */
async function obey({ wasm, weights, file, frame, seconds, isOver }) {
  if (wasm) {
    recogniser = await Recogniser.open(
      wasm,
      weights,
      (share) => isStill && report({ share }),
    ).catch(() => {
      throw new Refused("browser");
    });
  }
  if (file) return readFile(file);
  if (frame) await see(frame, seconds);
  if (isOver || isDone()) return finish();
  report({ stock: stockSeen() });
  askForFrame();
}

self.onmessage = ({ data }) =>
  obey(data).catch((error) =>
    postMessage({ fault: error instanceof Refused ? error.message : "damaged" }),
  );
