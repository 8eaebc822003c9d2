//! Rebuilds the crate when an asset changes, and gives the Windows program its icon and its stack.

use std::env;

fn main() {
    // `include_dir!` doesn't notice a change by itself.
    println!("cargo::rerun-if-changed=assets");
    if env::var("CARGO_CFG_TARGET_ENV").is_ok_and(|linker| linker == "msvc") {
        println!("cargo::rustc-link-arg-bins={}/assets/icon.res", env!("CARGO_MANIFEST_DIR"));
        // Deep quadtrees need more than Windows' 1 MiB. This is what Linux gives.
        println!("cargo::rustc-link-arg-bins=/STACK:{}", 8 << 20);
    }
}
