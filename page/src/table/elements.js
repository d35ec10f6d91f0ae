/** Making elements, for the table, which draws and animates itself. */

/**
 * Strings among the children become text, never markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @param {(Node | string)[]} children
 */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  setAttributes(made, attributes);
  made.append(...children);
  return made;
}

/**
 * Null removes an attribute. One that already has its value is left alone.
 * @param {Element} target
 * @param {Record<string, string | null>} attributes
 */
export function setAttributes(target, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null) target.removeAttribute(name);
    else if (target.getAttribute(name) !== value) target.setAttribute(name, value);
  }
}

/** Only for the page's own artwork. @param {string} markup @param {string} className */
export function svg(markup, className) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  setAttributes(made, { class: className, "aria-hidden": "true" });
  made.innerHTML = markup;
  return made;
}

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
