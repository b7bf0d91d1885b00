#!/bin/sh
# pushkit wrote this, for an interactor and a checker that were written for testlib.
set -e
cd "$(dirname "$0")"
c++ -O2 -std=gnu++20 -w -o interactor interactor.cpp
c++ -O2 -std=gnu++20 -w -o checker checker.cpp
chmod +x run 2>/dev/null || true
