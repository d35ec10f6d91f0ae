/** Builds both pages into the Python package, which brands them and adds their words. */

import { cp, mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { COURTS } from "./src/art/courts.js";
import { RANK_PATHS, SUIT_PATHS } from "./src/art/glyphs.js";

process.chdir(fileURLToPath(new URL(".", import.meta.url)));

const PACKAGE = "../src/pyramid_solitaire";
const STATIC = `${PACKAGE}/web/static`;
const APP = `${STATIC}/app`;
/** The service worker keeps what is in `optional` only once a page has used it. */
const PICTURES = "optional/pictures";
const PAGES = {
  "index.html": { name: "play", kind: "game", words: ["table"] },
  "solve.html": { name: "solve", kind: "solver", words: ["table", "solver"] },
};
/** Each with the text of its licence, which Fluent's package leaves out. */
const LIBRARIES = {
  "lit-html": "node_modules/lit-html/LICENSE",
  "@fluent/bundle": "Apache-2.0.txt",
  mediabunny: "node_modules/mediabunny/LICENSE",
};

/** @param {import("esbuild").BuildOptions} options */
const bundle = (options) =>
  build({
    absWorkingDir: process.cwd(),
    bundle: true,
    minify: true,
    charset: "utf8",
    legalComments: "none",
    target: ["chrome120", "firefox121", "safari17.2"],
    outdir: APP,
    assetNames: "[name]",
    loader: { ".svg": "file" },
    metafile: true,
    logLevel: "warning",
    ...options,
  });

/**
 * Leaves a template for Python. A page names all that its first sight needs, so that no file waits for
 * another to ask for it.
 */
async function buildPage(page, { name, kind, words }) {
  const { metafile } = await bundle({
    entryPoints: { [name]: `src/${name}/main.js` },
    format: "esm",
    splitting: true,
    chunkNames: `${name}-[name]-[hash]`,
  });
  const chunks = metafile.outputs[`${APP}/${name}.js`].imports
    .filter(({ kind }) => kind === "import-statement")
    .map(({ path }) => basename(path));
  const given = `{% set page, kind, chunks, words = ${JSON.stringify([name, kind, chunks, words])} %}\n`;
  const template = await readFile("page.html", "utf8");
  await writeFile(`${STATIC}/${page}`, given + template);
}

async function licences() {
  const notices = Object.entries(LIBRARIES).map(async ([name, licence]) => {
    const about = JSON.parse(await readFile(`node_modules/${name}/package.json`, "utf8"));
    return `${name} ${about.version}, by ${about.author}. Its source: ${about.repository.url}\n\n${await readFile(licence, "utf8")}`;
  });
  const preface = "The scripts in this folder include these libraries.";
  return [preface, ...(await Promise.all(notices))].join("\n\n");
}

await rm(STATIC, { recursive: true, force: true });
await rm(`${PACKAGE}/locales`, { recursive: true, force: true });
await mkdir(`${APP}/optional`, { recursive: true });
await Promise.all([
  ...Object.entries(PAGES).map(([page, about]) => buildPage(page, about)),
  bundle({
    entryPoints: {
      "engine-worker": "src/engine/worker.js",
      [PICTURES]: "src/solve/pictures/worker.js",
    },
  }),
  cp(`${PACKAGE}/pictures/recogniser.wasm`, `${APP}/${PICTURES}.wasm`),
  cp(`${PACKAGE}/pictures/weights.bin`, `${APP}/${PICTURES}.bin`),
  bundle({
    entryPoints: [
      "src/play/play.css",
      "src/play/dialogs.css",
      "src/solve/solve.css",
      "src/articles.css",
    ],
    entryNames: "[name]",
  }),
  cp("src/engine/engine.wasm", `${APP}/engine.wasm`),
  cp("images/icon.svg", `${APP}/icon.svg`),
  cp("images/icon.png", `${STATIC}/icon.png`),
  cp("pyramid-offline.js", `${STATIC}/pyramid-offline.js`),
  cp("../locales", `${PACKAGE}/locales`, { recursive: true }),
  // For the pictures of the text pages, which Python draws.
  writeFile(
    `${STATIC}/art.json`,
    JSON.stringify({ ranks: RANK_PATHS, suits: SUIT_PATHS, courts: COURTS }),
  ),
  writeFile(`${APP}/licences.txt`, await licences()),
]);
