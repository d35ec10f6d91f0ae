/** The statistics dialog, with Export and Import, and what a win means for the figures. */

/** @import { Session } from "../page/session.js" */
/** @import { Parts } from "../page/deal-switcher.js" */
import { today } from "../dates.js";
import { byId, element, find } from "../dom.js";
import { exportBackup, importBackup } from "../storage/backup.js";
import { sharedRules } from "../storage/results.js";
import { dailyStreaks, daysPlayed, statisticsOf } from "../storage/statistics.js";
import { askToKeepStorage } from "../storage/store.js";
import { counted, reasonOf, rulesName, rulesText, timeText } from "../words.js";
import { prepareDialog } from "./dialog.js";

const INCOMPLETE = "Older results could not be read, so the figures and exports may lack some.";

/** A line for the win on the table. @param {Session} session */
export function praise({ result, results, wonAgain }) {
  if (!result) return "";
  if (wonAgain) return "This game was already won";
  if (result.assisted) return "With a little help";
  if (result.replay) return "A replay: your first win is the one that counts";
  const all = results.all();
  const { streak } = dailyStreaks(daysPlayed(result.daily ? all : []), today());
  if (streak > 1) return `A daily streak of ${streak}`;
  const now = statisticsOf(all, result.rules);
  const others = all.filter(({ id }) => id !== result.id);
  const before = statisticsOf(others, result.rules);
  if (now.wins === 1) return "Your first win under these rules";
  if (now.bestTime < before.bestTime) return "Your best time yet";
  if (now.fewestMoves < before.fewestMoves) return "Your fewest moves yet";
  return now.streak > 1 ? `${now.streak} wins in a row` : `${now.wins} wins so far`;
}

/** @param {Record<string, string | number>} figures a number that is not finite shows as a dash */
export function figureList(figures) {
  const entries = Object.entries(figures).map(([name, value]) => {
    const isMissing = typeof value === "number" && !Number.isFinite(value);
    const text = isMissing ? "–" : value.toLocaleString("en");
    return element("div", {}, element("dt", {}, name), element("dd", {}, text));
  });
  return element("dl", { class: "figures" }, ...entries);
}

/** The rules on the table first, then every other set played. @param {Session} session */
function showStatistics({ results, result, game }) {
  const all = results.all();
  const ruleSets = new Set([sharedRules(game.rules), ...all.map(({ rules }) => rules)]);
  const sections = [...ruleSets].map((rules) => {
    const { winRate, bestTime, replays, ...totals } = statisticsOf(all, rules, result?.id);
    const figures = figureList({
      Wins: totals.wins,
      "Win rate": winRate === null ? Number.NaN : `${Math.round(100 * winRate)}%`,
      Streak: totals.streak,
      "Longest streak": totals.longestStreak,
      Played: totals.played,
      "Wins with help": totals.assistedWins,
      "Unwinnable deals": totals.unwinnable,
      "Best time": Number.isFinite(bestTime) ? timeText(bestTime) : bestTime,
      "Fewest moves": totals.fewestMoves,
      "Best score": totals.bestScore,
    });
    const apart = `Counted apart: ${counted(replays, "replay")} of deals already won.`;
    return element(
      "section",
      {},
      element("h3", {}, rulesName(rules)),
      element("p", { class: "aside" }, rulesText(rules)),
      figures,
      replays > 0 ? element("p", { class: "aside replays" }, apart) : "",
    );
  });
  byId("rule-sets").replaceChildren(...sections);
}

/** @param {string} text @param {string} name */
function download(text, name) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {File} file @param {Parts} parts @returns {Promise<string>} what came of it */
async function importFile(file, parts) {
  const { session, switcher } = parts;
  session.saveTime();
  const { total, stored, finished, onTable } = await importBackup(await file.text(), parts);
  // A game in play leaves the table only for a later state of itself.
  if (stored.includes(session.save.id)) switcher.resume(session.save.id);
  else if (onTable && !session.isUnderWay) switcher.open(onTable);
  else session.saveAsLatest();
  askToKeepStorage();
  const listed = stored.filter((id) => id !== session.save.id).length;
  return [
    `Imported the settings and ${counted(total, "result")}.`,
    listed > 0 && `Added ${counted(listed, "unfinished game")} to the list under the deal’s name.`,
    finished > 0 && `${counted(finished, "game")} unfinished here had been won there.`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** @param {Parts} parts @returns {() => Promise<void>} opens the dialog */
export function statisticsDialog(parts) {
  const { session, results } = parts;
  const dialog = prepareDialog("statistics");
  const picker = find("#import-file", HTMLInputElement);

  /** @param {string} text @param {boolean} isFault */
  function report(text, isFault = false) {
    byId("backup-status").textContent = text;
    byId("backup-status").classList.toggle("fault", isFault);
  }

  byId("export").addEventListener("click", async () => {
    session.saveTime();
    download(await exportBackup(parts), "pyramid-solitaire.json");
  });
  byId("import").addEventListener("click", () => picker.click());
  picker.addEventListener("change", async () => {
    const file = picker.files?.[0];
    if (!file) return;
    report("");
    try {
      report(await importFile(file, parts));
    } catch (error) {
      report(`${reasonOf(error)} Nothing was changed.`, true);
    }
    showStatistics(session);
    picker.value = "";
  });

  return async () => {
    report("");
    showStatistics(session);
    dialog.showModal();
    const known = results.all().length;
    await results.refresh();
    if (results.all().length !== known) showStatistics(session);
    if (!results.isComplete) report(INCOMPLETE, true);
  };
}
