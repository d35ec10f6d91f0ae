/** The review dialog: what the coach found, and the game to step through on a table of its own. */

/** @import { Review } from "../advice/questions.js" */
/** @import { Move } from "../game/moves.js" */
/** @import { Session } from "../page/session.js" */
/** @import { Line } from "../review/lines.js" */
import { coachIsPresent } from "../advice/coach.js";
import { askReview } from "../advice/questions.js";
import { withCards } from "../card-text.js";
import { byId, element } from "../dom.js";
import { cardsOf, isRemoval } from "../game/moves.js";
import { viewOf } from "../game/position.js";
import { findingsOf } from "../review/findings.js";
import { linesOf } from "../review/lines.js";
import { loses, Timeline } from "../review/timeline.js";
import { Table } from "../table/table.js";
import { prepareDialog } from "./dialog.js";

/** @param {ReturnType<typeof findingsOf>} summary */
function showFindings({ headline, findings }) {
  byId("review-findings").replaceChildren(
    element("h3", {}, headline),
    ...findings.map(({ text, tone = "" }) => element("p", { class: tone }, ...withCards(text))),
  );
}

/** A draw or a redeal is shown on the stock. @param {Table} table @param {string} className @param {Move} [move] */
function mark(table, className, move) {
  const turns = move !== undefined && !isRemoval(move);
  const { stock } = table.view.position;
  table.cards.mark(className, turns ? stock.slice(0, 1) : move ? cardsOf(move) : []);
  const outline = table.surface.querySelector(".stock-outline");
  outline?.classList.toggle(className, turns && stock.length === 0);
}

/** @param {Table} table @param {Line} line @param {number} count */
function showStep(table, line, count) {
  const { positions, moves, rules } = line.game;
  const lost = loses(line, count);
  table.show(viewOf(positions[count], rules));
  mark(table, "hinted", lost ? line.better : moves[count]);
  mark(table, "losing", lost ? moves[count] : undefined);
}

/** Bring the real game to where a line stands. @param {Session} session @param {Move[]} moves */
function playOnFrom(session, moves) {
  const parting = moves.findIndex((move, count) => move !== session.game.moves[count]);
  const shared = parting < 0 ? moves.length : parting;
  session.seek(shared);
  for (const move of moves.slice(shared)) session.play(move);
}

/** @param {Session} session @returns {() => void} opens the dialog */
export function reviewDialog(session) {
  const dialog = prepareDialog("review");
  const switchButton = byId("review-switch");
  /** The one on show first. @type {Line[]} */
  let lines = [];
  /** @type {Table | null} */
  let table = null;
  let openings = 0;
  const timeline = new Timeline((line, count) => table && showStep(table, line, count));

  function showFirstLine() {
    switchButton.hidden = lines.length < 2;
    switchButton.textContent = lines[1]?.name ?? "";
    timeline.show(lines[0]);
  }

  /** @param {Review} review */
  function showReview(review) {
    const host = element("div");
    dialog.classList.add("ready");
    byId("review-table").replaceChildren(host);
    table = new Table(host);
    lines = linesOf(session.game, review);
    showFindings(findingsOf(session.game, review));
    showFirstLine();
    // Even after a win, since a restart could use what the review shows.
    session.markAssisted();
  }

  /** The page must hold only one of each card while the game is played. */
  function clear() {
    table = null;
    byId("review-table").replaceChildren();
    dialog.classList.remove("ready");
  }

  switchButton.addEventListener("click", () => {
    lines.reverse();
    showFirstLine();
  });
  byId("review-play-on").addEventListener("click", () => {
    const moves = lines[0].game.moves.slice(0, timeline.count);
    dialog.close();
    clear();
    playOnFrom(session, moves);
    if (!session.game.won) byId("table").focus();
  });
  dialog.addEventListener("close", () => dialog.open || clear());

  return async () => {
    if (!coachIsPresent()) return;
    const opening = ++openings;
    clear();
    showFindings({ headline: "Looking over your moves…", findings: [] });
    dialog.showModal();
    const review = await askReview(session.game);
    if (!dialog.open || opening !== openings) return;
    if (review) showReview(review);
    else
      showFindings({
        headline: "The coach is not answering",
        findings: [{ text: "Try again later." }],
      });
  };
}
