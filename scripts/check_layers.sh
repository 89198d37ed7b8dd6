#!/usr/bin/env bash
# Fails if a folder includes a header of a layer that docs/architecture.md does not let it use.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

layers='model|export|search|reason|generate|render|swipl|api'
status=0

check() {
    if grep -rnE "#include \"($layers)/" "$1" | grep -vE "#include \"($2)/"; then
        status=1
    fi
}

check host/model model
check host/export 'model|export'
check host/search 'model|export|search'
check host/reason 'model|search|reason'
check host/generate 'model|search|reason|generate'
check host/render 'model|render'
check host/swipl 'model|swipl'
for outside in host/include host/cli bindings; do
    check "$outside" none
done
if grep -rnl '<SWI-Prolog.h>' host bindings | grep -v '^host/swipl/'; then
    status=1
fi
exit "$status"
