/** The screen for the answer: the verdict, the table, and a line to step through or advice. */

/** @import { Shown } from "../answer.js" */
/** @import { Wording } from "../steps.js" */
/** @import { State } from "../update.js" */
/** @import { Send } from "./controls.js" */
import { html, nothing, render } from "lit-html";
import { UNSEEN } from "../../game/cards.js";
import { queryOf } from "../../game/links.js";
import { inLanguage } from "../../language.js";
import { message } from "../../messages.js";
import { cardTable } from "../../table/view.js";
import { icon, whenNew } from "../../views/parts.js";
import { numberText, t } from "../../words.js";
import { answerOf } from "../answer.js";
import { lastEdit } from "../boards.js";
import { isBeyondWinning, unitName } from "../challenge.js";
import { assumedCard } from "../checks.js";
import { looksFaceDown } from "../picturing.js";
import { moveWording } from "../steps.js";
import { cardQuestion, endingOf, lineLabel, some, summaryOf } from "../summaries.js";
import { chip, rankKeys, withChips } from "./cards.js";
import { control, remark, solverIcon } from "./controls.js";

/** @param {Wording} wording */
const moveView = ({ action, detail }) =>
  html`<span class="move"><b>${withChips(action)}</b> <span>${detail && t(detail)}</span></span>`;

/** Neither text nor taps show which end of a stock is its top, so every answer says. @param {Shown} shown @param {Send} send */
function readingView({ entered }, send) {
  const { entry, game } = entered;
  const isEntered = game.positions[0].stock.some((card) => entered.tokenOf(card) !== UNSEEN);
  if (!isEntered || entered.waitsForCard) return nothing;
  const assumed = assumedCard(entry);
  const doubt = assumed?.isDoubtful && assumed.text;
  const cards = game.position.stock
    .slice(0, doubt ? 1 : 2)
    .map((card) => ({ card: entered.tokenOf(card) }));
  const top = message("solver-stock-top", {
    count: cards.length,
    first: cards[0],
    second: cards[1],
  });
  const check = control(send, { type: "open", id: "check" }, t("solver-check"), {
    id: "open-check",
    className: "",
    label: "solver-check-label",
  });
  return remark("reading", withChips(...some(top, doubt)), check, Boolean(doubt));
}

/** Take the focus on from the headline, where it waits for an answer. */
function focusMainButton() {
  if (!document.activeElement?.matches("body, #headline")) return;
  const main =
    document.querySelector("#answer .actions .primary") ?? document.querySelector("#headline");
  /** @type {HTMLElement | null} */ (main)?.focus({ preventScroll: true });
}

/** @param {State} state @param {Shown} shown @param {Send} send */
function verdictView(state, shown, send) {
  const { board, entered, goal, end, remaining, isExact, steps, taken } = shown;
  const { tone, headline, detail, figures } = summaryOf(shown);
  const { deal, rules } = entered.game;
  const nextBoard = control(send, { type: "nextBoard" }, t("solver-next-board"), {
    id: "next-board",
    className: isExact && taken === steps.length ? "button primary" : "button",
    title: "solver-next-board-title",
    once: true,
  });
  const playDeal = html`<a id="play-deal" href=${inLanguage(`./${queryOf({ deal, rules })}`)}
    title=${entered.suits ? nothing : t("solver-play-deal-title")}>${t("solver-play-deal")}</a>`;
  const useMicrosoft = control(send, { type: "useMicrosoftScoring" }, t("solver-use-scoring"), {
    id: "use-microsoft",
    className: "",
  });
  const turnDown = control(
    send,
    { type: "turnStockDown" },
    t("switch-stock_top", { value: false }),
    {
      id: "turn-stock-down",
      className: "",
    },
  );
  const wantsMicrosoft = board.objective.target !== undefined && rules.scoring !== "microsoft";
  return html`<div id="verdict" data-tone=${tone}>
    <h2 id="headline" tabindex="-1" ${whenNew(shown.reply ?? shown.key, focusMainButton)}>${t(headline)}</h2>
    ${isExact && !goal ? playDeal : nothing}
    ${end && remaining(end) > 0 ? nextBoard : nothing}
    <p id="verdict-detail">${withChips(...detail)}</p>
    ${figures ? html`<details id="odds"><summary>${t("solver-odds-figures")}</summary><p>${withChips(...figures)}</p></details>` : nothing}
    ${wantsMicrosoft ? remark("scoring-hint", t("solver-scoring-hint"), useMicrosoft, true) : nothing}
    ${looksFaceDown(state) ? remark("stock-hint", t("solver-stock-hint"), turnDown, true) : nothing}
    ${readingView(shown, send)}
  </div>`;
}

