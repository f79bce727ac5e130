// Builds the library's WebAssembly modules into wasm/built.

import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync } from "node:fs";
import { join, resolve } from "node:path";

const TARGET = "wasm32-unknown-unknown";
const crate = join(import.meta.dirname, "..", "wasm");

/** @type {(message: string) => never} */
const fail = (message) => {
  console.error(`\n${message}\n`);
  process.exit(1);
};

const libraries = spawnSync("rustc", ["--print", "target-libdir", "--target", TARGET], {
  encoding: "utf8",
});
if (libraries.error || spawnSync("cargo", ["--version"]).error) {
  fail("Rust is missing: cargo and rustc are needed. Install them from https://rustup.rs");
}
if (!existsSync(libraries.stdout.trim())) {
  fail(`Rust's WebAssembly target is missing. Add it with: rustup target add ${TARGET}`);
}

/** @type {(program: string, words: string[]) => void} */
const run = (program, words) => {
  const { status } = spawnSync(program, words, { cwd: crate, stdio: "inherit" });
  if (status !== 0) fail("The WebAssembly build failed; see above.");
};

const compiled = resolve(crate, process.env.CARGO_TARGET_DIR ?? "target", TARGET, "release");
const optimiser = join(import.meta.dirname, "..", "node_modules", "binaryen", "bin", "wasm-opt");
const features = ["simd", "bulk-memory", "nontrapping-float-to-int", "sign-ext"];
mkdirSync(join(crate, "built"), { recursive: true });
// Only the scanner needs speed. The others are built for size, and so share one build of the library.
for (const [name, level] of Object.entries({
  game: '"z"',
  text: '"z"',
  documents: '"z"',
  scanner: "3",
})) {
  const levels = ["sudoku-scan", "sudoku-scan-wasm"].flatMap((own) => [
    "--config",
    `profile.release.package.${own}.opt-level=${level}`,
  ]);
  run("cargo", ["build", "--release", "--locked", "--bin", name, ...levels]);
  const files = [join(compiled, `${name}.wasm`), "-o", join(crate, "built", `${name}.wasm`)];
  run(process.execPath, [optimiser, "-O1", ...features.map((own) => `--enable-${own}`), ...files]);
}
