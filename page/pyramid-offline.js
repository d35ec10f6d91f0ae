/**
 * The service worker. It serves the pages from the newest whole snapshot of the site's files, and
 * at each visit takes a new snapshot if any has changed. An open page is never touched: it asks for
 * its scripts by its own version's folder, which the older snapshot still has.
 *
 * Of the languages and the picture reader, a snapshot has only those that a page has asked to keep.
 */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SCOPE = worker.registration.scope;
/** The space keeps apart the caches of copies whose folders lie one inside the other. */
const PREFIX = `pyramid-solitaire ${SCOPE} `;
const INVENTORY = "pyramid-files.json";
const PAGES = new Map([
  ["", "index.html"],
  ["index.html", "index.html"],
  ["solve", "solve.html"],
  ["solve.html", "solve.html"],
]);
const VERSIONED = /^app\/[0-9a-f]{12}\//;
/** Such files come in sets, each named by its path up to the dot. */
const OPTIONAL = /^app\/[0-9a-f]{12}\/((?:words|optional)\/[^.]+)\./;
/** In a snapshot, the list of the sets that were asked for. */
const KEPT = "pyramid-kept.json";
/** All that a player spoke whose snapshot is from before there were languages. */
const FIRST_WORDS = "words/en";
/** Where the manifest has other apps send a picture, and where the solver page looks for it. */
const SHARING = {
  address: "shared-picture",
  cache: "pyramid-solitaire-shared",
  page: "solve.html",
};
/** The owner may edit or delete these. */
const UNVERSIONED = /^(config\.json|custom\.css|manifest\.webmanifest|icons\/\w+\.(png|svg))$/;
const IS_LOCAL = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
/**
 * How long a visit waits for the host. A public site's players never wait. On this machine the
 * answer is instant, and the port may be another program's by now.
 */
const PATIENCE_MILLISECONDS = IS_LOCAL ? 3000 : 0;
const LOADING_MILLISECONDS = 10_000;
const DOWNLOAD_MILLISECONDS = 120_000;

/** @typedef {{body: Uint8Array<ArrayBuffer>, headers: Headers}} Download */

