// Only checked, and never run.
import { doudizhu, hokm, init, pasur, type Play } from "cardrules";

await init(fetch("cardrules.wasm"));
const verdict = doudizhu.checkPlay(["9s", "9h"], "99", { text: "8-8" }, { rules: "classic", wild: ["Q"] });
const accepted: Play | string = verdict.ok ? verdict.move : verdict.reason;
const ids: number[] = doudizhu.toNotation("3c", "botzone");
const seat: number = hokm.trickWinner([[0, "Ah"]], "c");
const captured: string[] = pasur.select("7h", null, "4s").moves[0].captured;
// @ts-expect-error: a refused play has no move.
verdict.move.text;
// @ts-expect-error: there is no such preset.
doudizhu.patterns("33", { rules: "poker" });
