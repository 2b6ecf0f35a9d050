//! Cargo cannot see which files `include_dir!` embeds, so it is told here.

fn main() {
    for embedded in ["templates", "content", "starter", "docs"] {
        println!("cargo::rerun-if-changed={embedded}");
    }
}
