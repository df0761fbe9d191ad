//! Which program `check` starts, on every system.

use crate::sandbox::{Outcome, Sandbox};

#[test]
fn the_program_that_runs_is_the_copy_with_or_without_its_extension() {
    let sandbox = Sandbox::with_solver("day");
    sandbox.run("check -d 14 -i day/input.txt --cases 3 -- day/solve right beside-itself").exits(0);
}

#[test]
fn a_file_among_the_packages_can_be_read_and_is_still_there_afterwards() {
    let sandbox = Sandbox::with_solver(".");
    sandbox.write("node_modules/tool/index.js", b"a package");
    sandbox.run("check -d 14 -i input.txt --cases 3 -- ./solve right packages").exits(0);
    assert_eq!(sandbox.read("node_modules/tool/index.js"), b"a package");
}

#[test]
fn a_notebook_gets_the_command_that_runs_it() {
    let sandbox = Sandbox::new();
    for words in [&["day 10.ipynb"][..], &["python3", "day 10.ipynb"]] {
        let error = Outcome::of(sandbox.command("check -d 10 --").args(words), "").exits(1).stderr;
        let name = if cfg!(windows) { r#""day 10.ipynb""# } else { "'day 10.ipynb'" };
        let advice = format!("jupyter nbconvert --to markdown --execute --stdout {name}");
        assert!(error.contains(&advice), "{error}");
    }
}
