#!/usr/bin/env bats
# Sound archives that are unusual. The damaged and the unsafe are tried with `verify`.
load ../../support/common
load ../../support/judging

judged_right() {
    allow_shell
    echo "$2" >program.sh
    # shellcheck disable=SC2046
    run -0 pushkit judge $(sandbox_flag) "$1" program.sh
    contains "$output" AC
}

@test "a name may be in an old encoding, in a zip or a tar" {
    mkdir tests
    for name in $'\xcc\xe2\xc3\xe6.txt' $'caf\xe9.in' $'caf\xe9.ans'; do echo 1 >"tests/$name"; done
    zip -qr tests.zip tests
    LC_ALL=C tar --format=pax -cf tests.tar tests
    for archive in tests.zip tests.tar; do judged_right "$archive" 'echo 1'; done
}

@test "a sparse file's holes are zeros, wherever they lie" {
    mkdir PKU
    truncate -s 64K PKU/{1,2,3}.in
    echo x >>PKU/2.in
    echo x >>PKU/3.in
    truncate -s 128K PKU/3.in
    for test in 1 2 3; do cksum <PKU/$test.in >PKU/$test.ans; done
    for format in gnu pax; do
        tar --sparse --format=$format -cf tests.tar PKU
        judged_right tests.tar cksum
    done
}
