/** The address of a file that was built with this version of the page. @param {string} name */
export const assetAt = (name) => new URL(name, import.meta.url);

/** @param {string} name */
export async function download(name) {
  const response = await fetch(assetAt(name));
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return response;
}

/**
 * Install the service worker. Without HTTPS, or with storage blocked, the page works online only.
 * @param {string} set of files that not every player needs, by their name up to its dot: `words/de`
 */
export async function keepForOffline(set) {
  try {
    const { installing, waiting, active } =
      await navigator.serviceWorker.register("pyramid-offline.js");
    // A forced reload goes past the worker, which must not be left with an older version.
    if (!navigator.serviceWorker.controller) active?.postMessage("refresh");
    // Told at once, a new worker finishes the job even if the page is closed before it is installed.
    (installing ?? waiting ?? active)?.postMessage({ keep: set });
  } catch {}
}
