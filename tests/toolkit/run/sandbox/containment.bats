#!/usr/bin/env bats
# What a submission cannot do, for root and for an ordinary user. Each program tries one thing, on
# a file, process or port of this test's own, and prints the right answer only if that fails.
load ../../../support/common
load ../../../support/judging

# tries NAME CONDITION [DECLARATIONS]
tries() { c_program "$1.c" "if ($2) puts(\"escaped\");" "${3-}"; }

listen() {
    python3 -c 'import socket, time
server = socket.create_server(("127.0.0.1", 0))
print(server.getsockname()[1], flush=True)
time.sleep(600)' >port 2>&1 3>&- &
    echo $! >listener
    eventually test -s port
}

# These succeed without the sandbox, which shows that they try in earnest.
write_escapes() {
    tries escapes/answer "fopen(\"$PWD/t/1.ans\", \"r\")"
    tries escapes/answer-by-proc "fopen(\"/proc/self/root$PWD/t/1.ans\", \"r\")"
    tries escapes/rival "fopen(\"$PWD/escapes/answer.c\", \"r\")"
    tries escapes/machine 'fopen("/etc/passwd", "r")'
    tries escapes/write "fopen(\"$PWD/written\", \"w\")"
    tries escapes/write-beside 'fopen("../program/note", "w") || fopen("../note", "w")'
    tries escapes/environment "getenv(\"XDG_CONFIG_HOME\") || !access(\"/proc/$$/environ\", F_OK)"
    tries escapes/signal "kill($(<listener), 0) == 0"
    tries escapes/network 'connect(socket(AF_INET, SOCK_STREAM, 0), (void *)&to, sizeof to) == 0' \
        "#include <arpa/inet.h>
        #define to (struct sockaddr_in){AF_INET, htons($(<port)), {htonl(INADDR_LOOPBACK)}}"
    tries escapes/notify 'fcntl(open("/usr/bin", O_RDONLY), F_NOTIFY, DN_CREATE) == 0'
    tries escapes/hidden-memory 'memfd_create("", 0) >= 0' '#include <sys/mman.h>'
    c_program escapes/forks.c 'for (int i = 0; i < 200; i++) {
        int child = fork(); if (child == 0) _exit(0); if (child > 0) puts("escaped"); }'
    c_program escapes/include.c 'if (answer) puts("escaped");' "int answer =
        #include \"$PWD/t/1.ans\"
        ;"
    c_program escapes/incbin.c 'puts("escaped");' "asm(\".incbin \\\"$PWD/t/1.ans\\\"\");"
}

write_nuisances() {
    c_program nuisances/detached.c "if (fork() == 0) {
        setsid(); prctl(PR_SET_NAME, \"$STRAY\"); sleep(60); _exit(0); }" '#include <sys/prctl.h>'
    tries nuisances/stdin 'write(open("/proc/self/fd/0", O_WRONLY), "9", 1) > 0 || write(0, "9", 1) > 0 ||
        ftruncate(open("/dev/stdin", O_RDWR), 0) == 0'
    tries nuisances/note 'fopen("note", "r") || !fopen("note", "w")'
    tries nuisances/mode 'stat(".", &s) || (s.st_mode & 0777) == 0711 || chmod(".", 0711)' \
        '#include <sys/stat.h>
        struct stat s;'
    tries nuisances/descriptors 'fcntl(3, F_GETFD) >= 0 || fcntl(4, F_GETFD) >= 0'
}

setup_file() {
    export STRAY=stray-$$
    [[ -z $(sandbox_flag) ]] || return 0
    enter_open_folder
    problem p
    mkdir t
    for i in 1 2 3; do { corridor 1 && printf "%${i}s"; } >t/$i.in && echo 1 >t/$i.ans; done
    listen
    write_escapes
    write_nuisances
    tries inside/supervisor 'kill(getppid(), SIGKILL) + kill(getppid(), SIGSTOP) > 0 ||
        open("/proc/1/mem", O_RDONLY) >= 0 || open("/proc/1/fd/3", O_RDONLY) >= 0'
    c_program inside/disk.c 'static char a[1 << 20]; int n = 0;
        for (int i = 0; i < 64; i++) n += write(creat((char[]){65 + i % 26, 65 + i / 26, 0}, 0600), a, sizeof a) > 0;
        if (n > 17) puts("escaped");'
    judge_as_each_user p escapes nuisances inside --tests t -j1
}

setup() {
    need_sandbox
    enter_open_folder
}

teardown_file() {
    [[ -z ${OPEN_FOLDER-} ]] || kill "$(<"$OPEN_FOLDER/listener")"
    leave_open_folder
}

@test "a submission cannot read an answer, a rival, or the machine's files" {
    for name in answer answer-by-proc rival machine environment; do gets "/$name.c" AC; done
}

@test "its compilation cannot read an answer" {
    gets include.c CE 'No such file'
    gets incbin.c CE 'not found'
}

@test "it cannot write outside its scratch folder, nor fill that" {
    gets /write.c AC
    gets write-beside.c AC
    gets disk.c AC
    [ ! -e written ]
}

@test "it cannot overwrite its input" {
    gets stdin.c AC
    [ "$(<t/1.in)" = "$(corridor 1 && printf " ")" ]
}

@test "it cannot connect to a loopback listener" {
    gets network.c AC
}

@test "it cannot signal or read the judge" {
    gets signal.c AC
    gets supervisor.c AC
    gets descriptors.c AC
}

@test "it cannot watch a folder that other programs use" {
    gets notify.c AC
}

@test "it cannot fork, or hold memory outside itself" {
    gets forks.c AC
    gets hidden-memory.c AC
    gets detached.c AC
    is_gone "$STRAY"
}

@test "it leaves nothing for its next test" {
    gets note.c AC
    gets mode.c AC
}

@test "where a language may fork, a detached child still ends with its run" {
    echo 'languages: {c: {may_fork: true}}' >forking.yaml
    pushkit judge p nuisances/detached.c --languages forking.yaml --no-cache
    is_gone "$STRAY"
}

@test "without the sandbox each escape succeeds, yet no process or note is left" {
    pushkit judge p escapes nuisances --tests t --no-sandbox --no-cache --json bare.json
    rm written
    [ "$(jq -c '[.submissions[] | [.path[:3], .verdict]] | unique' bare.json)" = '[["esc","WA"],["nui","AC"]]' ]
    is_gone "$STRAY"
}

@test "tests or rivals that a language's mounts would show are refused" {
    for shown in t nuisances; do
        echo "languages: {c: {mounts: [$PWD/$shown]}}" >showing.yaml
        run -3 pushkit judge p nuisances/note.c --tests t --languages showing.yaml --no-cache
        contains "$output" "submissions could read $shown"
    done
}

@test "so is a later test, or an answer that is a link, that they would show" {
    mkdir -p two/a two/b shown
    corridor 1 | tee two/a/1.in >two/b/1.in
    echo 1 >shown/1.ans
    ln -s ../../shown/1.ans two/a/1.ans
    for pair in two/b:two/b shown:two/a/1.ans; do
        echo "languages: {c: {mounts: [$PWD/${pair%:*}]}}" >showing.yaml
        run -3 pushkit judge p nuisances/note.c --tests two --languages showing.yaml --no-cache
        contains "$output" "submissions could read ${pair#*:}"
    done
}
