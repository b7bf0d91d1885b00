#!/usr/bin/env bash
# Holds every shipped problem to a 2x margin on each side of its time limit, and prints the margins.
# shellcheck source=tests/bench/common.bash
source "$(dirname "$0")/common.bash"

(cd "$ROOT" && pushkit verify --timing problems) | grep -E '^[^ ]|^  (warn|FAIL)|^  ok +margin '
