/**
 * The court cards: a pharaoh, a queen in the tall crown, and the jackal Anubis. Each fills a
 * square of 100 units and wears its suit's colour, which is `currentColor`.
 */

const GOLD = "#edb63f";
const PALE_GOLD = "#fbe3a1";
const SKIN = "#dc9c66";
const SHADE = "#bd7a48";
const INK = "#1d1c2b";
const TURQUOISE = "#1fa5a0";

/** @param {string} d @param {string} colour */
const shape = (d, colour) =>
  `<path d="${d}" fill="${colour}" stroke="${INK}" stroke-width=".9" stroke-linejoin="round"/>`;

/** @param {string} d @param {string} colour */
const patch = (d, colour) => `<path d="${d}" fill="${colour}"/>`;

/** @param {string} d @param {string} colour @param {number} width */
const line = (d, colour, width) =>
  `<path d="${d}" fill="none" stroke="${colour}" stroke-width="${width}"/>`;

/** @param {string} leftHalf */
const mirrored = (leftHalf) => `${leftHalf}<g transform="matrix(-1 0 0 1 100 0)">${leftHalf}</g>`;

const SUN = `<circle cx="50" cy="48" r="42" fill="${PALE_GOLD}"/>`;

const SHOULDERS = [
  shape("M6 100C7 85 20 79 40 74h20c20 5 33 11 34 26z", "currentColor"),
  shape("M21 80.5 40 74h20l19 6.5C77 89 72 96 66 100H34c-6-4-11-11-13-19.5z", GOLD),
  line("M27 78.5C31 101 69 101 73 78.5", TURQUOISE, 3.6),
  line("M34 76c4 16 28 16 32 0", "currentColor", 3),
].join("");

const KING = [
  SUN,
  SHOULDERS,
  shape("M50 8C37 8 28 12 25 23L11 62l17 10h44l17-10-14-39C72 12 63 8 50 8z", GOLD),
  mirrored(
    [
      patch("M24.6 24.5 35 29v4l-11.8-4.6zM21.7 32.5 35 37v4l-14.8-4.4z", "currentColor"),
      patch("M18.7 41 35 45v4l-17.8-4zM15.6 49.5 37 53v4l-23-3.3z", "currentColor"),
      patch("M12.4 58.3 40 61v4l-26.5-1.5L11 62z", "currentColor"),
      patch("M27.5 17.5 36 27l3-2-8-11.3zM36 10.6 42 24l3.5-1-4.5-14z", "currentColor"),
      shape("M28 68l12-4v31c-4 2-8 2-12 0z", GOLD),
      line("M28 73h12M28 80h12M28 87h12", "currentColor", 3.4),
      shape("M35 37c-6-3-6 9 1 12z", SKIN),
    ].join(""),
  ),
  shape("M41 58h18v17c-3 7-15 7-18 0z", SHADE),
  shape("M34.5 30h31v13c0 13-7 22-15.5 22S34.5 56 34.5 43z", SKIN),
  shape("M33.5 26c10-5 23-5 33 0v6c-10-4-23-4-33 0z", PALE_GOLD),
  shape("M50 11c6 2 5 9 1.7 13v5h-3.4v-5C45 20 44 13 50 11z", TURQUOISE),
  shape("M46.5 64h7l2 19h-11z", INK),
  line("M46 69h8M45.5 74h9M45 79h10", GOLD, 1.1),
  mirrored(
    [
      line("M36 37c3-2.4 7-2.6 11-1", INK, 1.5),
      patch("M35 41.7c4-4 9-4.3 12.4.5-4 2.6-8 2.3-12.4-.5z", INK),
      patch("M38.5 41.6c2.5-2 5-2 7.3.3-2.5 1.3-5 1.2-7.3-.3z", "#fff"),
      `<circle cx="42.3" cy="41.3" r="1.8" fill="${INK}"/>`,
    ].join(""),
  ),
  line("M48.5 43l-1.7 7.5q3.2 2 6.4 0", SHADE, 1.3),
  patch("M44 56q3.5-2.3 6-1 2.5-1.3 6 1-6 5-12 0z", "#9c3f2c"),
].join("");

