# usage: awk -f join.awk PROGRAM.c CORE_SOURCE.c...
# Joins a program and the parts of the portable core that it needs into one source file.
# Each header is put in where it is first included; its sources (NAME.c, and each NAME_*.c that
# has no header of its own) follow the program. HUSTOJ stores 65,535 bytes of a source, and many
# judges take no more. So the core loses its comments, assertions, empty lines and include guards,
# is indented with tabs, has its broken lines joined, and keeps only the functions and tables that
# the program can reach.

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

# Lines are gathered in pieces, one for each declaration at the top level. A piece that declares or
# defines a function or a table gets its name. The others, and the program itself, always stay.
function name_of(line) {
    if (line ~ /^(#|typedef|enum|struct|extern)/ || !match(line, /[a-z_0-9]+(\(|\[[A-Z_]*\] = )/)) return ""
    line = substr(line, RSTART)
    sub(/[([].*/, "", line)
    return line
}

function gather(line, is_core) {
    if (!is_open) {
        names[++piece_count] = is_core ? name_of(line) : ""
        has_body = 0
    }
    if (is_open && line ~ /^\t\t/ && pieces[piece_count] ~ /[,(|&=]\n$/) {
        sub(/\n$/, " ", pieces[piece_count])
        sub(/^[\t ]+/, "", line)
    }
    pieces[piece_count] = pieces[piece_count] line "\n"
    if (line ~ /\{$/) has_body = 1
    is_open = names[piece_count] != "" && (has_body ? line !~ /^\}/ : line !~ /[;}]$/)
}

function put(path,    line, parts, depth, in_assertion) {
    if (path in seen) return
    seen[path] = 1
    if (path ~ /\.h$/) queue_sources(path)
    while ((getline line <path) > 0) {
        if (line ~ /^#include "/) {
            split(line, parts, "\"")
            put(parts[2])
        } else if (path == ARGV[1]) {
            gather(line, 0)
        } else if (in_assertion || line ~ /^ *assert\(/) {
            in_assertion = trimmed(line) !~ /;$/
        } else if (line !~ /^#(ifndef|define) [A-Z_]+_H$/ && line != "#include <assert.h>") {
            if (line ~ /^#if/) depth++
            if (line ~ /^#endif/ && depth-- == 0) continue
            if (line ~ /^#include </ && included[line]++) continue
            line = trimmed(line)
            if (line != "") gather(line, 1)
        }
    }
    close(path)
}

# Keeps each piece whose name stands in a piece that is kept, until there are no more.
function keep_reached(    is_growing, i, words, count) {
    reached[""] = 1
    for (is_growing = 1; is_growing;) {
        is_growing = 0
        for (i = 1; i <= piece_count; i++) {
            if (is_kept[i] || !(names[i] in reached)) continue
            is_kept[i] = is_growing = 1
            for (count = split(pieces[i], words, /[^A-Za-z_0-9]+/); count; count--) reached[words[count]] = 1
        }
    }
}

BEGIN {
    print "/* Joined from pushkit's sources; edit those, not this. Compiles as C99 and as C++. */"
    print "#define PUSHKIT_JOINED"
    put(ARGV[1])
    for (next_source = 1; next_source <= source_count; next_source++) put(sources[next_source])
    keep_reached()
    for (piece = 1; piece <= piece_count; piece++)
        if (is_kept[piece]) printf "%s", pieces[piece]
}
