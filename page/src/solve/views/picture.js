/** Asking for a picture, the wait while it is read, and the picture with its ranks. */

/** @import { Message } from "../../messages.js" */
/** @import { Box } from "../pictures/measures.js" */
/** @import { Read, Reading } from "../picturing.js" */
/** @import { State } from "../update.js" */
/** @import { Send } from "./controls.js" */
import { html, nothing, svg } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { firstPlaceOf, ROWS } from "../../game/pyramid.js";
import { faultOf } from "../../messages.js";
import { icon, whenNew } from "../../views/parts.js";
import { t } from "../../words.js";
import { range } from "../entry.js";
import { canShareWindow, pictureFault, shareWindow, stopSharing } from "../pictures/host.js";
import { surroundOf } from "../pictures/measures.js";
import { cardsBeside, WHOLE_STOCK } from "../picturing.js";
import { chip } from "./cards.js";
import { control, solverIcon } from "./controls.js";

/** @param {number} x @param {number} y */
const smallPyramid = (x, y) =>
  range(0, 3).flatMap((row) =>
    range(0, row + 1).map(
      (column) =>
        svg`<rect class="face" x=${x - 4 + 9 * column - 4.5 * row} y=${y + 6 * row} width="8" height="11" rx="1.5"/>`,
    ),
  );

const HOW = {
  "solver-how-record": () =>
    svg`<rect class="frame" x="12" y="2" width="40" height="44" rx="6"/>${smallPyramid(32, 16)}<circle class="red" cx="50" cy="8" r="6"/>`,
  "solver-how-draw":
    () => svg`<rect class="back" x="5" y="17" width="20" height="28" rx="3"/><rect class="face" x="39" y="17" width="20" height="28" rx="3"/>
    <path class="ink" d="M45 25h8l-5 12"/><path class="arrow" d="M16 11Q32-2 47 11m-1-6 1 6-6 .5"/>`,
  "solver-how-restart": () =>
    svg`${smallPyramid(32, 12)}<path class="arrow" d="M10.5 27A22 22 0 1 0 15 10.5m-.5-7v7.5h7.5"/>`,
};

/** @param {Send} send */
function chooseFile(send) {
  // Outside the page, so that no drawing can take it away while the chooser is open.
  const input = Object.assign(document.createElement("input"), {
    type: "file",
    accept: "image/*,video/*",
  });
  input.onchange = () => input.files?.[0] && send({ type: "readPicture", source: input.files[0] });
  input.click();
}

/** The ways to give a picture, and how to record one. @param {Send} send @param {unknown} [otherWay] */
function waysView(send, otherWay) {
  const share = () =>
    shareWindow().then(
      (source) => send({ type: "readPicture", source, isLive: true }),
      () => send({ type: "pictureFailed", fault: faultOf(pictureFault("not-shared")) }),
    );
  const sharing = html`<button type="button" id="share-window" class="button with-mouse" @click=${share}>${solverIcon("window")}${t("solver-picture-live")}</button>`;
  return html`<div class="ways">
      <button type="button" id="choose-picture" class="button primary" data-once @click=${() => chooseFile(send)}>${solverIcon("picture")}${t("solver-picture-choose")}</button>
      ${canShareWindow() ? sharing : nothing}
      ${otherWay}
      <p class="aside"><span class="with-mouse">${t("solver-picture-drop")}</span> ${t("solver-picture-private")}</p>
    </div>
    <h3>${t("solver-how")}</h3>
    <ol class="how">${Object.entries(HOW).map(([id, drawing]) => html`<li><svg viewBox="0 0 64 48" aria-hidden="true">${drawing()}</svg><span>${t(id)}</span></li>`)}</ol>`;
}

/** In place of the empty board, at first sight. @param {Send} send */
export const invitationView = (send) =>
  html`<div id="invitation"><div>
    <h2>${t("solver-welcome")}</h2>
    <p class="lead">${t("solver-welcome-detail")}</p>
    ${waysView(send, control(send, { type: "typeInstead" }, [solverIcon("edit"), t("solver-picture-type")], { id: "type-instead" }))}
  </div></div>`;

/** @param {Message | undefined} fault @param {Send} send */
export const pictureDialogView = (fault, send) =>
  html`<div class="dialog-body">
    ${fault ? html`<p id="picture-fault" class="fault" role="alert">${t(fault)}</p>` : nothing}
    ${waysView(send)}
  </div>`;

/** @param {Reading} reading @param {Send} send */
export function readingDialogView({ source, isLive, share, stock }, send) {
  const isFound = stock !== undefined;
  const done = isLive ? isFound && stock / WHOLE_STOCK : share;
  const finish = html`<button type="button" id="finish-sharing" class="button primary"
    @click=${() => stopSharing(/** @type {MediaStream} */ (source))}>${t("solver-live-finish")}</button>`;
  return html`<div class="dialog-body">
      <p id="reading-status" role="status">${t(!isLive ? "solver-picture-private" : isFound ? "solver-live-found" : "solver-live-looking")}</p>
      <progress aria-labelledby="dialog-title" value=${typeof done === "number" && Number.isFinite(done) ? done : nothing}></progress>
      <p id="stock-seen" class="aside">${isFound ? t("solver-stock-seen", { count: stock, total: WHOLE_STOCK }) : nothing}</p>
    </div>
    <div class="dialog-foot">
      ${control(send, { type: "close" }, t("solver-cancel"), { id: "cancel-reading" })}
      ${isLive && isFound ? finish : nothing}
    </div>`;
}

