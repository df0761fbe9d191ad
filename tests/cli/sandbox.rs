//! An empty folder to run the program in.

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::io::{Seek, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use serde_json::Value;
use tempfile::TempDir;

pub fn days() -> impl Iterator<Item = u8> {
    aoc_grids::days::DAYS.iter().map(|day| day.number)
}

pub fn checkout(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// The program in `solvers/solve.rs`. Where `rustc` can't run, `AOC_TEST_SOLVER` names a build of it.
static SOLVER: LazyLock<PathBuf> = LazyLock::new(|| {
    if let Some(built) = std::env::var_os("AOC_TEST_SOLVER") {
        return built.into();
    }
    let program = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("solve{EXE_SUFFIX}"));
    let mut rustc = Command::new("rustc");
    rustc.args(["-O", "-Cstrip=symbols", "--edition", "2024", "-o"]).arg(&program);
    Outcome::of(rustc.arg(checkout("tests/cli/solvers/solve.rs")), "").exits(0);
    program
});

pub fn sample(day: u8) -> String {
    fs::read_to_string(checkout(&format!("inputs/day{day}.txt"))).unwrap()
}

/// Runs the program with the words of `line`, and `input` on its standard input.
pub fn aoc(line: &str, input: impl AsRef<[u8]>) -> Outcome {
    Outcome::of(&mut Sandbox::new().command(line), input)
}

pub struct Sandbox(TempDir);

impl Sandbox {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// With the solver `./solve`, and a dish in `input.txt`, both in `folder`.
    pub fn with_solver(folder: &str) -> Self {
        let sandbox = Self(tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap());
        sandbox.write(&format!("{folder}/input.txt"), sample(14));
        sandbox.write(".git/HEAD", "");
        // A fresh copy could still be open for writing in a process that another test has just forked.
        fs::hard_link(&*SOLVER, sandbox.path(&format!("{folder}/solve{EXE_SUFFIX}"))).unwrap();
        sandbox
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    pub fn file_count(&self) -> usize {
        fs::read_dir(&self.0).unwrap().count()
    }

    pub fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_aoc-grids"));
        command.args(line.split_whitespace()).current_dir(&self.0);
        for variable in ["AOC_INPUTS", "CARGO", "CLICOLOR_FORCE", "RUST_BACKTRACE"] {
            command.env_remove(variable);
        }
        command.env("AOC_SESSION", "secret");
        command
    }

    pub fn run(&self, line: &str) -> Outcome {
        Outcome::of(&mut self.command(line), "")
    }
}

#[derive(Debug)]
pub struct Outcome {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Outcome {
    pub fn of(command: &mut Command, input: impl AsRef<[u8]>) -> Self {
        let mut stdin = tempfile::tempfile().unwrap();
        stdin.write_all(input.as_ref()).and_then(|()| stdin.rewind()).unwrap();
        let output = command.stdin(stdin).output().unwrap();
        let [stdout, stderr] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Self { code: output.status.code().unwrap(), stdout, stderr }
    }

    #[track_caller]
    pub fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, code, "{self:#?}");
        self
    }

    /// Both streams, without the timings.
    pub fn text(&self) -> String {
        without_times(&format!("{}{}", self.stdout, self.stderr))
    }

    #[track_caller]
    pub fn json(&self) -> Vec<Value> {
        assert!(!self.stdout.is_empty(), "{self:#?}");
        self.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// The answer of each JSON object, or `error` where there is none.
    pub fn answers(&self) -> Vec<String> {
        self.json().iter().map(|part| part["answer"].as_str().unwrap_or("error").into()).collect()
    }
}

fn without_times(text: &str) -> String {
    let without_time = |line: &str| match serde_json::from_str(line) {
        Ok(Value::Object(mut fields)) => {
            fields.retain(|name, _| !name.ends_with("_ns"));
            format!("{}\n", Value::Object(fields))
        }
        _ => format!("{}\n", line.split_once("  (parse ").map_or(line, |(answer, _)| answer)),
    };
    text.lines().map(without_time).collect()
}
