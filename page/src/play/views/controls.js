/** The buttons around the table, and the keys that do the same. Each command is an event's type. */

/** @import { Send, State } from "../state.js" */
import { html, nothing } from "lit-html";
import { queryOf } from "../../game/links.js";
import { inLanguage } from "../../language.js";
import { ARROW_STEPS } from "../../table/keyboard.js";
import { icon, siteLogo, siteName, trueIf, whenNew } from "../../views/parts.js";
import { t } from "../../words.js";
import { isUnderWay } from "../state.js";

/**
 * Its message has its own name. A command that `repeats` does so on a held key, and one that acts
 * `once` ignores the second half of a double tap.
 * @type {Record<string, {icon?: Parameters<typeof icon>[0], key?: string, repeats?: boolean, once?: boolean}>}
 */
const COMMANDS = {
  draw: { key: "d" },
  undo: { icon: "undo", key: "u", repeats: true },
  redo: { icon: "redo", key: "y", repeats: true },
  hint: { icon: "hint", key: "h", once: true },
  "auto-play": { icon: "play", key: "a", once: true },
  restart: { icon: "restart", key: "r", once: true },
  "new-deal": { icon: "deal", key: "n", once: true },
  review: { icon: "review", key: "v" },
  "choose-game": { key: "g" },
  calendar: { icon: "calendar", key: "c" },
  statistics: { icon: "chart" },
  settings: { icon: "sliders" },
  help: { icon: "question", key: "?" },
  "zoom-in": { key: "+", repeats: true },
  "zoom-out": { key: "-", repeats: true },
  "zoom-to-fit": { key: "0" },
  fullscreen: { key: "f" },
};
const IN_MENU_ONLY = ["review", "calendar", "settings", "help"];

/** @param {string} command */
export function titleOf(command) {
  const key = COMMANDS[command].key?.toUpperCase();
  return key ? t("with-key", { label: t(command), key }) : t(command);
}

export function toggleFullscreen() {
  if (!document.fullscreenEnabled) return;
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen();
}

/** @param {KeyboardEvent} event @param {boolean} plainKeysOn */
function commandFor(event, plainKeysOn) {
  const key = event.key.toLowerCase().replace("=", "+");
  if (event.altKey) return undefined;
  if (!event.ctrlKey && !event.metaKey) {
    return plainKeysOn
      ? Object.keys(COMMANDS).find((command) => COMMANDS[command].key === key)
      : undefined;
  }
  if (key === "z") return event.shiftKey ? "redo" : "undo";
  return key === "y" ? "redo" : undefined;
}

/** @param {() => State} stateNow @param {Send} send */
export function listenForKeys(stateNow, send) {
  document.addEventListener("keydown", (event) => {
    const { dialog, menuOpen, settings } = stateNow();
    const command = !dialog && !menuOpen && commandFor(event, settings.shortcuts);
    if (!command) return;
    event.preventDefault();
    if (event.repeat && !COMMANDS[command].repeats) return;
    if (command === "fullscreen") toggleFullscreen();
    else send({ type: command });
  });
  // A wider window has no menu.
  addEventListener("resize", () => {
    if (stateNow().menuOpen && !document.getElementById("more-button")?.offsetWidth)
      send({ type: "menu", open: false });
  });
}

/** @param {string} command @param {Send} send */
function control(
  command,
  send,
  {
    className = "",
    off = false,
    label = command,
    pressed = /** @type {boolean | undefined} */ (undefined),
  } = {},
) {
  const { icon: picture = "stop", once, repeats } = COMMANDS[command];
  return html`<button type="button" id=${pressed === undefined ? nothing : command} class=${className} data-command=${command} title=${titleOf(command)}
    ?data-once=${once} ?data-repeat=${repeats} aria-disabled=${trueIf(off)} aria-pressed=${pressed ?? nothing}
    @click=${() => send({ type: command })}>${icon(pressed || label === "stop" ? "stop" : picture)}${t(label)}</button>`;
}

/** @param {Send} send */
export function headerMenu(send) {
  const buttons = ["review", "calendar", "statistics", "settings", "help"].map(
    (
      command,
    ) => html`<button type="button" class="icon-button" data-command=${command} aria-label=${t(command)} title=${titleOf(command)}
      @click=${() => send({ type: command })}>${icon(COMMANDS[command].icon ?? "more")}</button>`,
  );
  return html`<div class="menu">${buttons}</div>`;
}

/**
 * A link to the solver page. A game is solved from where it stands, and that counts as help.
 * @param {State} state @param {Send} send @param {{id: string, withGame: boolean}} link @param {unknown} content
 */
export function solverLink({ save }, send, { id, withGame }, content) {
  const { deal, position, rules, cursor, won } = save.game;
  const query = withGame ? queryOf({ deal: cursor > 0 && !won ? { position } : deal, rules }) : "";
  const follow = () => withGame && send({ type: "to-solver" });
  return html`<a id=${id} href=${inLanguage(`solve.html${query}`)} @click=${follow} @auxclick=${follow} @contextmenu=${follow}>${content}</a>`;
}

/** @param {KeyboardEvent} event @param {() => void} close */
function moveInMenu(event, close) {
  const { key, shiftKey, target, currentTarget } = event;
  const step = key === "Tab" ? (shiftKey ? -1 : 1) : ARROW_STEPS[key];
  if (key === "Escape") close();
  if (!step) return;
  event.preventDefault();
  const items = /** @type {HTMLElement[]} */ ([
    .../** @type {Element} */ (currentTarget).querySelectorAll("button, a"),
  ]);
  items.at((items.indexOf(/** @type {HTMLElement} */ (target)) + step) % items.length)?.focus();
}

/** A phone's bar has room for five, and keeps the rest under More. @param {State} state @param {Send} send */
export function controls(state, send) {
  const { game } = state.save;
  const { menuOpen = false, asking } = state;
  const isAutomatic = asking !== undefined && asking !== "hint";
  function close() {
    if (!menuOpen) return;
    // Before an item's command runs, so that a dialog has somewhere to return the focus to.
    document.getElementById("more-button")?.focus();
    send({ type: "menu", open: false });
  }
  /** @param {Event} event */
  function onClick({ target }) {
    const isOpener = target instanceof Element && target.closest("#more-button");
    if (isOpener && !menuOpen) send({ type: "menu", open: true });
    else close();
  }
  return html`<nav class="controls" aria-label=${t("controls-name")} @click=${{ handleEvent: onClick, capture: true }}>
    ${control("new-deal", send)}
    <div id="more" class="more ${menuOpen ? "open" : ""}" ${whenNew(menuOpen, (menu) => menu.querySelector("button").focus())}
      @keydown=${(/** @type {KeyboardEvent} */ event) => menuOpen && moveInMenu(event, close)}>
      <p class="brand">${siteLogo()}<span class="site-name">${siteName()}</span></p>
      ${control("restart", send)}
      ${solverLink(state, send, { id: "solver", withGame: isUnderWay(state) }, [icon("key"), t("solver")])}
      ${control("auto-play", send, { pressed: isAutomatic })}
      ${IN_MENU_ONLY.map((command) => control(command, send, { className: "in-menu-only" }))}
    </div>
    ${isAutomatic ? control("auto-play", send, { className: "stop", label: "stop" }) : control("hint", send)}
    ${control("undo", send, { off: !game.reaches(game.cursor - 1) })}
    ${control("redo", send, { off: !game.reaches(game.cursor + 1) })}
    <button type="button" id="more-button" data-once aria-expanded=${menuOpen} aria-controls="more">${icon("more")}${t("more")}</button>
  </nav>`;
}