/** A part of an image. With no `label` it is only for the eye. @param {ImageBitmap} image @param {Box} [part] @param {string} [label] */
export function imageView(image, part = [0, 0, image.width, image.height], label = undefined) {
  const [left, top, width, height] = part.map(Math.round);
  /** @param {HTMLCanvasElement} canvas */
  const paint = (canvas) =>
    Object.assign(canvas, { width, height }).getContext("2d")?.drawImage(image, -left, -top);
  return html`<canvas role=${label ? "img" : nothing} aria-label=${label ?? nothing} ${whenNew(image, paint)}></canvas>`;
}

/** @param {Send} send */
export const hideButton = (send) =>
  control(send, { type: "hidePicture" }, icon("cross"), {
    id: "hide-picture",
    className: "icon-button",
    label: "solver-picture-hide",
    title: "solver-picture-hide",
  });

/** One that could not be read. @param {ImageBitmap} image @param {Send} send */
export const copyView = (image, send) =>
  html`<div id="to-copy"><div tabindex="0" role="group" aria-label=${t("solver-picture-yours")}>${imageView(image)}</div>${hideButton(send)}</div>`;

/** The pyramid and a margin. A rank may be at either side of its card. @param {Read["sighting"]} sighting @returns {Box} */
function pyramidIn({ pyramid, pitch, width, height }) {
  const [apex, first, last] = [0, firstPlaceOf(ROWS - 1), pyramid.length - 1].map(
    (place) => pyramid[place].box,
  );
  const [left, top] = [Math.max(0, first[0] - 0.3 * pitch), Math.max(0, apex[1] - 0.3 * pitch)];
  // The last rank's label needs room even where the picture ends.
  return [
    left,
    top,
    Math.max(Math.min(width, last[0] + 1.1 * pitch), last[0] + 0.9 * pitch) - left,
    Math.min(height, last[1] + last[3] + 0.5 * pitch) - top,
  ];
}

/** The pyramid's slots, each beside the rank that it was read from. @param {ImageBitmap} image @param {Read} read @param {unknown[]} slots */
export function overlayView(image, { sighting }, slots) {
  const part = pyramidIn(sighting);
  const [left, top, width, height] = part;
  const { pyramid, pitch, drop } = sighting;
  /** In hundredths of the width, which is the unit of the styles. @param {Record<string, number>} lengths */
  const measured = (lengths) =>
    Object.entries(lengths)
      .map(([name, length]) => `--${name}: ${(100 * length) / width}cqw`)
      .join(";");
  const places = pyramid.map(
    ({ box: [x, y, wide, high] }, place) =>
      html`<div .style=${measured({ x: x - left, y: y + high / 2 - top, rank: wide, pitch, drop })}>${slots[place]}</div>`,
  );
  return html`<div id="pyramid-slots" class="pictured" .style=${`--shape: ${width / height}`}>
    ${imageView(image, part, t("solver-picture-yours"))}${places}
  </div>`;
}

/** @param {State} state @param {ImageBitmap} image @param {Read} read @param {Send} send */
export function besideView(state, image, { placed }, send) {
  const { underWay, rules } = state.board.entry;
  const areas = underWay || rules.draw !== 3 ? ["none", "stock", "waste"] : ["none", "stock"];
  const rows = cardsBeside(state).map(({ rank, box }, index) => {
    const chosen = Object.entries(placed).find(([, other]) => other === index)?.[0] ?? "none";
    const options = areas.map(
      (area) =>
        html`<option value=${area} .selected=${live(area === chosen)}>${t("solver-beside-as", { place: area === "waste" && !underWay ? "drawn" : area })}</option>`,
    );
    return html`<label>${imageView(image, surroundOf(box))}${chip(rank ?? "")}
      <select @change=${(/** @type {any} */ { target }) => send({ type: "placeBeside", index, area: target.value })}>${options}</select></label>`;
  });
  if (rows.length === 0) return nothing;
  return html`<div id="beside" class="pile" role="group" aria-labelledby="beside-title">
    <h2 id="beside-title">${t("solver-beside")}</h2><div>${rows}</div>
  </div>`;
}

/** A file dropped anywhere on the page is read. @param {Send} send */
export function listenForDrops(send) {
  /** @param {DragEvent} event */
  const hasFile = ({ dataTransfer }) => dataTransfer?.types.includes("Files");
  addEventListener("dragover", (event) => hasFile(event) && event.preventDefault());
  addEventListener("drop", (event) => {
    if (!hasFile(event)) return;
    event.preventDefault();
    send({ type: "readPicture", source: event.dataTransfer?.files[0] ?? new Blob() });
  });
}
