//! Rebuilds the crate when an asset changes, which `include_dir!` doesn't notice by itself.

fn main() {
    println!("cargo::rerun-if-changed=assets");
}