/** @param {Shown} shown */
function figuresView({ entered: { game }, goal, progress }) {
  const score = goal
    ? html`${t(goal.rank ? unitName(goal.rank) : "solver-stat-score")} <b data-stat="progress">${numberText(progress(game))}</b>
        <small>${t("solver-stat-of", { total: goal.total })}</small>`
    : html`${t("solver-stat-score")} <b data-stat="score">${numberText(game.score)}</b>`;
  return html`<p class="progress"><span>${t("solver-stat-moves")} <b data-stat="moves">${numberText(game.cursor)}</b></span> <span>${score}</span></p>`;
}

/** Why the board cannot be won, if it cannot. @param {Shown} shown */
function lossOf({ reply }) {
  const { solution, advice } = reply ?? {};
  return advice?.verdict === "unwinnable"
    ? { text: advice.reason ?? [], cards: advice.cards }
    : solution?.reason;
}

/** @param {State} state @param {Shown} shown */
export function tableView({ settings }, shown) {
  const { entered, steps, taken, reply } = shown;
  const { pyramid, reserve } = entered.game.positions[0];
  const scene = {
    ...entered.shown,
    deal: JSON.stringify([pyramid, reserve]),
    suitless: !entered.suits,
    leftHanded: settings.left_handed,
    hinted: steps[taken]?.move ?? reply?.advice?.move,
    marks: { blamed: lossOf(shown)?.cards },
  };
  return html`<div id="table" role="group" aria-label=${t("solver-table")}
    ${cardTable(scene, (table) => render(figuresView(shown), table.aside))}></div>`;
}

/** @param {Shown} shown @param {Send} send */
function linesView(shown, send) {
  if (shown.lines.length < 2) return nothing;
  const choices = shown.lines.map((line) => {
    const { name, figures } = lineLabel(shown, line);
    return html`<button type="button" class="line" aria-pressed=${line === shown.line}
      @click=${() => send({ type: "chooseLine", kind: line.kind })}><b>${t(name)}</b> <span>${t(figures)}</span></button>`;
  });
  return html`<div id="lines" role="group" aria-label=${t("solver-lines")}>${choices}</div>`;
}

/** The steps to come are kept in sight, for someone who plays a few at a time in another app. @param {HTMLElement} step @param {boolean} isFirst */
function followStep(step, isFirst) {
  if (document.activeElement?.matches(".step")) step.focus({ preventScroll: true });
  step.closest("#details")?.scrollTo({ top: isFirst ? 0 : step.offsetTop - 8 });
}

/** @param {Shown} shown @param {boolean} showsReason @param {Send} send */
function stepsView(shown, showsReason, send) {
  const { steps, taken, line, isOver, key } = shown;
  const ending = line || isOver ? [html`<b>${t(endingOf(shown))}</b>`] : [];
  const items = [...steps.map(moveView), ...ending].map(
    (
      words,
      index,
    ) => html`<li><button type="button" class="step ${index < taken ? "taken" : ""}" data-once
      aria-current=${index === taken ? "step" : nothing} tabindex=${index === taken ? 0 : -1}
      ${whenNew(index === taken && `${key}${line?.kind}`, (step) => followStep(step, index === 0 || showsReason))}
      @click=${() => send({ type: "step", to: index })}>${words}</button></li>`,
  );
  return html`<ol id="steps" aria-label=${t("solver-steps")}>${items}</ol>`;
}

/** @param {State} state @param {Shown} shown @param {Send} send */
function transportView({ isPlaying = false }, { steps, taken }, send) {
  const [atStart, atEnd] = [taken === 0, taken === steps.length];
  /** @param {string} to @param {unknown} content @param {Parameters<typeof control>[3]} options */
  const step = (to, content, options) =>
    control(send, { type: "step", to }, content, { className: "icon-button", ...options });
  return html`<div id="transport">
    ${step("first", solverIcon("first"), { id: "first-step", label: "solver-first-step", title: "solver-first-step-title", off: atStart, once: true })}
    ${step("last", solverIcon("last"), { id: "last-step", label: "solver-last-step", title: "solver-last-step-title", off: atEnd })}
    <button type="button" class="icon-button" id="auto-play" aria-label=${t("solver-auto-play")} title=${t("solver-auto-play")}
      aria-pressed=${isPlaying} @click=${() => send({ type: "autoPlay" })}>${icon(isPlaying ? "stop" : "play")}</button>
    ${step("back", icon("left"), { id: "previous-step", className: "button", label: "solver-back", title: "solver-back-title", off: atStart, repeats: true })}
    ${step("next", [t("solver-next"), icon("right")], { id: "next-step", className: "button primary go", title: "solver-next-title", off: atEnd })}
  </div>`;
}

