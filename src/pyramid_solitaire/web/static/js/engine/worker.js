/** Runs engine.wasm. The first message is the compiled module, and each later one a question. */

/** @type {Promise<any>} */
let engine;

/** @param {any} exports @param {string} question */
function answer({ memory, question_address, question_capacity, answer_address, ask }, question) {
  const space = new Uint8Array(memory.buffer, question_address(), question_capacity());
  const { read, written } = new TextEncoder().encodeInto(question, space);
  if (read < question.length) return { fault: "the game is too long" };
  const reply = new Uint8Array(memory.buffer, answer_address(), ask(written));
  return JSON.parse(new TextDecoder().decode(reply));
}

self.onmessage = async ({ data }) => {
  if (typeof data !== "string") {
    engine = WebAssembly.instantiate(/** @type {WebAssembly.Module} */ (data));
    return;
  }
  try {
    self.postMessage(answer((await engine).exports, data));
  } catch (error) {
    self.postMessage({ fault: String(error) });
  }
};