/** The path within the copy, or a text that names no file of ours. @param {string} address */
function nameOf(address) {
  const [path] = address.split(/[?#]/);
  return path.startsWith(SCOPE) ? path.slice(SCOPE.length) : path;
}

/** Newest first. */
const cacheNames = async () =>
  (await caches.keys()).filter((name) => name.startsWith(PREFIX)).reverse();

/** @param {string} cacheName @param {string} name */
const lookUp = (cacheName, name) => caches.match(SCOPE + name, { cacheName, ignoreVary: true });

/** The caches that are whole, which the inventory shows by being stored last. */
async function snapshots() {
  const names = await cacheNames();
  const whole = await Promise.all(names.map((name) => lookUp(name, INVENTORY)));
  return names.filter((_, place) => whole[place]);
}

/**
 * @param {string} name
 * @returns {Promise<Download | null>} null if the host has no such file
 * @throws if the host is out of reach or in trouble
 */
async function download(name) {
  const redirect = name === INVENTORY ? "manual" : "follow";
  const signal = AbortSignal.timeout(DOWNLOAD_MILLISECONDS);
  const response = await fetch(SCOPE + name, { cache: "no-cache", redirect, signal });
  const { ok, status, headers } = response;
  // Some hosts refuse whatever they lack. But a refusal of the inventory does not say that the game is gone.
  const isRefusal = name === INVENTORY && status >= 400 && status !== 404 && status !== 410;
  if (isRefusal || status >= 500 || status === 429) throw new Error(`The host answered ${status}`);
  // Some hosts answer for any missing file with their front page.
  const isStandIn = !PAGES.has(name) && headers.get("Content-Type")?.includes("text/html");
  return ok && !isStandIn ? { body: new Uint8Array(await response.arrayBuffer()), headers } : null;
}

/** @param {Download | null | undefined} file */
const textOf = (file) => new TextDecoder().decode(file?.body);

/** @param {Download | null} inventory @returns {string[]} none if it is not ours */
function namesIn(inventory) {
  try {
    return Object.keys(JSON.parse(textOf(inventory)).files);
  } catch {
    return [];
  }
}

/** Not so while an update is being uploaded. @param {Map<string, Download | null>} files */
function isOneVersion(files) {
  const versioned = [...files.keys()].filter((name) => VERSIONED.test(name));
  const folder = versioned[0].match(VERSIONED)?.[0] ?? "";
  return (
    versioned.every((name) => files.get(name)) &&
    [...PAGES.values()].every((page) => textOf(files.get(page)).includes(folder))
  );
}

/** @param {string} cacheName @param {Map<string, Download | null>} files */
async function holds(cacheName, files) {
  for (const [name, file] of files) {
    const kept = await lookUp(cacheName, name);
    const body = new Uint8Array((await kept?.arrayBuffer()) ?? new ArrayBuffer(0));
    if (body.length !== (file?.body.length ?? 0)) return false;
    if (file?.body.some((byte, place) => byte !== body[place])) return false;
  }
  return true;
}

/** @param {string} cacheName @param {Iterable<[string, Download | null]>} files */
async function put(cacheName, files) {
  const cache = await caches.open(cacheName);
  for (const [name, file] of files) {
    if (!file) continue;
    const response = new Response(file.body, { headers: file.headers });
    // Or a tab would reuse its own copy of a file that the host calls fresh, without asking here.
    response.headers.set("Cache-Control", "no-cache");
    await cache.put(SCOPE + name, response);
  }
}

/** @param {string[]} names */
const downloadAll = async (names) =>
  new Map(
    await Promise.all(
      names.map(async (name) => /** @type {const} */ ([name, await download(name)])),
    ),
  );

/** @param {string} name */
const setOf = (name) => name.match(OPTIONAL)?.[1];

/** @param {string | undefined} cacheName @returns {Promise<string[]>} */
const setsKeptIn = async (cacheName) =>
  (cacheName && (await lookUp(cacheName, KEPT))?.json()) || [];

/** @param {string} cacheName @param {string[]} sets */
const noteKept = async (cacheName, sets) =>
  (await caches.open(cacheName)).put(SCOPE + KEPT, Response.json(sets));

/** @param {Map<string, Download | null>} files @param {string[]} sets */
async function store(files, sets) {
  const cacheName = PREFIX + crypto.randomUUID();
  try {
    await noteKept(cacheName, sets);
    await put(cacheName, files);
  } catch (error) {
    await caches.delete(cacheName);
    throw error;
  }
}

/** A lone page is on one of the two newest snapshots. With more pages open, any may be in use. */
async function dropOldSnapshots() {
  const windows = await worker.clients.matchAll({ includeUncontrolled: true });
  if (windows.filter(({ url }) => PAGES.has(nameOf(url))).length > 1) return;
  const [names, [, previous]] = [await cacheNames(), await snapshots()];
  if (!previous) return;
  await Promise.all(names.slice(names.indexOf(previous) + 1).map((name) => caches.delete(name)));
}

/** @param {number} milliseconds */
const pause = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));

/** The game has left this address, so whatever is there now gets it back. */
async function retire() {
  // While installing, this does not settle until the installation has.
  worker.registration.unregister();
  // A visit that did not wait for the host is still loading from the snapshot.
  if (!IS_LOCAL) await pause(LOADING_MILLISECONDS);
  await Promise.all((await cacheNames()).map((name) => caches.delete(name)));
}

async function takeSnapshot() {
  const inventory = await download(INVENTORY);
  const names = namesIn(inventory);
  if (names.length === 0) return retire();
  const [newest] = await snapshots();
  const sets = await setsKeptIn(newest);
  const hasWords =
    !newest || names.some((name) => name.includes("/words/") && sets.includes(setOf(name) ?? ""));
  const wanted = [undefined, ...sets, ...(hasWords ? [] : [FIRST_WORDS])];
  const files = await downloadAll(names.filter((name) => wanted.includes(setOf(name))));
  files.set(INVENTORY, inventory);
  if (!isOneVersion(files)) throw new Error("The host has only part of a version");
  if (!newest || !(await holds(newest, files))) await store(files, sets);
  await dropOldSnapshots();
}

