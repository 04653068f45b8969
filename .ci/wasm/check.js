// Compares the checksums that a wasm32 build reaches with the golden ones: check.js WASM GOLDEN
const assert = require("node:assert");
const fs = require("node:fs");

const [wasm, golden] = process.argv.slice(2).map((path) => fs.readFileSync(path));
const { preset_count, letter, checksum } = new WebAssembly.Instance(new WebAssembly.Module(wasm)).exports;
const lines = Array.from({ length: preset_count() }, (_, preset) => {
  let name = "";
  while (letter(preset, name.length)) name += String.fromCharCode(letter(preset, name.length));
  const sums = [0, 1].map((seed) => BigInt.asUintN(64, checksum(preset, seed)).toString(16).padStart(16, "0"));
  return [name, ...sums].join(" ");
});
assert.deepStrictEqual(lines.sort(), golden.toString().trim().split("\n").sort());
console.log(`${lines.length} presets reach their golden checksums on wasm32`);
