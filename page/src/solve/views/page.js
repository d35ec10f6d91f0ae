/** The solver page: its header, its notices, and the screen and dialog that are up. */

/** @import { State } from "../update.js" */
/** @import { ChangeSettings, Send } from "./controls.js" */
import { html } from "lit-html";
import { useCourtLetters } from "../../art/lettering.js";
import { inLanguage } from "../../language.js";
import { copyText, modal } from "../../views/dialog.js";
import { noteView, warningView } from "../../views/notices.js";
import { announcer, drawPage, icon, siteLogo, siteName, whenNew } from "../../views/parts.js";
import { t } from "../../words.js";
import { answerView } from "./answer.js";
import { chooser, control, solverIcon } from "./controls.js";
import { dialogOf, linkFor } from "./dialogs.js";
import { CURSOR, editorView } from "./editor.js";
import { handsFreeView } from "./hands-free.js";
import { fileInput } from "./picture.js";

/** @param {State} state @param {Send} send */
function headerView({ screen, board }, send) {
  /** @param {string} id @param {unknown} sign @param {string} words @param {Send} via */
  const opener = (id, sign, words, via = send) =>
    control(via, { type: "open", id }, [sign, t(words)], { id: `open-${id}`, className: "" });
  /** @type {Send} */
  async function share(event) {
    send(event);
    send({ type: "copied", copied: await copyText(linkFor(board)) });
  }
  const tools =
    screen === "editor"
      ? html`${opener("picture", solverIcon("picture"), "solver-picture")}${opener("paste", solverIcon("paste"), "solver-paste")}${opener("recent", solverIcon("recent"), "solver-recent")}
          ${control(send, { type: "clear" }, [icon("cross"), t("solver-clear")], { id: "clear", className: "", once: true })}`
      : html`${control(send, { type: "show", screen: "editor" }, [solverIcon("edit"), t("solver-cards")], { id: "edit-cards", className: "" })}
          ${opener("share", icon("share"), "solver-share", share)}`;
  const home = t("solver-home", { name: siteName() });
  return html`<header>
    <a class="home" href=${inLanguage("./")} aria-label=${home} title=${home}>${siteLogo()}</a>
    <h1>${t("solver-heading")}</h1>
    ${screen === "answer" ? chooser(board, send) : undefined}
    <div class="tools">${tools}${opener("help", icon("question"), "solver-help")}</div>
  </header>`;
}

/** @param {State} state @param {Send} send @param {ChangeSettings} changeSettings */
export function draw(state, send, changeSettings) {
  const { screen, settings, warnings, note, said, handsFree } = state;
  useCourtLetters(settings.court_letters);
  document.title = t("solver-title", { name: siteName() });
  document.documentElement.dataset.table = settings.table_colour;
  document.body.dataset.screen = screen;
  document.body.classList.toggle("four-colours", settings.four_colours);
  drawPage(
    html`${handsFree ? undefined : headerView(state, send)}
      <main ${whenNew(screen, () => document.body.scrollTo(0, 0))}>
        <div id="messages" class="messages">
          ${warnings.map((text) => warningView(text, () => send({ type: "dismiss", text })))}
          ${noteView(note, send, () => {})}
        </div>
        ${screen === "editor" ? editorView(state, send) : handsFree ? handsFreeView(state, handsFree, send) : answerView(state, send)}
        ${announcer(said)}${fileInput(send)}
      </main>
      ${modal(dialogOf(state, send, changeSettings), () => send({ type: "close" }))}`,
    screen === "editor" ? CURSOR : "#headline",
  );
}
