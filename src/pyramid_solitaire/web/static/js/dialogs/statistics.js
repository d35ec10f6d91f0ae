/** The statistics dialog, with Export and Import. */

/** @import { Parts } from "./dialog.js" */
import { byId, element, find } from "../dom.js";
import { rulesKey } from "../game/rules.js";
import { exportBackup, importBackup } from "../storage/backup.js";
import { RESULT, statisticsOf } from "../storage/results.js";
import { counted, reasonOf, rulesName, rulesText, timeText } from "../words.js";
import { prepareDialog } from "./dialog.js";

/** @param {ReturnType<typeof statisticsOf>} statistics */
function figureList({ played, wins, winRate, bestTime, ...rest }) {
  const figures = {
    Wins: wins,
    "Win rate": winRate === null ? null : `${Math.round(100 * winRate)}%`,
    Streak: rest.streak,
    "Longest streak": rest.longestStreak,
    Played: played,
    "Wins with help": rest.assistedWins,
    "Unwinnable deals": rest.unwinnable,
    "Best time": bestTime === null ? null : timeText(bestTime),
    "Fewest moves": rest.fewestMoves,
    "Best score": rest.bestScore,
  };
  const entries = Object.entries(figures).map(([name, value]) =>
    element("div", {}, element("dt", {}, name), element("dd", {}, String(value ?? "–"))),
  );
  return element("dl", { class: "figures" }, ...entries);
}

/** The rules on the table first, then every other set played. @param {Parts} parts */
function showStatistics({ session, store }) {
  const results = store.loadAll(RESULT);
  const played = [session.game, ...results].map(({ rules }) => rules);
  const ruleSets = new Map(played.map((rules) => [rulesKey(rules), rules]));
  const sections = [...ruleSets.values()].map((rules) =>
    element(
      "section",
      {},
      element("h3", {}, rulesName(rules)),
      element("p", { class: "aside" }, rulesText(rules)),
      figureList(statisticsOf(results, rules, session.save.id)),
    ),
  );
  byId("rule-sets").replaceChildren(...sections);
}

/** @param {string} text @param {string} name */
function download(text, name) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {Parts} parts @returns {() => void} opens the dialog */
export function statisticsDialog(parts) {
  const { session, switcher, settings, store } = parts;
  const dialog = prepareDialog("statistics");
  const picker = find("#import-file", HTMLInputElement);
  const status = byId("backup-status");

  byId("export").addEventListener("click", () => {
    session.saveTime();
    download(exportBackup(store, settings), "pyramid-solitaire.json");
  });
  byId("import").addEventListener("click", () => picker.click());
  picker.addEventListener("change", async () => {
    const file = picker.files?.[0];
    if (!file) return;
    try {
      const { results, latest } = importBackup(await file.text(), store, settings);
      if (latest) switcher.open(latest);
      status.textContent = `Imported the settings and ${counted(results, "result")}.`;
      showStatistics(parts);
    } catch (error) {
      status.textContent = `${reasonOf(error)} Nothing was changed.`;
    }
    picker.value = "";
  });

  return () => {
    status.textContent = "";
    showStatistics(parts);
    dialog.showModal();
  };
}
