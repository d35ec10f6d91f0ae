/** Entering cards by keyboard. It works wherever the focus is, so typing can start at once. */

/** @import { Board } from "./board.js" */
/** @import { Draft } from "./draft.js" */
/** @import { Typist } from "./typist.js" */
import { SUITS } from "../game/cards.js";
import { GONE, UNSEEN } from "./entry.js";
import { isForThePage, rankOfKey } from "./keypad.js";

/**
 * @param {{screen: HTMLElement, board: Board, typist: Typist, draft: Draft, onSolve: () => void}} parts
 */
export function listenToTyping({ screen, board, typist, draft, onSolve }) {
  /** @type {Record<string, () => void>} */
  const actions = {
    "-": () => typist.write(GONE),
    "?": () => typist.write(UNSEEN),
    "+": () => typist.insert(),
    Insert: () => typist.insert(),
    Delete: () => typist.delete(),
    Backspace: () => typist.erase(),
    ArrowLeft: () => typist.moveBy(-1),
    ArrowRight: () => typist.moveBy(1),
    ArrowUp: () => typist.moveTo(board.neighbour(typist.cursor, -1)),
    ArrowDown: () => typist.moveTo(board.neighbour(typist.cursor, 1)),
  };
  /** What the draft held just after a typed 1, which a 0 then makes a ten. @type {unknown} */
  let afterOne;

  /** @param {string} key @returns {boolean} whether the key means anything */
  function type(key) {
    const rank = rankOfKey(key);
    if (key === "0" && afterOne === draft.values) typist.erase();
    if (rank) typist.write(rank);
    else if (key.length === 1 && SUITS.includes(key.toLowerCase()))
      typist.addSuit(key.toLowerCase());
    else if (Object.hasOwn(actions, key)) actions[key]();
    else return false;
    afterOne = key === "1" ? draft.values : undefined;
    return true;
  }

  document.addEventListener("keydown", (event) => {
    if (screen.hidden || document.querySelector("dialog[open]")) return;
    const { key, target } = event;
    const onBoard = target instanceof Element && target.matches("body, .slot");
    if ((event.ctrlKey || event.metaKey) && key === "z") draft.undo();
    else if (!isForThePage(event)) return;
    else if (key === "Enter" && onBoard) onSolve();
    // People put spaces between cards, which must not press anything.
    else if (key === " " && onBoard) afterOne = undefined;
    else if (type(key)) board.focus(typist.cursor);
    else return;
    event.preventDefault();
  });
}