/** Any move can be played before the advice has come. @param {Shown} shown @param {Send} send */
function adviceView({ entered, reply }, send) {
  const { move, reason = [], verdict } = reply?.advice ?? {};
  const isLost = verdict === "unwinnable";
  const best = html`<section id="best">
    <h3>${t("solver-best-move")}</h3>
    <p id="best-move">${move ? moveView(moveWording(entered, move)) : "…"}</p>
    <p id="best-reason" class="aside">${withChips(...reason)}</p>
  </section>`;
  const others = html`<section id="others">
    <h3>${t("solver-any-move")}</h3>
    <ul id="other-moves" class="button-list">
      ${entered.moves.map((move) => html`<li>${control(send, { type: "play", move }, moveView(moveWording(entered, move)), { once: true })}</li>`)}
    </ul>
  </section>`;
  const hasOthers = entered.turnedUp.length === 0 && entered.moves.length > (isLost ? 0 : 1);
  return html`<div id="advice">${isLost ? nothing : best}${hasOthers ? others : nothing}</div>`;
}

/** @param {State} state @param {Shown} shown @param {Send} send */
function turnedUpView({ told }, { entered }, send) {
  const question = cardQuestion(entered);
  if (!question) return nothing;
  /** @param {string} rank */
  const remaining = (rank) => entered.unseen.filter((card) => card[0] === rank).length;
  const fan = html`<p id="drawn">${entered.fan.map((card) => chip(entered.tokenOf(card)))}</p>`;
  return html`<div id="turned-up">
    <h3 id="turned-up-title">${withChips(...(told?.text ?? [question]))}</h3>
    ${entered.fan.length > 1 ? fan : nothing}
    <div id="turned-up-keys" class="keypad" role="group" aria-labelledby="turned-up-title">
      ${rankKeys(remaining, (rank) => send({ type: "turnUp", rank }), true)}
    </div>
  </div>`;
}

/** What the player can do next. @param {State} state @param {Shown} shown @param {Send} send */
function actionsView(state, shown, send) {
  const { entered, reply, isExact, isDue, isOver, steps } = shown;
  /** @param {string} type @param {string} id @param {string} words */
  const action = (type, id, words, className = "button primary go") =>
    control(send, { type }, words, { id, className, once: true });
  if (entered.isCutShort) {
    return html`${action("keepMoves", "keep-moves", t("solver-keep-moves", { count: entered.game.cursor }), "button go")}
      ${lastEdit(state) ? action("undo", "undo-change", t("solver-undo-change")) : nothing}`;
  }
  const takeBack = control(
    send,
    { type: "takeBack" },
    html`${icon("undo")}<span>${t("solver-take-back")}</span>`,
    { id: "take-back", title: "solver-take-back-title" },
  );
  const move = reply?.advice?.move;
  const hasAdvice = !(isExact || isOver || entered.waitsForCard || reply?.trouble || lossOf(shown));
  const playMove = control(send, { type: "play", move }, t("solver-play-move"), {
    id: "play-move",
    className: "button primary go",
    off: !move,
    once: true,
  });
  const isSearching = isExact && isDue;
  // Along a line, Back takes moves back, and only a card that turned up needs more.
  return html`${(isExact ? entered.entry.turnedUp.length > 0 : entered.entryBefore) ? takeBack : nothing}
    ${hasAdvice ? playMove : nothing}
    ${reply?.trouble ? action("retry", "retry", t("solver-retry")) : nothing}
    ${steps.length > 0 && !reply?.trouble ? transportView(state, shown, send) : nothing}
    ${isSearching ? action("cancel", "cancel", t("solver-cancel"), "button go") : nothing}`;
}

/** @param {State} state @param {Send} send */
export function answerView(state, send) {
  const shown = answerOf(state);
  const { board, entered, reply, isExact, isOver, steps, whole, start, key } = shown;
  const loss = lossOf(shown);
  const isLive = !(isExact || isOver || entered.isCutShort || reply?.trouble);
  // A lost board is still played on for points or cards.
  const playsOn = isLive && (!loss || isBeyondWinning(board.objective));
  const showsReason = loss !== undefined && !playsOn && whole.moves.length === start.cursor;
  const reason = html`<details id="reason" ${whenNew(key, (details) => details.toggleAttribute("open", showsReason))}>
    <summary>${t("solver-why-lost")}</summary>
    <div id="reason-text">${loss?.text.map((said) => html`<p>${withChips(said)}</p>`)}</div>
  </details>`;
  const follow = control(
    send,
    { type: "handsFree", on: true },
    [solverIcon("voice"), t("solver-hands-free")],
    { id: "follow" },
  );
  return html`<div id="answer" class="screen">
    ${verdictView(state, shown, send)}
    ${tableView(state, shown)}
    <div class="panel">
      ${linesView(shown, send)}
      <div id="details" tabindex="0" role="group" aria-label=${t("solver-answer")}>
        ${loss ? reason : nothing}
        ${playsOn && !entered.waitsForCard ? adviceView(shown, send) : nothing}
        ${steps.length > 0 ? stepsView(shown, showsReason, send) : nothing}
      </div>
      ${playsOn ? turnedUpView(state, shown, send) : nothing}
      ${shown.line && shown.taken < steps.length ? follow : nothing}
      <div class="actions">${actionsView(state, shown, send)}</div>
    </div>
  </div>`;
}
