/**
 * Batches of older results, in IndexedDB, which has the room that local storage lacks. A batch is
 * only ever added, so two tabs cannot spoil each other's.
 */

const DATABASE = "pyramid-solitaire";
const BATCHES = "results";

/**
 * @param {IDBTransactionMode} mode
 * @param {(batches: IDBObjectStore) => void} work
 * @returns {Promise<void>} settled once all the work is on the disk, or none of it
 */
function transact(mode, work) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open(DATABASE, 1);
    opening.onupgradeneeded = () =>
      opening.result.createObjectStore(BATCHES, { autoIncrement: true });
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      try {
        const transaction = opening.result.transaction(BATCHES, mode, { durability: "strict" });
        transaction.oncomplete = () => resolve();
        transaction.onabort = () => reject(transaction.error);
        work(transaction.objectStore(BATCHES));
      } catch (error) {
        reject(error);
      }
      opening.result.close();
    };
  });
}

/** @param {object[]} batches */
export const addBatches = (batches) =>
  transact("readwrite", (store) => {
    for (const batch of batches) store.add(batch);
  });

/**
 * Each batch comes in a task of its own, so a long history does not hold up the table.
 * @param {number} after the number of the last batch already read, or 0
 * @param {(batch: unknown, number: number) => void} take
 */
export const readBatches = (after, take) =>
  transact("readonly", (store) => {
    const request = store.openCursor(IDBKeyRange.lowerBound(after, true));
    request.onsuccess = () => {
      const cursor = request.result;
      if (!cursor) return;
      take(cursor.value, Number(cursor.key));
      cursor.continue();
    };
  });
