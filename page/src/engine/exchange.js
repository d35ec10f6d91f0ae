/** Put a question to engine.wasm. @param {any} exports @param {string} question */
export function answer(
  { memory, question_address, question_capacity, answer_address, ask },
  question,
) {
  const space = new Uint8Array(memory.buffer, question_address(), question_capacity());
  const { read, written } = new TextEncoder().encodeInto(question, space);
  if (read < question.length) return { fault: "the game is too long" };
  const reply = new Uint8Array(memory.buffer, answer_address(), ask(written));
  return JSON.parse(new TextDecoder().decode(reply));
}
