/** The review dialog: what the coach found, and the game to step through on a table of its own. */

/** @import { Review } from "../engine/engine.js" */
/** @import { Session } from "../page/session.js" */
/** @import { Line, Summary } from "../review/findings.js" */
import { withCards } from "../card-text.js";
import { byId, element, find } from "../dom.js";
import { LatestOnly, review } from "../engine/engine.js";
import { viewOf } from "../game/position.js";
import { linesOf, plainly, summaryOf } from "../review/findings.js";
import { loses, Timeline } from "../review/timeline.js";
import { Table } from "../table/table.js";
import { reasonOf } from "../words.js";
import { prepareDialog } from "./dialog.js";

const HELP_WARNING = plainly(
  "Review counts as help",
  "It shows how to win, so a later win of this deal will set no record and add to no streak.",
);

/** @param {Summary} summary */
function showSummary({ headline, findings }) {
  byId("review-findings").replaceChildren(
    element("h3", {}, headline),
    ...findings.map(({ text, tone = "" }) => element("p", { class: tone }, ...withCards(text))),
  );
}

/** @param {Table} table @param {Line} line @param {number} count */
function showStep(table, line, count) {
  const { positions, moves, rules } = line.game;
  const lost = loses(line, count);
  table.show(viewOf(positions[count], rules));
  table.highlight((lost ? line.better : moves[count]) ?? null);
  table.markMove("losing", lost ? moves[count] : null);
}

/** @param {Session} session @returns {() => void} opens the dialog */
export function reviewDialog(session) {
  const dialog = prepareDialog("review");
  const switchButton = byId("review-switch");
  const questions = new LatestOnly();
  /** The one on show first. @type {Line[]} */
  let lines = [];
  /** @type {Table | null} */
  let table = null;
  const timeline = new Timeline((line, count) => table && showStep(table, line, count));

  function showFirstLine() {
    switchButton.hidden = lines.length < 2;
    switchButton.textContent = lines[1]?.name ?? "";
    timeline.show(lines[0]);
  }

  /** @param {Review} answer */
  function showReview(answer) {
    const host = element("div");
    dialog.classList.add("ready");
    byId("review-table").replaceChildren(host);
    table = new Table(host);
    lines = linesOf(session.game, answer);
    showSummary(summaryOf(session.game, answer));
    showFirstLine();
    // Even after a win, since a restart could use what the review shows.
    session.markAssisted();
  }

  /** The page must hold only one of each card while the game is played. */
  function clear() {
    questions.cancel();
    table = null;
    byId("review-table").replaceChildren();
    dialog.classList.remove("ready", "asking");
  }

  async function lookOver() {
    clear();
    showSummary({ headline: "Looking over your moves…", findings: [] });
    const signal = questions.next();
    try {
      const answer = await review(session.game.history, { signal });
      if (dialog.open && !signal.aborted) showReview(answer);
    } catch (error) {
      if (!signal.aborted) showSummary(plainly("No review just now", reasonOf(error)));
    }
  }

  switchButton.addEventListener("click", () => {
    lines.reverse();
    showFirstLine();
  });
  byId("review-play-on").addEventListener("click", () => {
    const moves = lines[0].game.moves.slice(0, timeline.count);
    dialog.close();
    clear();
    session.playOn(moves);
    if (!session.game.won) byId("table").focus();
  });
  byId("review-decline").addEventListener("click", () => dialog.close());
  byId("review-accept").addEventListener("click", () => {
    find("#review .close", HTMLElement).focus();
    lookOver();
  });
  dialog.addEventListener("close", () => dialog.open || clear());
  // A deal that was still on its way is not the game that was reviewed.
  session.watch(() => dialog.close());

  return () => {
    clear();
    dialog.showModal();
    if (session.save.assisted || session.result?.won || session.game.won) return lookOver();
    dialog.classList.add("asking");
    showSummary(HELP_WARNING);
    byId("review-accept").focus();
  };
}
