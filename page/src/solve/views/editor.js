/** The screen for entering cards: the board, the keys, and a line on what to do next. */

/** @import { Redeals } from "../../game/rules.js" */
/** @import { Board } from "../boards.js" */
/** @import { Area } from "../entry.js" */
/** @import { Picture } from "../picturing.js" */
/** @import { State } from "../update.js" */
/** @import { Send } from "./controls.js" */
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { cardName, GONE, isCardOrRank } from "../../game/cards.js";
import { firstPlaceOf, ROWS } from "../../game/pyramid.js";
import { reserveShape, SWITCH_VALUES, stockSize } from "../../game/rules.js";
import { message } from "../../messages.js";
import { afterDrawing, trueIf, whenNew } from "../../views/parts.js";
import { t } from "../../words.js";
import { lastEdit } from "../boards.js";
import {
  assumedCard,
  doubtsAt,
  flawsOf,
  gapsOf,
  isStockInDoubt,
  obstacleTo,
  remainingOf,
} from "../checks.js";
import { confirmation, cursorOf, guidanceOf, MARKS, noCardAt, tokenName } from "../editing.js";
import { range } from "../entry.js";
import { pictureOf } from "../picturing.js";
import { glyph, rankKeys, withChips } from "./cards.js";
import { chooser, control, solverIcon } from "./controls.js";
import {
  besideView,
  copyView,
  hideButton,
  invitationView,
  overlayView,
  printedRank,
} from "./picture.js";

export const CURSOR = ".slot[aria-current]";

export const focusCursor = () =>
  /** @type {HTMLElement | null} */ (document.querySelector(CURSOR))?.focus({
    preventScroll: true,
  });

/** The cursor stays in sight, and takes the focus along if a slot has it. @param {HTMLElement} slot */
function followCursor(slot) {
  if (document.activeElement?.matches(".slot")) slot.focus({ preventScroll: true });
  slot.scrollIntoView({ block: "nearest" });
}

/** @param {Board} board @param {Picture | undefined} picture @param {Send} send @returns {(area: Area) => unknown[]} the slots of an area that are in use */
function slotsOn(board, picture, send) {
  const { entry } = board;
  const [inUse, cursor, assumed] = [entry.slotsInUse, cursorOf(board), assumedCard(entry)];
  const faulty = flawsOf(entry).flatMap(({ slots }) => slots);
  const doubts = entry.slotsInDoubt;
  const together = doubts.filter((slot) => doubtsAt(entry, slot).length > 1);

  /** @param {number} slot @param {boolean} isTabStop */
  function slotView(slot, isTabStop) {
    const [token, guess] = [entry.at(slot), slot === assumed?.slot ? assumed.rank : ""];
    const face = isCardOrRank(token) ? token : guess;
    const isCovered = entry.covering(slot).some((cover) => entry.at(cover) !== GONE);
    const content = guess
      ? message("solver-slot-assumed", { card: cardName(guess) })
      : tokenName(token);
    const label = t("solver-slot-label", {
      place: entry.nameOf(slot),
      content,
      faulty: faulty.includes(slot) || doubts.includes(slot),
    });
    const printed = picture && printedRank(picture, entry, slot);
    const pick = () => send({ type: "pick", slot });
    // Tab picks a slot too. A pointer waits for its click, so that nothing scrolls from under it, and a
    // focus that only passes by, as when a dialog gives it back, picks nothing.
    /** @param {{target: Element}} event */
    const onFocus = ({ target }) =>
      queueMicrotask(() => slot !== cursor && target.matches(":focus-visible") && pick());
    return html`<button type="button" class="slot ${faulty.includes(slot) ? "faulty" : ""} ${doubts.includes(slot) ? "in-doubt" : ""} ${together.includes(slot) ? "together" : ""} ${printed ? "compared" : isCovered ? "covered" : ""}"
      data-slot=${slot} data-token=${token} data-state=${guess ? "assumed" : (MARKS[token] ?? "card")}
      aria-label=${label} aria-current=${trueIf(slot === cursor)} tabindex=${isTabStop ? 0 : -1}
      ${whenNew(slot === cursor && board, followCursor)} @click=${pick} @focus=${onFocus}>${printed}${face ? glyph(face) : html`<i></i>`}</button>`;
  }

  return (area) => {
    const own = entry.slotsOf(area).filter((slot) => inUse.includes(slot));
    const tabStop = own.includes(cursor) ? cursor : (own.find((slot) => !entry.at(slot)) ?? own[0]);
    return own.map((slot) => slotView(slot, slot === tabStop));
  };
}

