# For tests of the batch judge. Load it after common.bash.
# shellcheck shell=bash

# problem FOLDER [LIMITS]: one test, whose answer is 1.
problem() {
    mkdir -p "$1"
    cat >"$1/problem.yaml" <<EOF
format: 1
variant: push
limits: {${2:-time: 5s}}
groups:
  - {name: secret, tests: [{name: one, grid: SBT}]}
EOF
}

# corridor PUSHES: a file of one maze with that answer, from 1 to 5.
corridor() {
    local floor='0 0 0 0 '
    printf '%d 1\n4 2 %s3\n0 0\n' $(($1 + 2)) "${floor:0:2*($1-1)}"
}

# c_program FILE BODY [DECLARATIONS]: main runs BODY and then prints 1.
c_program() {
    mkdir -p "$(dirname "$1")"
    {
        echo '#define _GNU_SOURCE'
        printf '#include <%s.h>\n' fcntl pthread signal stdio stdlib string time unistd
        printf '%s\nint main(void) {\n%s\nputs("1");\n}\n' "${3-}" "$2"
    } >"$1"
}

# Adds the language "shell", whose programs need no compiler and may run others.
allow_shell() {
    mkdir -p "$XDG_CONFIG_HOME/pushkit"
    cat >"$XDG_CONFIG_HOME/pushkit/languages.yaml" <<'EOF'
languages:
  shell: {extensions: .sh, run: 'sh {program}/{source}', may_fork: true}
EOF
}

# can_sandbox [PREFIX...]: asks bubblewrap, not pushkit, so that a fault of ours skips nothing.
can_sandbox() {
    "$@" bwrap --unshare-all --unshare-user --ro-bind / / --proc /proc true 2>/dev/null
}

AS_NOBODY=(setpriv --reuid 65534 --regid 65534 --clear-groups)

# The flag, if any, that pushkit needs here. Root's sandboxes belong to nobody.
sandbox_flag() {
    local prefix=()
    ((EUID != 0)) || prefix=("${AS_NOBODY[@]}")
    can_sandbox "${prefix[@]}" || echo --no-sandbox
}

need_sandbox() {
    [[ $(sandbox_flag) ]] || return 0
    [[ ${NEED_SANDBOX-} ]] || skip "no sandbox can start here"
    echo "no sandbox can start here, and NEED_SANDBOX is set" >&2
    return 1
}

# judge ARGUMENT...: also writes results.json.
judge() {
    # shellcheck disable=SC2046
    pushkit judge $(sandbox_flag) --json results.json "$@"
}

# result_of NAME FILTER [FILE]: applies jq's FILTER to the submission whose path ends in NAME.
result_of() {
    jq -r --arg name "$1" ".submissions[] | select(.path | endswith(\$name)) | $2" \
        "${3:-results.json}"
}

# gets NAME VERDICT [MESSAGE]: in results.json, and in any other results*.json.
gets() {
    local file found
    for file in results*.json; do
        found=$(result_of "$1" '"\(.verdict): \(.message)"' "$file")
        contains "$file: $found" "$file: $2: " && contains "$found" "${3-}" || return
    done
}

# Enters a folder that any user can, unlike those of bats. Pair it with leave_open_folder.
enter_open_folder() {
    [[ -n ${OPEN_FOLDER-} ]] || OPEN_FOLDER=$(mktemp -d /tmp/pushkit-test-XXXXXX)
    export OPEN_FOLDER XDG_CONFIG_HOME=$OPEN_FOLDER/.config
    chmod 777 "$OPEN_FOLDER" && cd "$OPEN_FOLDER" || return
}

leave_open_folder() { [[ -z ${OPEN_FOLDER-} ]] || rm -rf "$OPEN_FOLDER"; }

# judge_as_each_user ARGUMENT...: as we are, and if that is root, as nobody too.
judge_as_each_user() {
    judge --no-cache "$@" >table.txt || return
    ((EUID == 0)) && "${AS_NOBODY[@]}" true || return 0
    cp "$BUILD/pushkit" .
    chmod -R a+rwX .
    # shellcheck disable=SC2046
    "${AS_NOBODY[@]}" env HOME="$PWD" TMPDIR="$PWD" ./pushkit judge $(sandbox_flag) --no-cache \
        --json results-of-nobody.json "$@" >table.txt
}

# eventually COMMAND...: waits up to a minute for it to succeed.
eventually() {
    local try
    for ((try = 0; try < 1200; try++)); do
        "$@" && return
        sleep 0.05
    done
    return 1
}

# is_running NAME: whether a live process has that name.
is_running() { grep -qs "^[0-9]* ($1) [^Z]" /proc/[0-9]*/stat; }
is_gone() { ! is_running "$1"; }
