//! The copies in which `check` runs a solver: what is in them, and that no run disturbs another.

use std::collections::HashSet;
use std::fs::{self, File};
use std::os::unix::fs::symlink;
use std::process::{Command, Stdio};
use std::time::Duration;

use serde_json::Value;

use crate::sandbox::{Outcome, Sandbox, sample};

/// A check of a shell script, from `folder`. `$OUTSIDE` is the sandbox itself, and not its copy.
fn command(sandbox: &Sandbox, folder: &str, flags: &str, script: &str) -> Command {
    let mut command = sandbox.command(&format!("check -d 14 --size 9x9 --json {flags} -- sh -ec"));
    command.arg(script).current_dir(sandbox.path(folder)).env("OUTSIDE", sandbox.path(""));
    command
}

#[track_caller]
fn assert_agrees(command: &mut Command) -> Value {
    let reply = Outcome::of(command, "").exits(0).json().remove(0);
    assert_eq!(reply["verdict"], "agrees");
    reply
}

fn wait_for<T>(mut found: impl FnMut() -> Option<T>) -> T {
    let mut look = || {
        std::thread::sleep(Duration::from_millis(10));
        found()
    };
    (0..6000).find_map(|_| look()).unwrap()
}

#[test]
fn no_run_sees_what_an_earlier_one_did_and_neither_does_the_user() {
    let script = r#"
        [ "$(cat notes ../above doomed/file)" = mineminemine -a ! -e cache.db -a -w locked ]
        mkdir frames frames/deep ../out $TMPDIR/cache $AOCD_DIR/log
        echo 1 > cache.db; echo ours > notes; echo ours >> ../above; rm -r doomed; chmod 0 locked
        ln -s $OUTSIDE frames/way-out
        ./solve right stdin"#;
    for flags in ["--cases 9", "--cases 9 -i input.txt"] {
        let sandbox = Sandbox::with_solver("day");
        for name in ["day/notes", "above", "day/doomed/file", "day/locked"] {
            sandbox.write(name, "mine");
        }
        assert_eq!(assert_agrees(&mut command(&sandbox, "day", flags, script))["tried"], 9);
        assert_eq!([sandbox.read("day/notes"), sandbox.read("above")], [b"mine"; 2]);
        assert!(!sandbox.path("day/frames").exists());
    }
}

#[test]
fn a_make_that_compares_whole_seconds_rebuilds_only_what_holds_the_puzzle() {
    let sandbox = Sandbox::with_solver(".");
    sandbox.write("library.c", "");
    sandbox.write("puzzle.o", "built a moment ago");
    let script = r#"
        build() {
            [ -e $2 ] && [ $(date -r $2 +%s) -ge $(date -r $1 +%s) ] && return
            cp $1 $2; echo $2 >> $OUTSIDE/builds
        }
        mkdir -p out; build library.c out/library.o; build out/library.o out/all.o
        build input.txt puzzle.o
        ./solve right stdin < puzzle.o"#;
    assert_agrees(&mut command(&sandbox, ".", "--cases 8 -i input.txt", script));
    let builds = String::from_utf8(sandbox.read("builds")).unwrap();
    assert_eq!(["library", "all", "puzzle"].map(|name| builds.matches(name).count()), [1, 1, 8]);
}

#[test]
fn runs_are_spread_over_a_copy_for_each_core_up_to_four() {
    let sandbox = Sandbox::with_solver(".");
    let script = "pwd >> $OUTSIDE/copies; ./solve right";
    assert_agrees(&mut command(&sandbox, ".", "--cases 20 -i input.txt", script));
    let copies = String::from_utf8(sandbox.read("copies")).unwrap();
    let cores = std::thread::available_parallelism().unwrap().get();
    assert_eq!(copies.lines().collect::<HashSet<_>>().len(), cores.min(4));
}

#[test]
fn runs_that_disturb_each_other_are_not_blamed() {
    for script in [
        "cat > $OUTSIDE/shared; sleep 0.05; ./solve right stdin < $OUTSIDE/shared",
        "mkdir $OUTSIDE/busy; sleep 0.05; rmdir $OUTSIDE/busy; ./solve right stdin",
        "mkdir $OUTSIDE/busy || sleep 99; sleep 0.05; rmdir $OUTSIDE/busy; ./solve right stdin",
    ] {
        let sandbox = Sandbox::with_solver(".");
        let mut check = command(&sandbox, ".", "--cases 9 -i input.txt --timeout 4", script);
        assert_eq!(assert_agrees(&mut check)["tried"], 9, "{script}");
    }
}

#[test]
fn no_token_reaches_the_solver_and_tools_stay_offline() {
    let token = format!("53616c7465645f5f{}", "e7".repeat(56));
    for flags in ["--cases 3", "--cases 3 -i input.txt"] {
        let sandbox = Sandbox::with_solver(".");
        sandbox.write(".env", format!("KEY={token}\n"));
        sandbox.write("config/cookie", "e7".repeat(48));
        sandbox.write("source.py", format!("KEY = '{token}'\nINPUT = '''{}'''", sample(14)));
        let script = r#"
            if (env; echo $0; cat .env config/cookie source.py) | grep -q e7e7e7e7; then exit 1; fi
            [ $CARGO_NET_OFFLINE$UV_OFFLINE$npm_config_offline = true1true ]
            echo $JAVA_TOOL_OPTIONS | grep -q 'Xss8m .*https.proxyHost=127.0.0.1'
            grep -q "\"$(cat config/cookie)\"" $AOCD_DIR/token2id.json
            ./solve right stdin"#;
        let mut check = command(&sandbox, ".", flags, script);
        check.arg(&token).env("AOC_SESSION_KEY", &token).env("JAVA_TOOL_OPTIONS", "-Xss8m");
        assert_agrees(&mut check);
        assert_eq!(sandbox.read(".env"), format!("KEY={token}\n").as_bytes());
    }
}

