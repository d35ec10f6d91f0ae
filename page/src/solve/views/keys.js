/** The keyboard and the clipboard. They work wherever the focus is, so typing can start at once. */

/** @import { Event, State } from "../update.js" */
/** @import { Send } from "./controls.js" */
import { GONE, SUITS, UNSEEN } from "../../game/cards.js";
import { confirmation } from "../editing.js";
import { rankTyped } from "./cards.js";
import { CURSOR, focusCursor } from "./editor.js";

/** @type {Record<State["screen"], Record<string, Event>>} */
const KEYS = {
  editor: {
    "-": { type: "write", token: GONE },
    "?": { type: "write", token: UNSEEN },
    "+": { type: "insert" },
    Insert: { type: "insert" },
    Delete: { type: "delete" },
    Backspace: { type: "erase" },
    ArrowLeft: { type: "move", by: -1 },
    ArrowRight: { type: "move", by: 1 },
  },
  answer: {
    Home: { type: "step", to: "first" },
    ArrowLeft: { type: "step", to: "back" },
    ArrowRight: { type: "step", to: "next" },
    Escape: { type: "handsFree", on: false },
    End: { type: "step", to: "last" },
  },
};

/** Picks the nearest slot on the line above (-1) or below (1). @param {number} way @returns {Event | undefined} */
function pickNeighbour(way) {
  const from = document.querySelector(CURSOR)?.getBoundingClientRect();
  if (!from) return { type: "typeInstead" };
  const [nearest] = [...document.querySelectorAll(".slot")]
    .map((slot) => ({
      slot: Number(slot.getAttribute("data-slot")),
      box: slot.getBoundingClientRect(),
    }))
    .filter(({ box }) => (box.y - from.y) * way > from.height / 2)
    // Going up leans right and going down leans left, so that each undoes the other.
    .map(({ slot, box }) => ({
      slot,
      gap: 20 * Math.abs(box.y - from.y) + Math.abs(box.x - from.x + way),
    }))
    .sort((a, b) => a.gap - b.gap);
  return nearest && { type: "pick", slot: nearest.slot };
}

/** @param {State} state @param {string} key @param {boolean} onBoard whether no other control is meant to have the keys @returns {Event | undefined} */
function editorEvent({ board }, key, onBoard) {
  if (key === "Enter" && onBoard)
    return confirmation(board) ? { type: "confirm" } : { type: "show", screen: "answer" };
  // People put spaces between cards, which must not press anything.
  if (key === " ") return onBoard ? { type: "typeSpace" } : undefined;
  if (key === "ArrowUp" || key === "ArrowDown") return pickNeighbour(key === "ArrowUp" ? -1 : 1);
  if (rankTyped(key)) return { type: "typeRank", key: rankTyped(key) };
  return SUITS.includes(key.toLowerCase())
    ? { type: "typeSuit", suit: key.toLowerCase() }
    : KEYS.editor[key];
}

/** @param {KeyboardEvent} event @returns {Event | undefined} */
const answerEvent = ({ key, repeat }) =>
  rankTyped(key) && !repeat ? { type: "typeTurnedUp", key: rankTyped(key) } : KEYS.answer[key];

/** @param {() => State} current @param {Send} send */
export function listenToKeys(current, send) {
  /** A control that was clicked keeps the focus, but only one reached by Tab is meant to have the keys. */
  let byPointer = false;
  const isEditing = () => current().screen === "editor" && !current().dialog;
  document.addEventListener("pointerdown", () => {
    byPointer = true;
  });
  document.addEventListener("change", () => byPointer && isEditing() && focusCursor());
  document.addEventListener("keydown", (event) => {
    const { key, target, altKey, ctrlKey, metaKey } = event;
    if (key === "Tab") byPointer = false;
    if (!key || current().dialog || altKey) return;
    let meant;
    if (ctrlKey || metaKey) meant = key === "z" && isEditing() && { type: "undo" };
    else if (target instanceof HTMLSelectElement) return;
    else if (isEditing())
      meant = editorEvent(
        current(),
        key,
        byPointer || (target instanceof Element && target.matches("body, .slot")),
      );
    else meant = answerEvent(event);
    if (!meant) return;
    event.preventDefault();
    send(meant);
    if (isEditing()) focusCursor();
  });
  document.addEventListener("paste", (event) => {
    const [text, file] = [event.clipboardData?.getData("text"), event.clipboardData?.files[0]];
    // Cells from a spreadsheet come with a picture of them, and a file with its name.
    const isFile = file && (!text?.trim() || text.includes(file.name));
    if (!isFile && !isEditing()) return;
    event.preventDefault();
    send(isFile ? { type: "readPicture", source: file } : { type: "paste", text });
  });
}
