// Compares the checksums that a wasm32 build reaches with the golden ones: check.js WASM GOLDEN
const assert = require("node:assert");
const fs = require("node:fs");

const [wasm, golden] = process.argv.slice(2).map((path) => fs.readFileSync(path));
const { checksum } = new WebAssembly.Instance(new WebAssembly.Module(wasm)).exports;
const lines = golden.toString().trim().split("\n");
lines.forEach((line, preset) => {
  const [name, ...expected] = line.split(" ");
  const found = [0, 1].map((seed) => BigInt.asUintN(64, checksum(preset, seed)).toString(16).padStart(16, "0"));
  assert.deepStrictEqual(found, expected, name);
});
console.log(`${lines.length} presets reach their golden checksums on wasm32`);
