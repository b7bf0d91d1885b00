# usage: awk -f join.awk PROGRAM.c CORE_SOURCE.c...
# Joins a program and the parts of the portable core that it needs into one source file.
# Each header is put in where it is first included; its sources (NAME.c, and each NAME_*.c that
# has no header of its own) follow the program.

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

function put(path,    line, parts) {
    if (path in seen) return
    seen[path] = 1
    if (path ~ /\.h$/) queue_sources(path)
    while ((getline line <path) > 0) {
        if (line ~ /^#include "/) {
            split(line, parts, "\"")
            put(parts[2])
        } else print line
    }
    close(path)
}

BEGIN {
    print "/* Joined from pushkit's sources; edit those, not this. Compiles as C99 and as C++. */"
    put(ARGV[1])
    for (next_source = 1; next_source <= source_count; next_source++) put(sources[next_source])
}
