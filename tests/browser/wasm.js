// The committed engine, run in Node as a page's worker runs it.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { runInNewContext } from "node:vm";
import { gunzipSync } from "node:zlib";

/** Gives a function that takes a request and gives all its replies. */
export async function startEngine(site, language = "en") {
  const handed = {};
  for (const name of ["engine.js", `kit.${language}.js`]) {
    runInNewContext(readFileSync(join(site, "theme/calculator", name), "utf8"), { oddsbookLoaded: (name, data) => (handed[name] = data) });
  }
  let replies;
  const reply = (start, length) => replies.push(JSON.parse(Buffer.from(engine.memory.buffer, start, length).toString()));
  const engine = (await WebAssembly.instantiate(gunzipSync(Buffer.from(handed.engine, "base64")), { page: { reply } })).instance.exports;
  const ask = (request) => {
    const bytes = Buffer.from(JSON.stringify(request));
    const start = engine.room_for(bytes.length);
    new Uint8Array(engine.memory.buffer).set(bytes, start);
    replies = [];
    engine.run();
    return replies;
  };
  ask({ kit: handed.kit });
  return ask;
}
