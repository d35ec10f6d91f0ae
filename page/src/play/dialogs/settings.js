/** The settings dialog. Each control applies at once. */

/** @import { Settings } from "../../storage/settings.js" */
/** @import { Send, State } from "../state.js" */
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { linkedLanguage } from "../../language.js";
import { TABLE_COLOURS, ZOOM } from "../../storage/settings.js";
import { courtLettersControl, languageControl } from "../../views/choices.js";
import { button, icon } from "../../views/parts.js";
import { percentText, t } from "../../words.js";
import { toggleFullscreen } from "../views/controls.js";

/** @param {State} state @param {Send} send */
export function settingsDialog({ settings, save }, send) {
  /** @param {Partial<Settings>} changes */
  const change = (changes) => send({ type: "setting", changes });
  /** @param {(keyof Settings)[]} names */
  const switches = (...names) =>
    names.map(
      (name) => html`<label class="row">${t(`setting-${name}`)}
        <input type="checkbox" role="switch" name=${name} .checked=${live(settings[name])} @change=${() => change({ [name]: !settings[name] })}>
      </label>`,
    );
  const swatches = TABLE_COLOURS.map(
    (
      colour,
    ) => html`<label><input type="radio" name="table_colour" value=${colour} data-table=${colour}
      .checked=${live(colour === settings.table_colour)} @change=${() => change({ table_colour: colour })}>${t("setting-colour-name", { colour })}</label>`,
  );
  const { light, warning } = settings;
  const isWaiting = (light || warning) && !save.coached && !save.assisted;
  const content = html`<form id="settings-form" class="dialog-body">
    <fieldset class="swatches"><legend>${t("setting-colour")}</legend>${swatches}</fieldset>
    ${languageControl(linkedLanguage() ?? settings.language, (language) => change({ language }))}
    ${courtLettersControl(settings.court_letters, (court_letters) => change({ court_letters }))}
    <div class="row">
      <label for="zoom">${t("setting-zoom")}</label> <span id="zoom-level" class="aside">${percentText(settings.zoom)}</span>
      <input id="zoom" type="range" name="zoom" min=${ZOOM.least} max=${ZOOM.most} step=${ZOOM.step} .value=${live(String(settings.zoom))}
        @input=${(/** @type {{target: HTMLInputElement}} */ { target }) => change({ zoom: target.valueAsNumber })}>
    </div>
    ${switches("four_colours", "left_handed", "sounds", "score", "timer", "guide", "shortcuts")}
    ${document.fullscreenEnabled ? html`<button type="button" class="button" data-once @click=${toggleFullscreen}>${icon("expand")}${t("fullscreen")}</button>` : nothing}
    <fieldset>
      <legend>${t("setting-coach")}</legend>
      ${switches("light", "warning", "no_peeking")}
      <p class="aside">${t("setting-coach-about")}</p>
      ${isWaiting ? html`<p class="aside">${t("setting-coach-waits")}</p>${button(t("setting-coach-now"), () => change({ light, warning }), "quiet-button")}` : nothing}
    </fieldset>
  </form>`;
  return { id: "settings", title: t("settings"), content };
}