/** @param {string} id @param {string} label @param {Redeals} most @param {Redeals | undefined} value @param {(value: Redeals) => void} choose */
function countChoice(id, label, most, value, choose) {
  const counts = /** @type {Redeals[]} */ (
    most === "unlimited" ? SWITCH_VALUES.redeals : range(0, most + 1)
  );
  /** @param {{target: HTMLSelectElement}} event */
  const onChange = ({ target }) =>
    choose(target.value === "unlimited" ? target.value : Number(target.value));
  return html`<label>${t(label)} <select id=${id} @change=${onChange}>
    <option value="" hidden .selected=${live(value === undefined)}>?</option>
    ${counts.map((count) => html`<option value=${count} .selected=${live(count === value)}>${t("solver-count", { count })}</option>`)}
  </select></label>`;
}

/** @param {State} state @param {Send} send */
function boardView(state, send) {
  const { board } = state;
  const picture = pictureOf(state);
  const { entry } = board;
  const { rules, underWay } = entry;
  const slotsOf = slotsOn(board, picture, send);
  const pyramid = slotsOf("pyramid");

  /** @param {Area} area @param {string | false} order @param {unknown} [controls] */
  function pile(area, order, controls) {
    const slots = slotsOf(area);
    if (slots.length === 0) return nothing;
    return html`<div id=${area} class="pile ${entry.tokensIn(area).length === 0 ? "empty" : ""}" role="group" aria-labelledby="${area}-title">
      <h2 id="${area}-title">${t("solver-area", { area })} ${order ? html`<span>${t(order)}</span>` : nothing}</h2>
      ${controls}
      <div id="${area}-slots" class="pile-slots">${slots}</div>
    </div>`;
  }

  const reverseRows = control(
    send,
    { type: "reverseRows" },
    [solverIcon("reverse"), t("solver-reverse-rows")],
    {
      id: "reverse-rows",
      className: "reverse",
      title: "solver-reverse-rows-title",
      once: true,
    },
  );
  const reverseStock = control(
    send,
    { type: "reverseStock" },
    [solverIcon("reverse"), t("solver-reverse")],
    {
      id: "reverse-stock",
      className: "reverse",
      label: "solver-reverse-stock",
      title: "solver-reverse-stock-title",
      once: true,
    },
  );
  const size = isStockInDoubt(entry) ? undefined : entry.stock.length;
  const addRecording = control(
    send,
    { type: "open", id: "picture" },
    [solverIcon("picture"), t("solver-add-recording")],
    { id: "add-recording", className: "reverse", title: "solver-picture-add-stock" },
  );
  const stockControls = [
    picture && !underWay && entry.unseenCount > 1 ? addRecording : nothing,
    entry.tokensIn("stock").length > 1 ? reverseStock : nothing,
    underWay
      ? countChoice("stock-size", "solver-stock-size", stockSize(rules), size, (size) =>
          send({ type: "stockSize", size }),
        )
      : nothing,
  ];
  const redeals = countChoice(
    "redeals-left",
    "solver-redeals-left",
    rules.redeals,
    entry.redealsLeft,
    (left) => send({ type: "redealsLeft", left }),
  );
  const rows = html`<div id="pyramid-slots">${range(0, ROWS).map(
    (row) => html`<div>${pyramid.slice(firstPlaceOf(row), firstPlaceOf(row + 1))}</div>`,
  )}</div>`;
  const isFull = entry.slotsOf("pyramid").every((slot) => entry.at(slot));
  const table = picture
    ? html`${hideButton(send)}${overlayView(picture, rows)}`
    : html`${isFull ? reverseRows : nothing}${rows}`;
  /** Other cards take the focus only after a dialog that brought them has given it back. @param {HTMLElement} element */
  const welcome = (element) =>
    afterDrawing(() => {
      focusCursor();
      // A picture is there to be looked over, wherever the next card would go.
      if (picture && entry.slotsInDoubt.length === 0) element.scrollTo(0, 0);
    });
  return html`<div id="board" role="application" aria-label=${t("solver-board-label")} aria-describedby="guidance"
    ${whenNew(board.id, welcome)}>
    <div class="board-content">
      <div id="pyramid" role="group" aria-label=${t("solver-area", { area: "pyramid" })}>
        <label><input id="under-way" type="checkbox" role="switch" .checked=${live(underWay)}
          @change=${() => send({ type: "underWay", on: !underWay })}>${t("solver-under-way")}</label>
        ${table}
      </div>
      ${picture ? besideView(state, picture, send) : nothing}
      ${pile("reserve", reserveShape(rules)[1] > 1 && "solver-order-piles")}
      ${pile("stock", !underWay && "solver-order-top-first", stockControls)}
      ${pile("extra", false)}
      ${pile("waste", "solver-order-top-first", redeals)}
      ${pile("removed", "solver-order-removed")}
    </div>
  </div>`;
}

