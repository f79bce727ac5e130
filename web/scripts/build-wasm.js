// Builds the library's two WebAssembly modules into wasm/built.

import { spawnSync } from "node:child_process";
import { copyFileSync, existsSync, mkdirSync } from "node:fs";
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
if (
  spawnSync("cargo", ["build", "--release", "--locked"], { cwd: crate, stdio: "inherit" })
    .status !== 0
) {
  fail("The WebAssembly build failed; see above.");
}

const built = resolve(crate, process.env.CARGO_TARGET_DIR ?? "target", TARGET, "release");
mkdirSync(join(crate, "built"), { recursive: true });
for (const name of ["game.wasm", "scanner.wasm"]) {
  copyFileSync(join(built, name), join(crate, "built", name));
}
