/** The figures and controls around the table, kept in step with the game. */

/** @import { Session } from "./session.js" */
import { byId, find, setAttributes } from "../dom.js";
import { dailyDateText, dealName, LABEL_NAMES, rulesName, timeText } from "../words.js";

const TICK_MILLISECONDS = 200;

/** @param {string} name @param {string | number} value */
function showStat(name, value) {
  const figure = find(`[data-stat="${name}"]`, HTMLElement);
  if (figure.textContent !== String(value)) figure.textContent = String(value);
}

/** Not `disabled`, which would drop the focus. @param {string} command @param {boolean} enabled */
function enable(command, enabled) {
  for (const control of document.querySelectorAll(`[data-command="${command}"]`)) {
    setAttributes(control, { "aria-disabled": enabled ? null : "true" });
  }
}

/** @param {Session} session */
function showName({ save: { game, label } }) {
  byId("deal-name").textContent = dailyDateText({ deal: game.deal, label }) ?? dealName(game.deal);
  byId("rules-name").textContent = rulesName(game.rules);
  byId("deal-label").textContent = label ? LABEL_NAMES[label] : "";
}

/** @param {Session} session */
export function showScoreboard(session) {
  const showTime = () => showStat("time", timeText(session.clock.milliseconds));
  setInterval(showTime, TICK_MILLISECONDS);
  session.watchLabel(() => showName(session));
  session.watch(() => {
    const { game } = session;
    const { cursor, stuck } = game;
    showStat("score", game.score);
    showStat("moves", cursor);
    showTime();
    showName(session);
    enable("undo", game.canSeek(cursor - 1));
    enable("redo", game.canSeek(cursor + 1));
    if (!stuck && byId("stuck").matches(":focus-within")) byId("table").focus();
    byId("stuck").hidden = !stuck;
  });
}
