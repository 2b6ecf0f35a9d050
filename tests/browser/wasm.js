// The committed engines, run in Node as a page's worker runs them.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { runInNewContext } from "node:vm";
import { gunzipSync } from "node:zlib";

async function startOne(site, engineName, language) {
  const handed = {};
  for (const name of [`${engineName}.js`, `kit.${language}.js`]) {
    runInNewContext(readFileSync(join(site, "theme/calculator", name), "utf8"), { oddsbookLoaded: (name, data) => (handed[name] = data) });
  }
  let replies;
  const reply = (start, length) => replies.push(JSON.parse(Buffer.from(engine.memory.buffer, start, length).toString()));
  const engine = (await WebAssembly.instantiate(gunzipSync(Buffer.from(handed[engineName], "base64")), { page: { reply } })).instance.exports;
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

/** Gives a function that takes a request to the engine for it, and gives all its replies. */
export async function startEngine(site, language = "en") {
  const [calculators, scenarios] = await Promise.all(["engine", "scenario-engine"].map((name) => startOne(site, name, language)));
  return (request) => ("calculate" in request ? calculators : scenarios)(request);
}
