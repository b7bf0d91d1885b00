#!/usr/bin/env bats
# make dist, install and uninstall. The tarball is given the build under test, not built again.
load support/common
load support/judging

# make_in FOLDER ARGUMENT...: with none of the settings of the make that runs these tests.
make_in() { env -u MAKEFLAGS -u MAKELEVEL -u BUILD make --no-print-directory -C "$@"; }

setup_file() {
    make_in "$ROOT" dist BUILD="$BATS_FILE_TMPDIR"
}

setup() {
    enter_test_folder
    tar --extract --file "$BATS_FILE_TMPDIR"/pushkit-*.tar.gz
    mv "$(pushkit --version | tr ' ' -)" sources
}

install_with() {
    install -D "$BUILD/pushkit" sources/build/pushkit
    make_in sources --assume-old build/pushkit install "$@"
}

# Where it can, it hides the checkout in which the program was built.
installed() {
    local hiding=(bwrap --dev-bind / / --tmpfs "$ROOT" --bind "$PWD" "$PWD")
    "${hiding[@]}" true 2>/dev/null || hiding=()
    "${hiding[@]}" "$PWD/我的 tools/bin/pushkit" "$@"
}

@test "the tarball holds all that a build and its tests read, and nothing that was built" {
    diff <(make_in "$ROOT" --dry-run BUILD="$PWD/new" all test) \
        <(make_in sources --dry-run BUILD="$PWD/new" all test)
    for name in .ci checker cli docs gen problems solver tests; do
        diff -r -x build -x __pycache__ "$ROOT/$name" "sources/$name"
    done
    [[ -x sources/tests/run && -z $(find sources -name build -o -name .git) ]]
}

@test "an installed copy runs new, gen, judge, package and verify with the sources gone" {
    install_with PREFIX="$PWD/我的 tools"
    rm -r sources
    installed new p --variant push
    find p/submissions -type f ! -name sides.c ! -name fewest-moves.c -delete
    sed -i '/^expect:/,$d' p/problem.yaml
    installed gen p
    installed judge p p/submissions --no-sandbox --json results.json
    gets sides.c AC
    gets fewest-moves.c WA
    installed package p --format icpc --no-sandbox -o p.zip
    run -0 installed verify p.zip --no-sandbox
    contains "$output" 'p.zip: verified'
}

@test "DESTDIR stages files that all can read, and uninstall removes those alone" {
    umask 077
    install_with DESTDIR="$PWD/a stage" PREFIX=/opt/kit
    cd 'a stage/opt/kit'
    [[ -x bin/pushkit && -z $(find . ! -perm -o=r) ]]
    grep -q 'are in .fI/opt/kit/share/doc/pushkit/docs' share/man/man1/pushkit.1
    cmp "$ROOT/docs/commands.md" share/doc/pushkit/docs/commands.md
    cmp "$ROOT/problems/push/problem.yaml" share/doc/pushkit/problems/push/problem.yaml
    touch bin/other share/doc/pushkit/problems/push/mine
    cd "$BATS_TEST_TMPDIR"
    make_in sources uninstall DESTDIR="$PWD/a stage" PREFIX=/opt/kit
    [[ $(find 'a stage' -type f -printf '%f\n' | sort) == $'mine\nother' ]]
    [[ ! -e 'a stage/opt/kit/share/doc/pushkit/docs' ]]
}

@test "make deb declares what it needs, and its program runs from where it is unpacked" {
    install -D "$BUILD/pushkit" sources/build/pushkit
    make_in sources --assume-old build/pushkit deb MAKE='make --assume-old build/pushkit' \
        DPKG_DEB_COMPRESSOR_TYPE=none
    contains "$(dpkg-deb --field sources/build/pushkit_*.deb Depends)" libglib2.0
    contains "$(dpkg-deb --field sources/build/pushkit_*.deb Recommends)" texlive-xetex
    [[ $(dpkg-deb --field sources/build/pushkit_*.deb Depends) != *pandoc* ]]
    dpkg-deb --extract sources/build/pushkit_*.deb root
    rm -r sources
    [[ $(root/usr/bin/pushkit --version) == "$(pushkit --version)" ]]
    [[ -s root/usr/share/zsh/vendor-completions/_pushkit && -s root/usr/share/man/man1/pushkit.1.gz ]]
}