/** @param {State} state @param {Send} send */
function editTools(state, send) {
  const token = noCardAt(state.board);
  const canUndo = lastEdit(state) !== undefined || state.board.replaced !== "";
  return html`<div class="edit-tools">
    ${control(send, { type: "write", token }, t(token === GONE ? "solver-gone" : "solver-unseen"), { id: "no-card", title: "solver-no-card-title", off: !token })}
    ${control(send, { type: "insert" }, t("solver-insert"), { id: "insert", title: "solver-insert-title" })}
    ${control(send, { type: "delete" }, t("solver-delete"), { id: "delete", title: "solver-delete-title" })}
    ${control(send, { type: "undo" }, t("solver-undo"), { id: "undo", title: "solver-undo-title", off: !canUndo })}
  </div>`;
}

/** It confirms a card in doubt, or else asks for the answer. @param {State} state @param {Send} send */
function mainButton(state, send) {
  const { entry } = state.board;
  const question = confirmation(state.board);
  if (question) {
    const words = html`<span>${withChips(question)}</span>`;
    return control(send, { type: "confirm" }, words, {
      id: "confirm",
      className: "button go primary",
      once: true,
    });
  }
  const isReady = !obstacleTo(entry);
  const [advise, solve] =
    isReady && pictureOf(state)
      ? ["solver-confirm-advise", "solver-confirm-solve"]
      : ["solver-get-advice", "solver-solve"];
  const words = t(gapsOf(entry).length === 0 && entry.unseenCount > 1 ? advise : solve);
  return control(send, { type: "show", screen: "answer" }, words, {
    id: "solve",
    className: isReady ? "button go primary" : "button go",
  });
}

/** @param {State} state @param {Send} send */
export function editorView(state, send) {
  const { board, told, unread, isInviting } = state;
  const { entry } = board;
  const { text, isFault } =
    told ?? (isInviting ? { text: [message("solver-picture-or-type")] } : guidanceOf(board));
  const remaining = remainingOf(entry);
  const asksOfStock = told?.text.some(({ id }) => id === "solver-stock-in-doubt");
  const played = html`<p id="played"><span>${t("solver-played", { count: entry.played.length })}</span>
    ${control(send, { type: "forgetMoves" }, t("solver-forget"), { id: "forget-played" })}</p>`;
  const stockQuestion = html`<p id="stock-question">
    ${control(send, { type: "stockSize", size: 0 }, t("solver-stock-is-empty"), { once: true })}</p>`;
  return html`<div id="editor" class="screen">
    ${unread ? copyView(unread, send) : nothing}
    ${isInviting ? invitationView(send) : boardView(state, send)}
    <div class="panel">
      <p class="welcome aside with-mouse">${t("solver-welcome-keys")}</p>
      ${entry.played.length > 0 ? played : nothing}
      <p id="guidance" class=${isFault ? "fault" : ""} ${whenNew(told, (line) => line.scrollIntoView({ block: "nearest" }))}>${text.map((said) => t(said)).join(" ")}</p>
      ${asksOfStock ? stockQuestion : nothing}
      <div id="keypad" class="keypad" role="group" aria-label=${t("solver-ranks")} data-quick>
        ${rankKeys(
          (rank) => remaining[rank],
          (token) => send({ type: "write", token }),
          false,
        )}
        ${control(send, { type: "erase" }, solverIcon("erase"), { id: "erase", className: "key plain", label: "solver-erase", title: "solver-erase-title", repeats: true })}
      </div>
      ${editTools(state, send)}
      <div class="actions">
        ${chooser(board, send)}
        ${mainButton(state, send)}
      </div>
    </div>
  </div>`;
}
