//! The committed declarations are those that their tools make from `src/ffi/`.

#![cfg(feature = "header")]

use std::{env, fs};

fn assert_fresh(path: &str, fresh: &str) {
    if env::var_os("ROLLMAZE_REFRESH").is_some() {
        fs::write(path, fresh).unwrap();
    }
    let committed = fs::read_to_string(path).unwrap();
    assert!(
        committed.lines().eq(fresh.lines()),
        "{path} is stale. Run: ROLLMAZE_REFRESH=1 cargo test --test generated"
    );
}

#[test]
fn c_header() {
    assert_fresh("include/rollmaze.h", include_str!(concat!(env!("OUT_DIR"), "/rollmaze.h")));
}

#[test]
fn csharp_declarations() {
    let fresh = format!("{}/Native.g.cs", env!("CARGO_TARGET_TMPDIR"));
    env::split_paths(env!("ROLLMAZE_FFI_FILES"))
        .fold(csbindgen::Builder::default(), csbindgen::Builder::input_extern_file)
        .csharp_dll_name("rollmaze")
        .csharp_namespace("Rollmaze")
        .csharp_class_name("Native")
        .csharp_import_namespace("size_t = System.UIntPtr")
        .csharp_import_namespace("ptrdiff_t = System.IntPtr")
        .csharp_generate_const_filter(|name| name.starts_with("ROLLMAZE_"))
        // Unity has neither function pointers nor `nuint` in every version.
        .csharp_use_function_pointer(false)
        .csharp_use_nint_types(false)
        .generate_csharp_file(&fresh)
        .unwrap();
    assert_fresh("examples/ffi/Native.g.cs", &fs::read_to_string(fresh).unwrap());
}

#[test]
fn version_is_the_crates() {
    let version = env!("CARGO_PKG_VERSION")
        .split('.')
        .fold(0, |version, part| 100 * version + part.parse::<u32>().unwrap());
    assert_eq!(rollmaze::ffi::rollmaze_version(), version);
}
