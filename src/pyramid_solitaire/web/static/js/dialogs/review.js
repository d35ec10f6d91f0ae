/** The review dialog: what the coach found, and the game to step through on a table of its own. */

/** @import { Review } from "../advice/questions.js" */
/** @import { Session } from "../page/session.js" */
/** @import { Line } from "../review/lines.js" */
import { askReview } from "../advice/questions.js";
import { withCards } from "../card-text.js";
import { byId, element } from "../dom.js";
import { viewOf } from "../game/position.js";
import { findingsOf } from "../review/findings.js";
import { linesOf } from "../review/lines.js";
import { loses, Timeline } from "../review/timeline.js";
import { Table } from "../table/table.js";
import { prepareDialog } from "./dialog.js";

const HELP_WARNING = {
  headline: "Review counts as help",
  findings: [
    {
      text: "It shows how to win, so a later win of this deal will set no record and add to no streak.",
    },
  ],
};

/** @param {ReturnType<typeof findingsOf>} summary */
function showFindings({ headline, findings }) {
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
    dialog.classList.remove("ready", "asking");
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
  dialog.addEventListener("close", () => dialog.open || clear());

  byId("review-decline").addEventListener("click", () => dialog.close());
  byId("review-accept").addEventListener("click", () => {
    byId("review-findings").focus();
    lookOver();
  });

  async function lookOver() {
    const opening = ++openings;
    clear();
    showFindings({ headline: "Looking over your moves…", findings: [] });
    const review = await askReview(session.game);
    if (!dialog.open || opening !== openings) return;
    if (review) showReview(review);
    else
      showFindings({
        headline: "The coach is not answering",
        findings: [{ text: "Try again later." }],
      });
  }

  return () => {
    clear();
    dialog.showModal();
    if (session.save.assisted || session.result?.won || session.game.won) return lookOver();
    dialog.classList.add("asking");
    showFindings(HELP_WARNING);
    byId("review-accept").focus();
  };
}
