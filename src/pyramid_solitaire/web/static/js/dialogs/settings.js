/** The settings dialog. Each control is named after its setting, and applies at once. */

/** @import { Settings } from "../storage/settings.js" */
import { byId, find } from "../dom.js";
import { fillForm, prepareDialog } from "./dialog.js";

export function toggleFullscreen() {
  if (!document.fullscreenEnabled) return;
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen();
}

/** @param {HTMLInputElement} control */
function settingOf(control) {
  if (control.type === "checkbox") return control.checked;
  return control.type === "range" ? control.valueAsNumber : control.value;
}

/** @param {Settings} settings @returns {() => void} opens the dialog */
export function settingsDialog(settings) {
  const dialog = prepareDialog("settings");
  const form = find("#settings-form", HTMLFormElement);
  for (const control of document.querySelectorAll('[data-command="fullscreen"]')) {
    control.toggleAttribute("hidden", !document.fullscreenEnabled);
  }
  // The page going fullscreen would otherwise lie on top of the open dialog.
  document.addEventListener("fullscreenchange", () => dialog.close());
  form.addEventListener("input", ({ target }) => {
    if (target instanceof HTMLInputElement) settings.change({ [target.name]: settingOf(target) });
  });
  settings.watch((values) => {
    fillForm(form, values);
    byId("zoom-level").textContent = `${Math.round(values.zoom * 100)}%`;
  });
  return () => dialog.showModal();
}
