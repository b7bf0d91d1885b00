#!/usr/bin/env bats
# Damaged and unsafe containers. Each is refused by the first check, and nothing is written.
load helpers

# turned_away PATH MESSAGE [STATUS]
turned_away() {
    local before
    mkdir -p temporary
    touch checks.json table.txt
    before=$(find "$BATS_TEST_TMPDIR")
    TMPDIR=$PWD/temporary SANDBOX_FLAG=--no-sandbox refused "$1" archive "${@:2}"
    [ "$(jq '.subjects[0].checks | length' checks.json)" = 1 ]
    [ "$(find "$BATS_TEST_TMPDIR")" = "$before" ]
}

# zip_with NAME [MODE]: a sound package with one more entry, as odd.zip.
zip_with() {
    cp package odd.zip
    python3 -W ignore - "$@" <<'EOF'
import sys, zipfile
entry = zipfile.ZipInfo(sys.argv[1])
entry.external_attr = int((sys.argv + ["100644"])[2], 8) << 16
with zipfile.ZipFile("odd.zip", "a") as archive:
    archive.writestr(entry, "1.in")
EOF
}

# edit FILE EXPRESSION: Python's, over the file's bytes `b`.
edit() {
    python3 -c "import sys; b = open(sys.argv[1], 'rb').read(); open(sys.argv[1], 'wb').write($2)" "$1"
}

setup() {
    enter_test_folder
    mkdir work
    cd work || return
    fresh plain
    sign
    pack
}

@test "names that lead out of the package" {
    zip_with ../outside
    turned_away odd.zip "the name '../outside' leads out of the package by '..'"
    zip_with 'a/..\..\outside'
    turned_away odd.zip "by '..'"
    zip_with "$BATS_TEST_TMPDIR/outside"
    turned_away odd.zip 'is an absolute path'
    zip_with C:/outside
    turned_away odd.zip 'is an absolute path'
}

@test "a file in the place of the package's own folder" {
    zip_with ./.
    turned_away odd.zip "a file is named '.'"
}

@test "a name that only the zip's directory spells unsafely" {
    zip_with ab/outside
    edit odd.zip 'b"../outside".join(b.rsplit(b"ab/outside", 1))'
    contains "$(unzip -Z1 odd.zip)" ../outside
    turned_away odd.zip 'its directory gives a file another name'
}

@test "links and other special files" {
    zip_with link 120777
    turned_away odd.zip 'link is a link'
    zip_with device 020644
    turned_away odd.zip 'device is not an ordinary file'
    ln -s 1.in box/link
    turned_away box 'link is a link'
    rm box/link
    mkfifo box/pipe
    turned_away box 'pipe is not an ordinary file'
}

@test "names that clash, are too long, or would drive a terminal" {
    zip_with ./1.in
    turned_away odd.zip "the name '1.in' is there twice"
    zip_with 1.in/below
    turned_away odd.zip "1.in/below lies below a file"
    zip_with "$(printf '%01025d' 0)"
    turned_away odd.zip 'longer than 1024 bytes'
    zip_with $'\e[2J'
    turned_away odd.zip "the name '\\033[2J' is not printable"
}

@test "a truncated, corrupted or encrypted zip" {
    for size in 2 40 300 -30 -1; do
        head -c "$size" package >cut.zip
        turned_away cut.zip 'the zip is truncated'
    done
    (cd box && zip -q0r ../stored.zip . && zip -qr -P word ../locked.zip .)
    edit stored.zip 'b.replace(b"..T", b".T.")'
    turned_away stored.zip 'damaged at 1.in'
    turned_away locked.zip 'is encrypted'
}

@test "a package past the stated size, by its own word" {
    zip_with bomb
    edit odd.zip 'b.replace(b"\4\0\0\0\4\0\0\0\4\0", b"\4\0\0\0\0\0\0\x40\4\0")'
    turned_away odd.zip 'more than the limit of 1.0'
    truncate -s 1025M box/huge huge.zip
    turned_away box 'more than the limit of 1.0'
    turned_away huge.zip 'larger than the limit of 1 GiB'
}

@test "a file that unpacks to more than its header says" {
    head -c 1000000 /dev/zero >box/zeros
    pack
    edit package 'b.replace((1000000).to_bytes(4, "little"), (10).to_bytes(4, "little"))'
    turned_away package 'damaged at zeros'
}

@test "a file that is no package" {
    : >empty.zip
    turned_away empty.zip 'the file is empty'
    echo 'some text' >notes.zip
    turned_away notes.zip 'neither a zip, a tar, a 7z nor an FPS file'
    echo '<html/>' >page.xml
    turned_away page.xml 'its root is not <fps>'
}

@test "zips as other tools write them are read" {
    put box/题目.txt x
    (cd box && zip -qr -fz ../zip64.zip . && zip -qr - . | cat >../streamed.zip)
    python3 -m zipfile -c python.zip box
    echo comment | zip -qz python.zip
    LC_ALL=C verify zip64.zip streamed.zip python.zip
}

@test "FPS files that are damaged or unsafe" {
    fresh fps
    pack
    head -c 300 package >cut.xml
    turned_away cut.xml 'the XML is truncated or damaged: line '
    sed 's|name="1"|name="../1"|' package >name.xml
    turned_away name.xml "by '..'"
    sed '1i <!DOCTYPE fps [<!ENTITY box SYSTEM "box/1.in">]>' package >entity.xml
    turned_away entity.xml 'its DOCTYPE has definitions'
    sed 's/ unit="s"/ unit="min"/' package >unit.xml
    turned_away unit.xml 'line 3: <time_limit> needs a number above 0'
    sed 's|</item>|&<item/>|' package >two.xml
    turned_away two.xml 'several problems' 2
}

@test "an FPS file with a BOM, CRLF and HUSTOJ's own DOCTYPE is read" {
    fresh fps
    pack
    { printf '\xEF\xBB\xBF<!DOCTYPE fps PUBLIC "-//fps//EN" "fps.dtd">\n' && cat package; } |
        sed 's/$/\r/' >saved.xml
    verify saved.xml
}
