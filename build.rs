//! Generates the C header into `OUT_DIR`, where a test compares it with the committed one.

use std::env;

/// In the order in which the header shows them.
const FFI_FILES: [&str; 6] = [
    "src/ffi/status.rs",
    "src/ffi/solve.rs",
    "src/ffi/level.rs",
    "src/ffi/play.rs",
    "src/ffi/analysis.rs",
    "src/ffi/generate.rs",
];

fn main() {
    // The C tests ask `cc` for a compiler at run time, when Cargo no longer sets these.
    for name in ["TARGET", "HOST"] {
        println!("cargo::rustc-env=ROLLMAZE_{name}={}", env::var(name).expect("Cargo sets it"));
    }
    println!("cargo::rustc-env=ROLLMAZE_FFI_FILES={}", FFI_FILES.join(" "));
    println!("cargo::rerun-if-changed=build.rs");
    #[cfg(feature = "header")]
    generate_header();
}

#[cfg(feature = "header")]
fn generate_header() {
    println!("cargo::rerun-if-changed=cbindgen.toml");
    println!("cargo::rerun-if-changed=src/ffi");
    let out_dir = std::path::PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets it"));
    let config = cbindgen::Config::from_file("cbindgen.toml").expect("cbindgen.toml is valid");
    // Naming the sources avoids `cargo metadata`, which breaks offline and read-only builds.
    FFI_FILES
        .iter()
        .fold(cbindgen::Builder::new().with_config(config), cbindgen::Builder::with_src)
        .with_header(include_str!("src/ffi/preamble.h").trim_end())
        .generate()
        .expect("src/ffi/ can be expressed in C")
        .write_to_file(out_dir.join("rollmaze.h"));
}