/** Adds a set to the newest snapshot, and so to all that follow. @param {string} set */
async function keep(set) {
  // A page can ask before the installation has begun.
  if ((await snapshots()).length === 0) await takeSnapshot();
  const [newest] = await snapshots();
  const inventory = newest && (await lookUp(newest, INVENTORY));
  if (!inventory) return;
  const sets = await setsKeptIn(newest);
  if (!sets.includes(set)) await noteKept(newest, [...sets, set]);
  const { files } = await inventory.json();
  const names = Object.keys(files).filter((name) => setOf(name) === set);
  const held = await Promise.all(names.map((name) => lookUp(newest, name)));
  await put(newest, await downloadAll(names.filter((_, place) => !held[place])));
}

/** @type {Promise<unknown>} */
let lastJob = Promise.resolve();

/** One change to the snapshots at a time. @param {() => Promise<void>} job */
function inTurn(job) {
  const done = lastJob.then(job);
  lastJob = done.catch(() => {});
  return done;
}

/** @type {Promise<void> | undefined} */
let refreshing;

/** A failure leaves the snapshots as they were, and the next visit tries again. */
function refresh() {
  refreshing ??= inTurn(takeSnapshot).finally(() => {
    refreshing = undefined;
  });
  return refreshing;
}

/** @param {Request} request @param {string} name @param {number} [depth] of snapshots to search */
async function answer(request, name, depth) {
  for (const cacheName of (await snapshots().catch(() => [])).slice(0, depth)) {
    const kept = await lookUp(cacheName, name);
    if (kept) return kept;
  }
  return fetch(request);
}

/** @param {FetchEvent} event @param {string} page */
async function visit(event, page) {
  const refreshed = refresh().catch(() => {});
  event.waitUntil(refreshed);
  await Promise.race([refreshed, pause(PATIENCE_MILLISECONDS)]);
  return answer(event.request, page, 1);
}

/** Another program's page may ask for a file of the same name. @param {FetchEvent} event @param {string} name */
async function answerOwnPage({ request, clientId }, name) {
  const client = await worker.clients.get(clientId);
  return client && !PAGES.has(nameOf(client.url)) ? fetch(request) : answer(request, name, 1);
}

/** The file goes no further than this device. @param {Request} request */
async function receiveShared(request) {
  const page = SCOPE + SHARING.page;
  try {
    const file = (await request.formData()).get("picture");
    await (await caches.open(SHARING.cache)).put(page, new Response(file));
  } catch {
    // With no room for it, the page opens all the same, and the player can choose the file there.
  }
  return Response.redirect(`${page}#shared`, 303);
}

// This worker serves any version's snapshots, so it need not wait for open pages to close.
worker.addEventListener("install", (event) => {
  worker.skipWaiting();
  event.waitUntil(refresh());
});
// A page can count on being offline once it has been claimed, so its words come first.
worker.addEventListener("activate", (event) =>
  event.waitUntil(lastJob.then(() => worker.clients.claim())),
);
worker.addEventListener("message", (event) => {
  const set = event.data?.keep;
  event.waitUntil((set ? inTurn(() => keep(set)) : refresh()).catch(() => {}));
});
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const name = nameOf(request.url);
  if (request.method === "POST" && name === SHARING.address)
    event.respondWith(receiveShared(request));
  if (request.method !== "GET") return;
  const page = PAGES.get(name);
  if (request.mode === "navigate") {
    if (page) event.respondWith(visit(event, page));
  } else if (VERSIONED.test(name)) {
    event.respondWith(answer(request, name));
  } else if (UNVERSIONED.test(name)) {
    event.respondWith(answerOwnPage(event, name));
  }
});
