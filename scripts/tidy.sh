#!/usr/bin/env bash
# Runs clang-tidy on the given C++ files, or on all of them. ./run test prepares what it needs.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

tidy_one() {
    local database=build
    if [[ $1 == bindings/* ]]; then
        database=build/python
    fi
    .venv/bin/clang-tidy --quiet -p "$database" "$1" \
        --extra-arg=-Wno-unknown-warning-option --extra-arg=-Wno-deprecated-declarations 2>&1 |
        { grep -v ' generated\.$' || true; }
}
export -f tidy_one

if (($# == 0)); then
    find host bindings tests bench -name '*.cpp' -not -path 'tests/outside/*'
else
    printf '%s\n' "$@"
fi | xargs -P "$(nproc)" -n 1 bash -o pipefail -c 'tidy_one "$0"'