#[test]
fn what_aocd_says_of_its_stand_in_answers_is_not_taken_for_a_label() {
    let script = r#"
        submit() {
            answer=$(cat $AOCD_DIR/*/2023_14$1_answer.txt)
            echo "Part $1 already solved with different answer: $answer"
        }
        ./solve right first-part; submit a; ./solve right one-part | cut -c9-; submit b"#;
    let sandbox = Sandbox::with_solver(".");
    let reply = assert_agrees(&mut command(&sandbox, ".", "--cases 4 -i input.txt", script));
    assert_eq!(reply["parts"].as_array().unwrap().len(), 2);
}

#[test]
fn of_an_environment_only_the_packages_and_the_interpreter_are_linked() {
    let sandbox = Sandbox::with_solver(".");
    let own = ["lib/grid.py", "bin/tool", "include/grid.h", "share/notes"];
    for name in own.into_iter().chain(["pyvenv.cfg", "lib/python3.12/site-packages/numpy.py"]) {
        sandbox.write(name, "mine");
    }
    symlink("/bin/sh", sandbox.path("bin/python")).unwrap();
    symlink("lib", sandbox.path("lib64")).unwrap();
    let script = r#"
        [ -L lib/*/site-packages -a -f lib64/*/site-packages/numpy.py ]
        [ bin/python -ef /bin/sh ]
        for file in lib64/grid.py bin/tool include/grid.h share/notes; do echo ours > $file; done
        ./solve right"#;
    assert_agrees(&mut command(&sandbox, ".", "--cases 3 -i input.txt", script));
    assert_eq!(own.map(|name| sandbox.read(name)), [b"mine"; 4]);
}

#[test]
fn above_the_working_folder_only_code_puzzles_and_named_files_are_copied() {
    let sandbox = Sandbox::with_solver("Documents/aoc/day");
    fs::remove_dir_all(sandbox.path(".git")).unwrap();
    // As a home folder, the sandbox is no part of the repository that it lies in.
    let home = sandbox.path("");
    let needed = ["aoc/day/any.pdf", "aoc/.env", "aoc/answers.json", "utils/grid.py", "go.mod"];
    let private = ["tax.pdf", "passwords.txt", "aoc/bank.csv", "letters/love", ".secrets/key"];
    for name in needed.iter().chain(&private) {
        sandbox.write(&format!("Documents/{name}"), "words");
    }
    sandbox.write("Documents/examples/14.txt", "O.\n.#\n");
    sandbox.write("Documents/aoc/day/run.py", "path.append('../..'); open(ROOT / 'answers.json')");
    let script = "(cd ../..; find . -type f -o -name letters) > $OUTSIDE/copied; ./solve right";
    let mut check = command(&sandbox, "Documents/aoc/day", "--cases 2 -i input.txt", script);
    assert_agrees(check.arg("run.py").env("PYTHONPATH", "../..").env("HOME", home));
    let copied = String::from_utf8(sandbox.read("copied")).unwrap();
    assert!(
        needed.iter().chain(&["examples/14.txt"]).all(|name| copied.contains(name)),
        "{copied}"
    );
    assert!(!private.iter().chain(&["letters"]).any(|name| copied.contains(name)), "{copied}");
}

#[test]
fn a_killed_check_stops_its_solver_and_the_next_removes_only_its_copy() {
    let sandbox = Sandbox::with_solver("day");
    let others = ["aoc-grids-mine/notes", "aoc-grids-new/aoc-grids-check.lock"];
    for name in others {
        sandbox.write(&format!("tmp/{name}"), "");
    }
    let folders = || {
        let entries = fs::read_dir(sandbox.path("tmp")).unwrap();
        entries.count()
    };
    let check = |script| {
        let mut check = command(&sandbox, "day", "--cases 2", script);
        check.env("TMPDIR", sandbox.path("tmp"));
        check
    };
    // The pipe has a writer for as long as the solver, or the child that it started, is alive.
    Outcome::of(Command::new("mkfifo").arg(sandbox.path("alive")), "").exits(0);
    let script = "exec 3> $OUTSIDE/alive; sleep 999 & sleep 1; : > $OUTSIDE/started; wait";
    let mut killed = check(script).stdout(Stdio::null()).spawn().unwrap();
    let alive = File::open(sandbox.path("alive")).unwrap();
    wait_for(|| sandbox.path("started").metadata().ok());

    assert_agrees(&mut check("./solve right stdin"));
    assert_eq!(folders(), 3, "the copy of a check that still runs must stay");
    killed.kill().and_then(|()| killed.wait()).unwrap();
    let reader = std::thread::spawn(|| std::io::read_to_string(alive));
    wait_for(|| reader.is_finished().then_some(()));
    assert_agrees(&mut check("./solve right stdin"));
    assert_eq!(folders(), 2);
    assert!(others.iter().all(|name| sandbox.path("tmp").join(name).exists()));
}
