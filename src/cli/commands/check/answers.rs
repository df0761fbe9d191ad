//! Finding the answers in whatever a solver prints.

use anstream::adapter::strip_str;

/// The last integer on each of the last `count` lines that have one, without leading zeros.
pub fn last_integers(output: &str, count: usize) -> Vec<String> {
    // Colour codes have digits in them.
    let plain = strip_str(output).to_string();
    let mut integers: Vec<String> =
        plain.lines().rev().filter_map(last_integer).take(count).collect();
    integers.reverse();
    integers
}

fn last_integer(line: &str) -> Option<String> {
    let line = &line[..=line.rfind(|c: char| c.is_ascii_digit())?];
    let before = line.trim_end_matches(|c: char| c.is_ascii_digit());
    let digits = line[before.len()..].trim_start_matches('0');
    // In "part-2" or "--2" the dash is not a sign.
    let is_negative = before
        .strip_suffix('-')
        .is_some_and(|rest| !rest.ends_with(|c: char| c.is_alphanumeric() || c == '-'));
    Some(match digits {
        "" => "0".into(),
        _ if is_negative => format!("-{digits}"),
        _ => digits.into(),
    })
}

#[cfg(test)]
mod tests {
    use super::last_integers;

    #[test]
    fn answers_are_found_among_other_output() {
        let output =
            "read 140 rows\r\nPart 1: 6875.\r\n\r\nPart 2: \x1b[1m0471\x1b[0m é\r\ndone\r\n";
        assert_eq!(last_integers(output, 2), ["6875", "471"]);
        assert_eq!(last_integers(output, 1), ["471"]);
        assert_eq!(last_integers("nothing\n000", 2), ["0"]);
    }

    #[test]
    fn a_dash_is_a_sign_only_where_it_stands_alone() {
        assert_eq!(
            last_integers("-1\nanswer: -2\nanswer-3\n--4\n-0", 5),
            ["-1", "-2", "3", "4", "0"]
        );
    }
}
