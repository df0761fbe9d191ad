//! The commands and outputs in the README and the docs. `TRYCMD=overwrite` rewrites the outputs.

use std::fs;

use crate::sandbox::{Sandbox, aoc, checkout, sample};

/// trycmd runs the `console` blocks of `page.md` in the folder `page.in`.
fn check_page(name: &str) {
    let sandbox = Sandbox::with_solver("page.in");
    sandbox.write("page.in/pipes.txt", aoc("gen -d 10 --size 16x6", "").stdout);
    sandbox.write("page.in/garden.txt", sample(21));
    sandbox.write("page.in/seats.txt", fs::read(checkout("day11/tests/example.txt")).unwrap());
    sandbox.write(
        "page.in/rounds.txt",
        sandbox.run("show -d 11 -p 2 -i page.in/seats.txt --tolerance 4 --rounds 1..3").stdout,
    );
    sandbox.write("page.md", fs::read(checkout(name)).unwrap());
    trycmd::TestCases::new()
        .register_bin("aoc-grids", std::path::Path::new(env!("CARGO_BIN_EXE_aoc-grids")))
        .env("AOC_INPUTS", "")
        .env("CARGO", "")
        .case(sandbox.path("page.md"))
        .run();
    if std::env::var_os("TRYCMD").is_some() {
        fs::write(checkout(name), sandbox.read("page.md")).unwrap();
    }
}

#[test]
fn the_pages_show_what_the_program_prints() {
    ["README.md", "docs/command-line.md", "docs/mistakes.md"].into_iter().for_each(check_page);
}

#[test]
fn the_gallery_is_what_its_commands_draw() {
    let (page, sandbox) =
        (fs::read_to_string(checkout("docs/gallery/README.md")).unwrap(), Sandbox::new());
    let commands: Vec<&str> =
        page.lines().filter_map(|line| line.strip_prefix("aoc-grids ")).collect();
    assert_eq!(commands.len(), 6);
    for (command, name) in
        commands.into_iter().filter_map(|command| Some((command, command.rsplit(' ').next()?)))
    {
        sandbox.run(command).exits(0);
        assert!(
            sandbox.read(name) == fs::read(checkout("docs/gallery").join(name)).unwrap(),
            "rerun {command}"
        );
    }
}
