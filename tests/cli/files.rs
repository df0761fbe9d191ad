//! Files as people save them, and files that are not the puzzle.

use std::iter::once;
use std::process::Stdio;

use snapbox::{assert_data_eq, str};

use crate::sandbox::{Outcome, Sandbox, aoc, days, sample};

#[test]
fn every_way_of_saving_an_input_gives_the_same_answers() {
    for day in days() {
        let clean = sample(day);
        let windows = clean.replace('\n', "\r\n");
        let utf16 = || once(0xfeff).chain(windows.encode_utf16());
        let answers = |bytes| aoc(&format!("-d {day} -i - --json"), bytes).exits(0).answers();
        let expected = answers(clean.clone().into_bytes());
        for saved in [
            format!("\u{feff}{windows}").into_bytes(),
            utf16().flat_map(u16::to_le_bytes).collect(),
            utf16().flat_map(u16::to_be_bytes).collect(),
            clean.trim_end().into(),
            clean.replace('\n', "\r").into_bytes(),
            format!("\n\n    {}", clean.replace('\n', " \n    ")).into_bytes(),
            clean.to_lowercase().into_bytes(),
        ] {
            assert_eq!(answers(saved), expected);
        }
    }
}

#[test]
fn a_file_that_is_not_the_puzzle_gets_its_place_and_a_caret() {
    let error = |day, text: &str| {
        let sandbox = Sandbox::new();
        sandbox.write("input.txt", text);
        sandbox.run(&format!("-d {day} -i input.txt")).exits(1).stderr
    };
    assert_data_eq!(
        error(10, ""),
        str![[r#"
error: the input is empty; expected a field of | - L J 7 F . and one S (line 1, column 1)
 --> input.txt:1:1
  |
1 |
  | ^

"#]]
    );
    assert_data_eq!(
        error(13, "<!-- notes -->\n<p>"),
        str![[r#"
error: found '<'; expected one whole number, in digits only (line 1, column 1)
 --> input.txt:1:1
  |
1 | <!-- notes -->
  | ^

"#]]
    );
    assert_data_eq!(
        error(14, "\n  O..#\n  .O.\n"),
        str![[r#"
error: this row is 3 wide; expected 4, like the first row (line 3, column 6)
 --> input.txt:3:6
  |
3 |   .O.
  |      ^

"#]]
    );
    assert_data_eq!(
        error(21, "S.#\n..O\n"),
        str![[r#"
error: found 'O'; expected a garden of . # and one S (line 2, column 3)
 --> input.txt:2:3
  |
2 | ..O
  |   ^
  |
  = help: O marks a plot where a walk can end; give the map with . there, and with its S

"#]]
    );
    assert_data_eq!(
        error(10, "S-7\n|.|\nL.J\n"),
        str![[r#"
error: the loop is broken: the pipe at line 3, column 3 leads west and joins nothing
 --> input.txt:3:3
  |
3 | L.J
  |   ^

"#]]
    );
}

#[test]
fn a_layout_with_no_empty_seat_may_be_from_the_wrong_year() {
    assert_data_eq!(
        aoc("-d 11 -i -", "#..\n..#").exits(0).stderr,
        str![[r#"
warning: this grid has no L: is it day 11 of 2023? Seating System is day 11 of 2020

"#]]
    );
    assert!(aoc("-d 11 -i - --json", "#..").json()[0]["warning"].is_string());
    assert_eq!(aoc("-d 11 -i -", "#.l").exits(0).stderr, "");
}

#[test]
fn escape_codes_in_a_file_or_its_name_do_not_reach_the_terminal() {
    let sandbox = Sandbox::new();
    sandbox.write("input.txt", "O.\x1b]0;title\x07\u{202e}");
    for name in ["input.txt", "missing\x1b]0;title\x07"] {
        let mut command = sandbox.command("-d 14 -i");
        // With colour off, all escape codes are stripped, and this test could not fail.
        command.arg(name).env_remove("NO_COLOR").env("CLICOLOR_FORCE", "1");
        let text = Outcome::of(&mut command, "").exits(1).text();
        assert!(text.contains("]0;title") && !text.contains("\x1b]"), "{text:?}");
        assert!(!text.contains(['\x07', '\u{202e}']), "{text:?}");
    }
}

#[cfg(unix)]
#[test]
fn an_endless_input_is_refused() {
    assert!(aoc("-d 14 -i /dev/zero", "").exits(1).stderr.contains("at most 4096 cells a side"));
}

#[test]
fn a_binary_file_is_called_so_and_not_echoed() {
    for bytes in [&b"\0GITCRYPT\0secret"[..], b"\x85\x02secret\xff"] {
        let error = aoc("-d 14 -i -", bytes).exits(1).text();
        assert!(
            error.contains("standard input is not text") && !error.contains("secret"),
            "{error}"
        );
    }
}

#[test]
fn a_long_line_is_cut_with_a_mark_that_is_not_ground() {
    let error = aoc("-d 14 -i -", format!("{0}?{0}", ".".repeat(300))).exits(1).stderr;
    assert!(
        error.contains("standard input:1:301") && error.matches("[cut]").count() == 2,
        "{error}"
    );
}

#[test]
fn our_own_picture_of_a_field_is_a_field() {
    let marked = aoc("show -d 10 -p 2", "").stdout;
    assert_eq!(aoc("-d 10 -i - --json", marked).answers(), aoc("-d 10 --json", "").answers());
}

#[test]
fn a_number_may_come_as_it_was_given() {
    let expected = aoc("-d 13 -i 1344 --json", "").exits(0).answers();
    assert_eq!(expected, ["136", "113"]);
    for text in ["1344.", "Your puzzle input is 1344.\n", "your puzzle input was 1344"] {
        assert_eq!(aoc("-d 13 -i - --json", text).answers(), expected);
    }
    for text in ["404 Not Found", "Error 404", "13.44", ".", "Your puzzle input is ."] {
        assert!(aoc("-d 13 -i -", text).exits(1).stderr.contains("expected one whole number"));
    }
    let sandbox = Sandbox::new();
    sandbox.write("10", "1344");
    assert_eq!(sandbox.run("-d 13 -i 10 --json").answers(), expected);
    assert!(aoc("-d 14 -i 1344", "").exits(1).stderr.contains("cannot read 1344"));
}

#[test]
fn standard_input_is_mentioned_only_if_it_may_hold_something() {
    let warns = |stdin: Stdio| {
        let output = Sandbox::new().command("-d 13").stdin(stdin).output().unwrap();
        String::from_utf8(output.stderr).unwrap().contains("standard input was not read")
    };
    assert!(!warns(Stdio::null()));
    assert!(!warns(tempfile::tempfile().unwrap().into()));
    assert!(warns(Stdio::piped()));
}

#[test]
fn an_input_that_was_offered_the_wrong_way_is_pointed_out() {
    assert!(
        aoc("-d 14", "O.").exits(0).stderr.contains("standard input was not read; -i - reads it")
    );
    assert!(aoc("-d 14 input.txt", "").exits(2).stderr.contains("mean -i input.txt?"));
    let example = include_str!("../../day21/tests/example.txt");
    assert!(aoc("-d 21 -i -", example).exits(0).stderr.contains("example needs --steps 6"));
    assert_eq!(aoc("-d 21 -i - --steps 6", example).stderr, "");
}
