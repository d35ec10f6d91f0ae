/** Asking for a picture, the wait while it is read, and the picture with its ranks. */

/** @import { Message } from "../../messages.js" */
/** @import { Entry } from "../entry.js" */
/** @import { Box } from "../pictures/measures.js" */
/** @import { Picture, Reading } from "../picturing.js" */
/** @import { State } from "../update.js" */
/** @import { Send } from "./controls.js" */
import { html, nothing, svg } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { GONE } from "../../game/cards.js";
import { firstPlaceOf, PLACES, ROWS } from "../../game/pyramid.js";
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

/** It is always on the page: Safari forgets a detached one while its chooser is open. @param {Send} send */
export function fileInput(send) {
  /** @param {{target: HTMLInputElement}} event */
  function onChange({ target }) {
    const source = target.files?.[0];
    // Or the same file could not be chosen again.
    target.value = "";
    if (source) send({ type: "readPicture", source });
  }
  return html`<input id="picture-file" type="file" accept="image/*,video/*" hidden @change=${onChange}>`;
}

const chooseFile = () => document.getElementById("picture-file")?.click();

/** The ways to give a picture, and how to record one. @param {Send} send @param {unknown} [otherWay] */
function waysView(send, otherWay) {
  const share = () =>
    shareWindow().then(
      (source) => send({ type: "readPicture", source, isLive: true }),
      () => send({ type: "pictureFailed", fault: faultOf(pictureFault("not-shared")) }),
    );
  const sharing = html`<button type="button" id="share-window" class="button with-mouse" data-once @click=${share}>${solverIcon("window")}${t("solver-picture-live")}</button>`;
  return html`<div class="ways">
      <button type="button" id="choose-picture" class="button primary" data-once @click=${chooseFile}>${solverIcon("picture")}${t("solver-picture-choose")}</button>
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
function imageView(image, part = [0, 0, image.width, image.height], label = undefined) {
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

/** The rank that a slot was read from, enlarged. @param {Picture} picture @param {Entry} entry @param {number} slot */
export function printedRank({ image, sighting, crops }, entry, slot) {
  const crop = crops[entry.pictured.indexOf(slot)];
  if (slot >= PLACES) return crop && imageView(crop);
  const isPlainlyGone = entry.at(slot) === GONE && !entry.doubts.includes(slot);
  return isPlainlyGone ? undefined : imageView(image, surroundOf(sighting.pyramid[slot]));
}

/**
 * The pyramid's rows over their picture, which is stretched until each printed rank lies under its slot.
 * @param {Picture} picture @param {unknown} rows
 */
export function overlayView({ image, sighting: { pyramid, pitch, drop } }, rows) {
  const [[, top], [left]] = [0, firstPlaceOf(ROWS - 1)].map((place) => {
    const [x, y, width, height] = pyramid[place].box;
    return [x + width / 2, y + height / 2];
  });
  /** The margins are those of the styles. @type {Box} */
  const part = [left - 0.4 * pitch, top - 0.7 * drop, 7.2 * pitch, 7.7 * drop];
  return html`<div class="pictured" .style=${`--shape: ${drop / pitch}`}>
    ${imageView(image, part, t("solver-picture-yours"))}${rows}
  </div>`;
}

/** @param {State} state @param {Picture} picture @param {Send} send */
export function besideView(state, { image }, send) {
  const rows = cardsBeside(state).map(({ rank, box, area: chosen, areas }, index) => {
    const card = html`<span class="compared">${imageView(image, surroundOf({ rank, box }))}${chip(rank)}</span>`;
    const options = areas.map(
      (area) =>
        html`<option value=${area} .selected=${live(area === chosen)}>${t("solver-beside-as", { place: area === "waste" ? "drawn" : area })}</option>`,
    );
    if (options.length === 0) return card;
    return html`<label>${card}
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
