/** The game page: its header, the table with what lies beside the cards, and the controls. */

/** @import { Table } from "../../table/table.js" */
/** @import { Send, State } from "../state.js" */
import { html, nothing, render } from "lit-html";
import { useCourtLetters } from "../../art/lettering.js";
import { isPuzzle, standsWon } from "../../records/exercises.js";
import { moveTo } from "../../table/boxes.js";
import { cardTable } from "../../table/view.js";
import { drawPage, icon, siteLogo, siteName } from "../../views/parts.js";
import { numberText, t } from "../../words.js";
import { coachOf, coachSays, elapsed, outlookOf } from "../state.js";
import { controls, headerMenu, titleOf } from "./controls.js";
import { fitGuide, guide } from "./guide.js";
import { goalBar, headline } from "./heading.js";

/** @typedef {{win: unknown, notices: unknown, announcer: unknown, dialog: unknown}} Later */

/** `3:07`, or `1:03:07` past the hour. @param {number} milliseconds */
export function timeText(milliseconds) {
  const seconds = Math.floor(milliseconds / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const parts = hours > 0 ? [hours, minutes, seconds % 60] : [minutes, seconds % 60];
  return parts
    .map((part, index) => numberText(part, { minimumIntegerDigits: index ? 2 : 1 }))
    .join(":");
}

/** Scores and counts of moves are short enough to need no grouping. @param {number} value */
export const figureText = (value) => numberText(value, { useGrouping: false });

/** Points mean nothing in a puzzle. @param {State} state */
export const showsScore = ({ settings, save }) => settings.score && !isPuzzle(save);

/** A quick answer comes before the light fades, so it does not flicker. @param {State} state */
function light(state) {
  const verdict = state.outlook?.verdict ?? "undecided";
  return html`<div class="light" aria-live="polite" aria-atomic="true">
    <dt>${t(coachSays(state.save, "light-name"))}</dt><dd id="light" data-verdict=${verdict} aria-busy=${!outlookOf(state)}>${t("light-verdict", { verdict })}</dd>
  </div>`;
}

/** @param {State} state @param {Send} send */
function header(state, send) {
  const { save, settings } = state;
  const { game } = save;
  return html`<header>
    <div class="identity">
      ${siteLogo()}
      <h1>${siteName()}</h1>
      <button type="button" class="game-chooser" data-command="choose-game" aria-haspopup="dialog" title=${titleOf("choose-game")} @click=${() => send({ type: "choose-game" })}>
        ${headline(state)}${icon("down")}
      </button>
    </div>
    <dl class="scoreboard">
      <div ?hidden=${!showsScore(state)}><dt>${t("score")}</dt><dd data-stat="score">${figureText(game.score)}</dd></div>
      <div><dt>${t("moves")}</dt><dd data-stat="moves">${figureText(game.cursor)}</dd></div>
      <div class="timer" ?hidden=${!settings.timer}><dt>${t("time")}</dt><dd data-stat="time">${timeText(elapsed(state))}</dd></div>
      ${coachOf(state).light ? light(state) : nothing}
    </dl>
    ${headerMenu(send)}
  </header>`;
}

/** Until the first move, one tap swaps a winnable deal for any deal, or back. @param {State} state @param {Send} send */
function otherKind({ save: { game, label, exercise, target }, settings }, send) {
  const dealtByKind = label ? label !== "daily" : settings.deals === "any";
  if (game.started || exercise || target || !dealtByKind) return nothing;
  const winnable = label !== undefined;
  return html`<button type="button" class="other-kind" data-once @click=${() => send({ type: "other-kind" })}><span>${t("kind-fact", { winnable })}</span> <b>${t("kind-offer", { winnable })}</b></button>`;
}

/**
 * Notices must not cover anything. They take the guide's place if they fit there, and otherwise dock
 * at the table's edge and take their room from it.
 * @param {Table} table
 */
function placeNotices(table) {
  const notices = /** @type {HTMLElement} */ (document.getElementById("notices"));
  const main = /** @type {HTMLElement} */ (notices.parentElement);
  if (!notices.querySelector(".message, .stuck")) return notices.classList.remove("docked");
  const { scrollTop } = document.documentElement;
  notices.classList.remove("docked");
  const above = document.getElementById("goal")?.offsetHeight ?? 0;
  const { shape, box } = table.asideAt(main.offsetWidth, main.offsetHeight - above);
  notices.dataset.shape = shape;
  moveTo(notices, { ...box, y: box.y + above });
  const fits = notices.scrollHeight <= box.height + 1 && notices.scrollWidth <= box.width + 1;
  if (fits && !main.querySelector(".win")) return;
  notices.classList.add("docked");
  notices.removeAttribute("style");
  // The page was shorter while they were measured.
  document.documentElement.scrollTop = scrollTop;
}

/** The table that was last drawn, and what it showed. @type {{table: Table, state: State} | undefined} */
let shown;

/** What the table leaves room for, which can be fitted only once it is laid out. @param {Table} table @param {State} state @param {Send} send */
function drawBeside(table, state, send) {
  render(guide(state), table.aside);
  render(otherKind(state, send), table.corner);
  const fit = () => {
    placeNotices(table);
    fitGuide(table.aside);
  };
  if (!shown) {
    // A frame later, since docking resizes the table, which has an observer of its own.
    const observer = new ResizeObserver(() => requestAnimationFrame(fit));
    for (const part of [table.aside, document.body]) observer.observe(part);
  }
  fit();
  for (const happening of state.happened) {
    if (happening.type === "move" && happening.points > 0 && showsScore(state))
      table.float(numberText(happening.points, { signDisplay: "always" }));
  }
  // On a page so small that it scrolls, the player has just been down at the controls.
  if (state.hinted !== shown?.state.hinted)
    document.querySelector(".hinted")?.scrollIntoView({ block: "nearest" });
  shown = { table, state };
}

/** @param {State} state @param {Send} send @param {Later} [later] the parts that come after the first card */
export function drawGame(state, send, later) {
  const { save, settings, selected, hinted, warnings } = state;
  const { position, positions, rules } = save.game;
  useCourtLetters(settings.court_letters);
  document.title = siteName();
  document.documentElement.dataset.table = settings.table_colour;
  const { classList } = document.body;
  classList.toggle("four-colours", settings.four_colours);
  classList.toggle("left-handed", settings.left_handed);
  classList.toggle("no-light", !coachOf(state).light);
  classList.toggle("won", standsWon(save) && later !== undefined);

  /** @type {import("../../table/selection.js").Player} */
  const player = {
    onMove: (move) => send({ type: "move", move }),
    onSelect: (card, refused) => send({ type: "select", card, refused }),
  };
  const scene = {
    deal: save.id,
    position,
    rules,
    laidOut: isPuzzle(save) ? positions[0] : undefined,
    marks: { losing: state.note?.losing },
    zoom: settings.zoom,
    leftHanded: settings.left_handed,
    hinted,
    selected,
    player,
  };
  const isIncomplete = !later && warnings.some(({ text }) => text[0].id === "page-incomplete");
  const view = html`${header(state, send)}
    <main>
      ${goalBar(save)}
      <div id="table" role="group" aria-label=${t("table-name")} tabindex="-1" ${cardTable(scene, (table) => drawBeside(table, state, send))}></div>
      ${later?.win}
      <div id="notices" class="notices">${isIncomplete ? html`<div class="message" role="alert"><p>${t("page-incomplete")}</p></div>` : later?.notices}</div>
      ${later?.announcer}
    </main>
    ${controls(state, send)}
    ${later?.dialog}`;
  drawPage(view, "#table");
}
