//! Lays out the DouDizhu table that `src/doudizhu/table.rs` reads.

use std::path::Path;
use std::{env, fs};

#[allow(dead_code)]
#[path = "src/doudizhu"]
mod doudizhu {
    pub mod counts;
    pub mod kickers;
    pub mod layout;
    pub mod pattern;
    pub mod rules;
    pub mod slot;
}

fn main() -> std::io::Result<()> {
    for shared in ["counts", "kickers", "layout", "pattern", "rules", "slot"] {
        println!("cargo::rerun-if-changed=src/doudizhu/{shared}.rs");
    }
    let table = doudizhu::layout::lay_out();
    let out = env::var_os("OUT_DIR").expect("cargo sets OUT_DIR");
    fs::write(Path::new(&out).join("shifts.bin"), table.shifts)?;
    fs::write(Path::new(&out).join("entries.bin"), table.entries)?;
    fs::write(Path::new(&out).join("rows.bin"), table.rows)
}
