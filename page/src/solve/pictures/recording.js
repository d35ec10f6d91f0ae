/**
 * A recording's frames, decoded a few at a time. Mediabunny only takes the file apart: its own decoding
 * runs up to 40 frames ahead, which are hundreds of megabytes of a phone's screen.
 */

/** @import { InputVideoTrack } from "mediabunny" */
import { BlobSource, EncodedPacketSink, Input, MATROSKA, MP4, QTFF, WEBM } from "mediabunny";

const PACKETS_AHEAD = 1;
/** Safari gives some frames before their turn. With more waiting than this, the one that is due was lost. */
const MOST_WAITING = 4;

/** @param {Blob} file */
export const trackOf = (file) =>
  new Input({
    source: new BlobSource(file),
    formats: [MP4, QTFF, WEBM, MATROSKA],
  }).getPrimaryVideoTrack();

/** Of every frame, in microseconds and in order. @param {InputVideoTrack} track */
export async function timesOf(track) {
  const times = [];
  const packets = new EncodedPacketSink(track).packets(undefined, undefined, {
    metadataOnly: true,
  });
  for await (const packet of packets) times.push(packet.microsecondTimestamp);
  return times.sort((a, b) => a - b);
}

/**
 * Each frame is closed when the next is asked for.
 * @param {InputVideoTrack} track @param {number[]} times of the frames wanted, in order
 * @returns {AsyncGenerator<VideoFrame>}
 */
export async function* framesAt(track, times) {
  let due = times;
  /** @type {VideoFrame[]} */
  const waiting = [];
  let wake = () => {};
  const decoder = new VideoDecoder({
    output(frame) {
      if (due.includes(frame.timestamp)) waiting.push(frame);
      else frame.close();
      waiting.sort((a, b) => a.timestamp - b.timestamp);
      wake();
    },
    // An error closes the decoder, whose next use then throws.
    error: () => wake(),
  });
  decoder.ondequeue = () => wake();

  /** @param {number} mostWaiting */
  function* ready(mostWaiting) {
    while (waiting.length > mostWaiting || (waiting[0] && waiting[0].timestamp <= due[0])) {
      const [frame] = waiting.splice(0, 1);
      due = due.filter((time) => time > frame.timestamp);
      yield frame;
      frame.close();
    }
  }

  try {
    decoder.configure(/** @type {VideoDecoderConfig} */ (await track.getDecoderConfig()));
    const sink = new EncodedPacketSink(track);
    for await (const packet of sink.packets((await sink.getFirstKeyPacket()) ?? undefined)) {
      decoder.decode(packet.toEncodedVideoChunk());
      yield* ready(MOST_WAITING);
      while (decoder.decodeQueueSize > PACKETS_AHEAD) {
        await new Promise((done) => {
          wake = () => done(undefined);
        });
        yield* ready(MOST_WAITING);
      }
      if (due.length === 0) return;
    }
    await decoder.flush();
    yield* ready(0);
  } finally {
    if (decoder.state !== "closed") decoder.close();
  }
}
