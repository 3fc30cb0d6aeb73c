//! Generates the C header into `OUT_DIR`, where a test compares it with the committed one.

use std::env;

fn main() {
    // The C tests ask `cc` for a compiler at run time, when Cargo no longer sets these.
    for name in ["TARGET", "HOST"] {
        println!("cargo::rustc-env=ROLLMAZE_{name}={}", env::var(name).expect("Cargo sets it"));
    }
    println!("cargo::rerun-if-changed=build.rs");
    #[cfg(feature = "header")]
    header::generate();
}

#[cfg(feature = "header")]
#[macro_use]
#[path = "src/error/table.rs"]
mod table;

/// The library's own list of the usual tiles, and what that needs.
#[cfg(feature = "header")]
#[allow(dead_code)]
#[path = "src/level"]
mod level {
    mod direction;
    mod spec;
    mod tile;
    mod usual;

    use direction::Direction;
    use spec::{Entry, Flag, TileSpec, Trigger};
    use tile::Tile;
    pub use usual::USUAL_TILES;
}

#[cfg(feature = "header")]
mod header {
    use std::path::PathBuf;
    use std::{env, fs};

    use super::level::USUAL_TILES;

    pub fn generate() {
        println!("cargo::rerun-if-changed=cbindgen.toml");
        println!("cargo::rerun-if-changed=src/ffi");
        let out_dir = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets it"));
        let errors = out_dir.join("errors.rs");
        fs::write(&errors, error_constants()).expect("OUT_DIR is writable");

        // In the order in which the header shows them. Naming the sources avoids `cargo metadata`,
        // which breaks offline and read-only builds.
        let source = |name| PathBuf::from(format!("src/ffi/{name}.rs"));
        let mut sources =
            ["status", "solve", "level", "tile", "play", "analysis", "generate"].map(source).to_vec();
        sources.insert(1, errors);
        let list = env::join_paths(&sources).expect("no path holds a separator");
        println!("cargo::rustc-env=ROLLMAZE_FFI_FILES={}", list.display());

        let config = cbindgen::Config::from_file("cbindgen.toml").expect("cbindgen.toml is valid");
        let mut header = Vec::new();
        sources
            .iter()
            .fold(cbindgen::Builder::new().with_config(config), cbindgen::Builder::with_src)
            .with_header(include_str!("src/ffi/preamble.h").trim_end())
            .generate()
            .expect("src/ffi/ can be expressed in C")
            .write(&mut header);
        let functions = "#ifdef __cplusplus\nextern";
        let header =
            String::from_utf8_lossy(&header).replacen(functions, &(usual_tile_macros() + functions), 1);
        fs::write(out_dir.join("rollmaze.h"), header).expect("OUT_DIR is writable");
    }

    /// The error statuses as Rust source, since cbindgen does not expand macros.
    fn error_constants() -> String {
        macro_rules! source {
            ($($name:ident $(($id:ident))? $(, $status:ident = $value:literal)?: $message:literal;)*) => {
                [$(($message, [$((stringify!($status), $value))?].as_slice())),*]
            };
        }
        let constants = each_error!(source).into_iter().filter_map(|(message, status)| {
            let ((name, value), (first, rest)): (&(&str, i32), _) = (status.first()?, message.split_at(1));
            let first =
                if message.starts_with("struct_size") { first.to_owned() } else { first.to_uppercase() };
            Some(format!("/// {first}{rest}.\npub const {name}: i32 = {value};\n"))
        });
        constants.collect()
    }

    fn usual_tile_macros() -> String {
        let mut text = String::from(
            "// The usual tiles, as initialisers of a rollmaze_tile. One that changes takes the id that it\n\
             // becomes in your set, as in {ROLLMAZE_USUAL_ICE, ROLLMAZE_USUAL_WALL, ROLLMAZE_USUAL_GEM(0)}.\n",
        );
        for tile in USUAL_TILES {
            let (spec, name) = (tile.spec, tile.name.to_uppercase().replace('-', "_"));
            let becomes = spec.change().map(|(_, id)| format!("({}_id)", USUAL_TILES[id as usize].name));
            let [down, left, right, up] = spec.entry;
            text += &format!(
                "\n// {}\n#define ROLLMAZE_USUAL_{name}{} {{{{{down}, {left}, {right}, {up}}}, {:#04x}, {}, {}, 0, {}}}\n",
                tile.meaning,
                becomes.as_deref().unwrap_or(""),
                spec.no_exit,
                spec.flags,
                spec.changes,
                // The cast keeps C++ from refusing a variable of a signed or a wider type.
                becomes.as_ref().map_or("0".into(), |id| format!("(uint32_t){id}")),
            );
        }
        text + "\n"
    }
}
