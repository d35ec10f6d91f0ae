/** One to three stars for a win. */

import { html } from "lit-html";
import { t } from "../../words.js";

const STAR = "m12 2.5 2.9 6.1 6.6.9-4.8 4.7 1.2 6.6-5.9-3.2-5.9 3.2 1.2-6.6L2.5 9.5l6.6-.9z";

/** @param {number} count */
export const stars = (count) =>
  html`<span class="stars" role="img" aria-label=${t("stars", { count })} data-stars=${count}>${[
    1, 2, 3,
  ].map(
    (star) =>
      html`<svg viewBox="0 0 24 24" class=${star <= count ? "earned" : ""}><path d="${STAR}"></path></svg>`,
  )}</span>`;
