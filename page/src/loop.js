/**
 * What runs a page. An event goes through `update`, which is pure, and the new state is drawn. All
 * that reaches outside is either a task or a reaction.
 */

/**
 * Work that a state calls for, such as a question to the engine. It starts when its key first appears
 * and is aborted when the key is gone, so an answer can never come to a state that did not ask.
 * @template Event
 * @typedef {object} Task
 * @property {string} key
 * @property {(signal: AbortSignal, send: (event: Event) => void) => Promise<Event | void> | void} run
 * @property {(error: unknown) => Event} [failed]
 */

/**
 * @template State, Event
 * @param {object} page
 * @param {State} page.state
 * @param {(state: State, event: Event) => State} page.update
 * @param {(state: State, send: (event: Event) => void) => void} page.draw
 * @param {(state: State) => Task<Event>[]} page.tasks
 * @param {(state: State, before: State, event: Event, send: (event: Event) => void) => void} page.react
 *   to each change, before it is drawn: stores it, sounds it, tells the address bar
 * @returns {(event: Event) => void} sends an event. Nothing is drawn until the first
 */
export function runPage({ state, update, draw, tasks, react }) {
  /** @type {Event[]} */
  const queue = [];
  /** @type {Map<string, AbortController>} */
  const running = new Map();

  /** @param {Task<Event>} task @param {AbortSignal} signal */
  async function start({ run, failed }, signal) {
    /** @param {Event | void} event */
    const tell = (event) => event && !signal.aborted && send(event);
    let outcome;
    try {
      outcome = await run(signal, tell);
    } catch (error) {
      if (signal.aborted) return;
      if (!failed) throw error;
      outcome = failed(error);
    }
    tell(outcome);
  }

  function keepTasks() {
    const wanted = tasks(state);
    for (const [key, controller] of running) {
      if (wanted.some((task) => task.key === key)) continue;
      running.delete(key);
      controller.abort();
    }
    for (const task of wanted) {
      if (running.has(task.key)) continue;
      const controller = new AbortController();
      running.set(task.key, controller);
      start(task, controller.signal);
    }
  }

  /** An event that comes while another is being handled waits its turn. @param {Event} event */
  function send(event) {
    if (queue.push(event) > 1) return;
    try {
      for (const next of queue) {
        const before = state;
        state = update(before, next);
        if (state === before) continue;
        react(state, before, next, send);
        draw(state, send);
        keepTasks();
      }
    } finally {
      queue.length = 0;
    }
  }

  return send;
}

/** For tasks. @param {number} milliseconds @returns {Promise<void>} */
export const pause = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));

/** @type {WeakMap<object, number>} */
const ids = new WeakMap();
let lastId = 0;

/** For the key of a task that belongs to this very object. @param {object} thing */
export function idOf(thing) {
  if (!ids.has(thing)) ids.set(thing, ++lastId);
  return ids.get(thing);
}