const QUEEN = [
  SUN,
  SHOULDERS,
  shape("M42 62c3 4 2 9-1 13 4 8 15 8 19-1-3-7-3-16 1-27z", SHADE),
  shape(
    "M31 32c-1 4-1.5 7-1 10l-5 9c0 1.3 2 2 3.7 2.2l-.7 3 1.5 1.3-.7 2 1.7 1.7c-1 4 1 6.5 5 6 9-1.5 17-5 22-13l4-10z",
    SKIN,
  ),
  shape("M30.5 33 41 3c16-2 35 7 44 22L61 51l-7-8-6-1c-4-5-10-8-17.5-9z", "currentColor"),
  shape("M30.5 33l1.8-5c8 1 15 4 19 9.5l6 1 7.5 8.5-3.8 4-7-8-6-1c-4-5-10-8-17.5-9z", GOLD),
  shape("M36 17.5c13 0 29 7 38.5 19l-4.3 4.6C61 30 47 23.5 34 23.3z", GOLD),
  line("M37 20.5c12 .5 26 7 35 17.8", TURQUOISE, 3).replace("/>", ' stroke-dasharray="3.5 3"/>'),
  line("M40.3 6.5C55 5 73 13 82 27", GOLD, 1.4),
  shape("M32.5 28c-6-1-7-6-4.5-10.5 3-1 5 2 4 5l2 1.5z", TURQUOISE),
  shape("M49 45c3-5 8-1 5.5 4-1 3-2.5 4.5-4.5 4z", SKIN),
  shape("M51.5 54l4 8-4 4-4-4z", GOLD),
  `<circle cx="51.5" cy="61" r="1.7" fill="${TURQUOISE}"/>`,
  line("M31.5 39.5c4-2.2 8-1.8 12.5 1", INK, 1.3),
  patch("M32 44.5c3-3.8 7-3.5 10-.8l4 .6-4 1c-3 1.8-7 1.7-10-.8z", INK),
  patch("M34 44.4c2-1.9 4.5-1.9 6.7 0-2.2 1.2-4.6 1.2-6.7 0z", "#fff"),
  `<circle cx="36" cy="44.1" r="1.6" fill="${INK}"/>`,
  patch("M28 55.6 34.5 57.5 29 60l.5-2.5z", "#b3202f"),
].join("");

const JACK = [
  SUN,
  SHOULDERS,
  shape("M39 35c-3-11-2-21 2-31 6 8 9 18 9 28z", INK),
  shape("M48 29c16-3 26 8 28 24l3 28-21-3z", "currentColor"),
  line("M60 39l9-3M60 47l14-3M60 55l16-2M60 63l17-1M60 71h18", GOLD, 2.6),
  shape(
    "M50 31c-8-1-14 2-18 9l-19 8c-3 1-3 5 0 7 7 3 17 4 25 5 4 4 4 9 2 15 4 7 15 7 19 0l3-33z",
    "#2c2c42",
  ),
  shape("M47 35C46 23 50 12 57 3c5 11 6 23 3 35z", "#2c2c42"),
  patch("M51 33c-.5-7 1.5-14 5.3-20.5 2 7 2.5 14 1 22z", GOLD),
  shape("M51 53c2-6 5-11 10-15l3 28-1 28c-4 2-9 2-13 0z", "currentColor"),
  line("M52 55h10.5M51 63h12.5M50.5 71h13M50.5 79h13", GOLD, 2.6),
  shape("M50 87h13.3l-.3 7c-4 2-9 2-13 0z", GOLD),
  line("M33.5 40.5c4-3.5 9-4 14-2", GOLD, 1.2),
  patch("M34 45c3-4 7-4.5 11-2.3l5 .3-5 1.6c-3 2.6-7 2.7-11 .4z", GOLD),
  `<circle cx="39.5" cy="44" r="1.9" fill="${INK}"/>`,
  line("M15 53.5c7 1 13 1.2 19-.5", GOLD, 0.9),
].join("");

/** @type {Record<string, string>} */
export const COURTS = { J: JACK, Q: QUEEN, K: KING };
