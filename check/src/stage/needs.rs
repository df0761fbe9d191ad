//! Which of the user's files a solver could need.
//!
//! All of the working folder is the solver's, and all of a repository. Around them may lie anything,
//! such as the user's documents, so from there only code, puzzles and files that the code names are taken.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::{env, fs};

const MANIFESTS: [&str; 7] =
    ["Cargo.toml", "package.json", "go.mod", "pyproject.toml", "Gemfile", "Makefile", "pom.xml"];

const SETTINGS: [&str; 4] = [".env", ".python-version", "pyvenv.cfg", "tsconfig.json"];

const CODE_EXTENSIONS: &str = "py pyx ipynb rs go c h cc cpp hpp js mjs cjs ts java kt kts scala \
    clj cs fs csproj props rb pl pm php lua R jl hs ml ex exs swift zig nim dart sh ps1 mk gradle \
    toml lock sum jar class so dll";

/// A larger file is not read to see what it names, or whether it is a puzzle.
const LARGEST_TEXT: u64 = 1 << 20;

#[derive(Default)]
pub struct Needs {
    /// The working folder.
    pub here: PathBuf,
    /// The characters that the day's puzzles are made of.
    symbols: &'static str,
    /// The folders of which everything is needed.
    whole: Vec<PathBuf>,
    /// Whatever stands between quotes or slashes in the solver's code.
    names: HashSet<String>,
}

impl Needs {
    pub fn new(here: PathBuf, symbols: &'static str) -> Self {
        let whole = [here.clone()].into_iter().filter(|here| !is_shared(here)).collect();
        Self { here, symbols, whole, names: HashSet::new() }
    }

    /// A folder above the working one is not taken whole merely because it is named, as by `..`.
    pub fn add_whole(&mut self, path: &Path) {
        if !self.here.starts_with(path) && !self.is_whole(path) && !is_shared(path) {
            self.whole.push(path.into());
        }
    }

    pub fn is_whole(&self, path: &Path) -> bool {
        self.whole.iter().any(|whole| path.starts_with(whole))
    }

    pub fn add_names_in(&mut self, file: &Path) {
        let text = small_text(file);
        let pieces = text.split(['"', '\'', '`', '/', '\\']);
        let names = pieces.filter(|piece| !piece.is_empty() && !piece.contains('\n'));
        self.names.extend(names.map(String::from));
    }

    pub fn has_folder(&self, folder: &Path) -> bool {
        self.is_whole(folder) || self.names.contains(name(folder))
    }

    pub fn has_file(&self, file: &Path) -> bool {
        let is_puzzle = |text: &str| {
            !text.is_empty() && text.chars().all(|c| c.is_whitespace() || self.symbols.contains(c))
        };
        self.is_whole(file)
            || self.names.contains(name(file))
            || is_code(file)
            || is_in_environment(file)
            || is_puzzle(&small_text(file))
    }

    /// `folder`, and those above it as far as its project goes: to the top of its repository, or else
    /// to the last manifest, or to a near folder that holds the `input` too.
    pub fn folders_around(&mut self, folder: &Path, input: Option<&Path>) -> Vec<PathBuf> {
        let above = folder.ancestors().skip(1).take_while(|above| !is_shared(above));
        let all: Vec<&Path> = [folder].into_iter().chain(above).collect();
        let repository = all.iter().position(|folder| folder.join(".git").exists());
        self.whole.extend(repository.map(|top| all[top].into()).filter(|_| !is_shared(folder)));
        let manifest =
            all.iter().rposition(|folder| MANIFESTS.iter().any(|name| folder.join(name).exists()));
        let holds_input = |folder: &&Path| input.is_some_and(|input| input.starts_with(folder));
        let with_input = all.iter().take(4).position(holds_input);
        // Helper modules are often two levels up, above the folders of the day and the year.
        let levels = repository.or(manifest.max(Some(2))).max(with_input).unwrap_or(0);
        all.into_iter().take(levels + 1).map(PathBuf::from).collect()
    }
}

/// Empty unless the file is a small text.
pub fn small_text(file: &Path) -> String {
    let is_small = file.metadata().is_ok_and(|found| found.len() <= LARGEST_TEXT);
    if is_small { fs::read_to_string(file).unwrap_or_default() } else { String::new() }
}

pub fn is_code(file: &Path) -> bool {
    CODE_EXTENSIONS.split(' ').any(|ending| file.extension() == Some(ending.as_ref()))
        || MANIFESTS.iter().chain(&SETTINGS).any(|name| file.ends_with(name))
}

/// Packages are large and a solver only reads them. The rest of an environment's folder may be the
/// user's own, as after `python -m venv .`, so only its packages and its interpreter count.
pub fn is_installed(path: &Path) -> bool {
    matches!(name(path), "node_modules" | "site-packages")
        || name(path).starts_with("python") && is_in_environment(path)
}

/// Whether a resolved folder holds all sorts of things, and not one project.
pub fn is_shared(folder: &Path) -> bool {
    let mut shared =
        env::home_dir().into_iter().chain([env::temp_dir()]).flat_map(dunce::canonicalize);
    folder.parent().is_none() || shared.any(|shared| shared.starts_with(folder))
}

/// Whether it is one of the programs of a Python environment.
fn is_in_environment(file: &Path) -> bool {
    file.parent().is_some_and(|folder| {
        matches!(name(folder), "bin" | "Scripts") && folder.with_file_name("pyvenv.cfg").exists()
    })
}

pub fn name(path: &Path) -> &str {
    path.file_name().and_then(|name| name.to_str()).unwrap_or_default()
}
