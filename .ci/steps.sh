# What `run` and `release` share. A step is a function that installs what it needs, so it can run alone.
# shellcheck shell=bash

unset AOC_INPUTS CARGO_TARGET_DIR
readonly checkout=$PWD
readonly python_tools=$checkout/target/python/bin
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# Installs Debian's packages. Each is given as COMMAND:PACKAGE, or as one word if the two are the same.
need() {
    local tool packages=() as_root=()
    for tool; do
        command -v "${tool%:*}" >/dev/null || packages+=("${tool#*:}")
    done
    ((${#packages[@]})) || return 0
    ((EUID == 0)) || as_root=(sudo)
    "${as_root[@]}" apt-get update
    "${as_root[@]}" apt-get install -y --no-install-recommends "${packages[@]}"
}

need_venv() {
    python3 -c 'import ensurepip' 2>/dev/null || need python3-venv
}

need_from_pypi() {
    need_venv
    [[ -x $python_tools/pip ]] || python3 -m venv target/python
    "$python_tools/pip" install --quiet --disable-pip-version-check "$@"
}

need_lints() {
    { cargo fmt --version && cargo clippy --version; } || rustup component add rustfmt clippy
}

# The answers that a program gives from an empty folder, one a line.
answers() {
    (cd "$(mktemp -d -p "$scratch")" && "$@" --json | grep -o '"answer":"[0-9]*"' | tr -dc '0-9\n')
}

# Every step that builds the program as `cargo aoc` does shares this one build.
build_program() {
    cargo build --release --locked --package aoc-grids
}

# Fails unless standard input has the answers that `cargo aoc` gives.
expect_our_answers() {
    answers "$checkout/target/release/aoc-grids" >"$scratch/expected"
    diff "$scratch/expected" -
}

# Runs the steps that are named, or else all in `steps`. A failure ends its own step, and the rest still run.
run_steps() {
    local step start status outcome summary=() failed=0
    # shellcheck disable=SC2154
    (($#)) || set -- "${steps[@]}"
    for step; do
        if [[ " ${steps[*]} " != *" $step "* ]]; then
            echo "error: there is no step '$step'. The steps are: ${steps[*]}" >&2
            exit 2
        fi
    done
    for step; do
        printf '\n== %s\n' "$step"
        start=$SECONDS
        # Bash ignores `set -e` on the left of `||`, so the status is taken in this longer way.
        set +e
        (
            set -e
            "$step"
        )
        status=$?
        set -e
        outcome=passed
        ((status == 0)) || outcome=FAILED failed=1
        summary+=("$(printf '%-16s %s %5d s' "$step" "$outcome" $((SECONDS - start)))")
        echo "== ${summary[-1]}"
    done
    printf '\n== %d s in all\n' "$SECONDS"
    printf '%s\n' "${summary[@]}"
    return "$failed"
}
