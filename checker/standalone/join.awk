# usage: awk -f join.awk PROGRAM.c CORE_SOURCE.c...
# Joins a program and the parts of the portable core that it needs into one source file.
# Each header is put in where it is first included; its sources (NAME.c, and each NAME_*.c that
# has no header of its own) follow the program. Many judges take 64 KB of source, so the core loses
# its comments, empty lines and include guards, and is indented with tabs.

function exists(path,    line, status) {
    if (path in seen) return 1
    status = (getline line <path)
    close(path)
    return status >= 0
}

function queue_sources(header,    stem, i, own) {
    stem = substr(header, 1, length(header) - 2)
    for (i = 2; i < ARGC; i++) {
        own = substr(ARGV[i], 1, length(ARGV[i]) - 2)
        if (own == stem || (index(own, stem "_") == 1 && !exists(own ".h")))
            sources[++source_count] = ARGV[i]
    }
}

function without_comments(line,    kept, at) {
    for (kept = ""; line != ""; in_comment = !in_comment) {
        at = index(line, in_comment ? "*/" : "/*")
        if (!in_comment) kept = kept (at ? substr(line, 1, at - 1) : line)
        if (!at) break
        line = substr(line, at + 2)
    }
    return kept
}

function trimmed(line) {
    line = without_comments(line)
    sub(/ +$/, "", line)
    sub(/ +\\$/, " \\", line)
    while (match(line, /^\t*    /)) line = substr(line, 1, RLENGTH - 4) "\t" substr(line, RLENGTH + 1)
    return line
}

function put(path,    line, parts, depth) {
    if (path in seen) return
    seen[path] = 1
    if (path ~ /\.h$/) queue_sources(path)
    while ((getline line <path) > 0) {
        if (line ~ /^#include "/) {
            split(line, parts, "\"")
            put(parts[2])
        } else if (path == ARGV[1]) {
            print line
        } else if (line !~ /^#(ifndef|define) [A-Z_]+_H$/) {
            if (line ~ /^#if/) depth++
            if (line ~ /^#endif/ && depth-- == 0) continue
            line = trimmed(line)
            if (line != "") print line
        }
    }
    close(path)
}

BEGIN {
    print "/* Joined from pushkit's sources; edit those, not this. Compiles as C99 and as C++. */"
    put(ARGV[1])
    for (next_source = 1; next_source <= source_count; next_source++) put(sources[next_source])
}
