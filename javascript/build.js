// Builds dist/.

import { rmSync } from "node:fs";
import { ask, provideTools, run } from "./tools.js";

const TARGET = "wasm32-unknown-unknown";
const folder = `${JSON.parse(ask("cargo metadata --no-deps --format-version=1")).target_directory}/web`;
provideTools(`${folder}/tools`);
rmSync("dist", { recursive: true, force: true });

// The standard library is compiled too, for size and without its panic messages, which saves a fifth of the
// download. RUSTC_BOOTSTRAP lets a stable compiler do that. src/cpu.rs in the library explains small_code.
const STD = "-Zbuild-std=std,panic_abort -Zbuild-std-features=optimize_for_size";
process.env.RUSTC_BOOTSTRAP = "1";
process.env.RUSTFLAGS =
  "-Ctarget-feature=+simd128 --cfg small_code -Zunstable-options -Cpanic=immediate-abort";
run(`cargo build --locked --profile web --target ${TARGET} ${STD} --target-dir`, folder);

const built = `${folder}/${TARGET}/web/rollmaze_native.wasm`;
run("wasm-bindgen --target web --out-dir src --out-name native --remove-producers-section", built);
// These passes make the file smaller once it is compressed. The lowest addresses are the far end of the stack.
const PASSES =
  "--low-memory-unused --flatten --rereloop -Oz -Oz -ocimfs 0 --skip-pass=merge-similar-functions " +
  "--reorder-functions-by-name --strip-debug";
const BUNDLE = "--bundle --splitting --format=esm --platform=node --minify --keep-names";
run("tsc");
run(`esbuild src/node.ts src/browser.ts ${BUNDLE} --outdir=dist`);
run(`wasm-opt ${PASSES} src/native_bg.wasm -o dist/native_bg.wasm`);
