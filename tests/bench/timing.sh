# shellcheck shell=bash
# Sourced by each benchmark. Sets $nvwrap and $bench (this folder), and moves to a scratch folder.
set -euo pipefail
shopt -s inherit_errexit
# shellcheck disable=SC2034
nvwrap=$(readlink -f "$1") bench=$(dirname "$(readlink -f "$0")")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
# `make bench` must not lend its jobserver to the builds under test.
unset MAKEFLAGS MFLAGS MAKELEVEL

# time_ms COMMAND...: the wall time of one run, in milliseconds. A command that fails ends the benchmark.
time_ms() {
    local start=${EPOCHREALTIME/[.,]/}
    "$@" > "$scratch/log" 2>&1 || { cat "$scratch/log" >&2; echo "failed: $*" >&2; return 1; }
    echo $(((${EPOCHREALTIME/[.,]/} - start) / 1000))
}

# best_ms COMMAND...: the best of $RUNS runs (default 3). $PREPARE names a command to run, untimed, before each.
best_ms() {
    for _ in $(seq "${RUNS:-3}"); do
        "${PREPARE:-true}" > /dev/null
        time_ms "$@"
    done | sort -n | sed -n 1p
}

# ratio A B: A / B.
ratio() { LC_ALL=C awk -v a="$1" -v b="$2" 'BEGIN { printf "%.2f\n", a / b }'; }

# geometric_mean NUMBER...
geometric_mean() { printf '%s\n' "$@" | LC_ALL=C awk '{ sum += log($1) } END { printf "%.2f\n", exp(sum / NR) }'; }

# row LABEL CELL...: one line of a table.
row() {
    printf '%-34s' "$1"
    printf ' %11s' "${@:2}"
    echo
}
