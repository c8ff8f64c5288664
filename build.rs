//! Links the unwinder statically: loading `libgcc_s` would slow every cold start.

use std::env;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    let target_has = |key: &str, value: &str| env::var(key).is_ok_and(|found| found == value);
    if target_has("CARGO_CFG_TARGET_OS", "linux") && target_has("CARGO_CFG_TARGET_ENV", "gnu") {
        println!("cargo::rustc-link-lib=static:-bundle=gcc_eh");
    }
}
