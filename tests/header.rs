//! The committed header is the one that cbindgen makes from `src/ffi/`.

#[test]
#[cfg(feature = "header")]
fn header_is_fresh() {
    let fresh = include_str!(concat!(env!("OUT_DIR"), "/rollmaze.h"));
    if std::env::var_os("ROLLMAZE_REFRESH").is_some() {
        std::fs::write("include/rollmaze.h", fresh).unwrap();
    }
    let committed = std::fs::read_to_string("include/rollmaze.h").unwrap();
    assert!(
        committed.lines().eq(fresh.lines()),
        "include/rollmaze.h is stale. Run: ROLLMAZE_REFRESH=1 cargo test --test header"
    );
}

#[test]
fn version_is_the_crates() {
    let version = env!("CARGO_PKG_VERSION")
        .split('.')
        .fold(0, |version, part| 100 * version + part.parse::<u32>().unwrap());
    assert_eq!(rollmaze::ffi::rollmaze_version(), version);
}
