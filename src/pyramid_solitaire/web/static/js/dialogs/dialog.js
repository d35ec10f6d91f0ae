import { find } from "../dom.js";

/** Let a dialog be closed by its Close button or by a press outside it. @param {string} id */
export function prepareDialog(id) {
  const dialog = find(`#${id}`, HTMLDialogElement);
  let pressedOutside = false;
  find(`#${id} .close`, HTMLButtonElement).addEventListener("click", () => dialog.close());
  dialog.addEventListener("pointerdown", ({ target }) => {
    pressedOutside = target === dialog;
  });
  dialog.addEventListener("click", ({ target }) => {
    if (pressedOutside && target === dialog) dialog.close();
  });
  return dialog;
}

/**
 * Make a form's controls show these values, by name.
 * @param {HTMLFormElement} form
 * @param {object} values
 */
export function fillForm(form, values) {
  for (const [name, value] of Object.entries(values)) {
    const control = form.elements.namedItem(name);
    if (control instanceof HTMLInputElement && control.type === "checkbox") control.checked = value;
    else if (control && "value" in control) control.value = String(value);
  }
}
