//! The solver's environment variables, which keep it from the site and from the user's own builds.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, io};

use help::day::Day;

use super::scratch::Scratch;

/// The Python library aocd keeps its token and its inputs in one folder. This one stands in for it.
const AOCD_FOLDER: &str = "aocd";
const STAND_IN: &str = "stand-in";

/// Where aocd and aoc-cli look for a token before they look in the user's files.
const TOKENS: [&str; 2] = ["AOC_SESSION", "ADVENT_OF_CODE_SESSION"];

/// Port 9 is reserved for a service that throws everything away, and that almost no computer runs.
const DEAD_PROXY: &str = "http://127.0.0.1:9";
const PROXIES: [&str; 3] = ["http_proxy", "https_proxy", "all_proxy"];

/// What Cargo and rustup tell a program that they run. A solver built with Cargo must not inherit it.
const SET_BY_CARGO: [&str; 7] = [
    "CARGO_MANIFEST_",
    "CARGO_PKG_",
    "CARGO_BIN_",
    "CARGO_CRATE_",
    "CARGO_PRIMARY_",
    "RUSTUP_TOOLCHAIN",
    "RUST_RECURSION_",
];

/// Makes aocd's folder, and gives the place where aocd will look for the day's input.
pub fn prepare_aocd(scratch: &Scratch, day: &Day) -> io::Result<PathBuf> {
    let folder = Path::new(AOCD_FOLDER);
    let users = serde_json::json!({ STAND_IN: STAND_IN }).to_string();
    scratch.write(&folder.join("token"), STAND_IN.as_bytes(), None)?;
    scratch.write(&folder.join("token2id.json"), users.as_bytes(), None)?;
    Ok(folder.join(STAND_IN).join(format!("{}_{:02}_input.txt", day.year, day.number)))
}

/// An answer to one of our puzzles must never be sent to the site in the user's name.
pub fn set_for_any_run(command: &mut Command, scratch: &Scratch) {
    command.envs(TOKENS.map(|name| (name, STAND_IN)));
    command.envs(["AOCD_DIR", "AOCD_CONFIG_DIR"].map(|name| (name, scratch.path(AOCD_FOLDER))));
    for name in PROXIES {
        command.env(name, DEAD_PROXY).env(name.to_uppercase(), DEAD_PROXY);
    }
    command.env_remove("no_proxy").env_remove("NO_PROXY").env("NODE_USE_ENV_PROXY", "1");
    // On Windows, Python would write cp1252 to a pipe, and crash on a box-drawing character.
    command.env("PYTHONUTF8", "1");
    if env::var_os("CARGO").is_some() {
        forget_cargo(command);
    }
}

/// Python, uv and Cargo would otherwise write to the linked packages, or to the user's own build.
pub fn set_for_a_copy(command: &mut Command, folder: &Path) {
    command.current_dir(folder).env("PWD", folder).env("CARGO_TARGET_DIR", folder.join("target"));
    command.env("PYTHONDONTWRITEBYTECODE", "1").env("UV_NO_SYNC", "1");
}

fn forget_cargo(command: &mut Command) {
    for (name, _) in env::vars_os() {
        if name == "CARGO"
            || SET_BY_CARGO.iter().any(|start| name.to_string_lossy().starts_with(start))
        {
            command.env_remove(name);
        }
    }
    let ours = env::current_exe().unwrap_or_default().with_file_name("");
    for name in ["LD_LIBRARY_PATH", "DYLD_FALLBACK_LIBRARY_PATH"] {
        let Some(folders) = env::var_os(name) else { continue };
        let is_cargos = |folder: &PathBuf| {
            folder.starts_with(&ours)
                || folder.iter().any(|name| name == "toolchains" || name == "rustlib")
        };
        match env::join_paths(env::split_paths(&folders).filter(|folder| !is_cargos(folder))) {
            Ok(rest) if !rest.is_empty() => command.env(name, rest),
            _ => command.env_remove(name),
        };
    }
}
