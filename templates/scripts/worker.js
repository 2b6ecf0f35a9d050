// What runs in the worker. It is started from its own text, so it may use nothing from outside.

export function serveRequests() {
  /** @type {{memory: WebAssembly.Memory, room_for: (length: number) => number, run: () => void}} */
  let exported;
  const reply = (/** @type {number} */ start, /** @type {number} */ length) =>
    postMessage(new TextDecoder().decode(new Uint8Array(exported.memory.buffer, start >>> 0, length)));
  /** @type {Promise<void> | undefined} */
  let started;
  onmessage = async ({ data }) => {
    try {
      // The first message is the compiled engine.
      if (!started) {
        started = WebAssembly.instantiate(/** @type {WebAssembly.Module} */ (data), { page: { reply } }).then((instance) => {
          exported = /** @type {typeof exported} */ (instance.exports);
        });
        return await started;
      }
      await started;
      const bytes = new TextEncoder().encode(data);
      const start = exported.room_for(bytes.length) >>> 0;
      new Uint8Array(exported.memory.buffer).set(bytes, start);
      exported.run();
    } catch (error) {
      // A trap is WebAssembly's crash, as on running out of memory. The engine cannot be used after it.
      postMessage(JSON.stringify({ is: "trap", fault: [{ cause: String(error) }] }));
    }
  };
}
