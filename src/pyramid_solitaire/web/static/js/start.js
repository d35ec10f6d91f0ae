/**
 * Starts a delivered page. The game's script comes gzipped, since many hosts do not compress. Then
 * the service worker is installed.
 */

const address = document.querySelector("[data-script]")?.getAttribute("data-script") ?? "";
const packed = document.querySelector(`link[href="${address}.gz"]`);

async function unpacked() {
  const { body } = await fetch(`${address}.gz`);
  const text = await new Response(body?.pipeThrough(new DecompressionStream("gzip"))).text();
  return URL.createObjectURL(new Blob([text], { type: "text/javascript" }));
}

/** Rejects only if the script did not begin to run. @param {string} src */
const run = (src) =>
  new Promise((onload, onerror) => {
    const script = document.createElement("script");
    document.head.append(Object.assign(script, { type: "module", src, onload, onerror }));
  });

async function keepForOffline() {
  const { active } = await navigator.serviceWorker.register("pyramid-offline.js");
  // A forced reload goes past the worker, which must not be left with an older version.
  if (!navigator.serviceWorker.controller) active?.postMessage("refresh");
}

// The plain script is for a host that alters .gz files, or whose own policy forbids blob: scripts.
await (packed ? unpacked().then(run) : Promise.reject()).catch(() => run(address));
// Without HTTPS, or with storage blocked, the game is played online only.
keepForOffline().catch(() => {});

export {};
