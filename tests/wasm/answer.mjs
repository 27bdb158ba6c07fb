// Reads a call on each line, as [game, function, arguments], and prints what the module answers.
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import * as cardrules from "../../dist-wasm/cardrules.js";

await cardrules.init(readFileSync(new URL("../../dist-wasm/cardrules.wasm", import.meta.url)));
for await (const line of createInterface({ input: process.stdin })) {
  const [game, name, given, wantsOptions] = JSON.parse(line);
  let answer;
  try {
    answer = cardrules[game][name](...given);
    if (!wantsOptions) delete answer.options;
    answer = JSON.stringify(answer);
  } catch (error) {
    // A trap is a WebAssembly.RuntimeError, and must not pass for a refusal of bad input.
    answer = JSON.stringify({ thrown: error.constructor.name });
  }
  console.log(answer);
}
