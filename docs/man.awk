# Turns commands.md into the man page. It knows the Markdown that the page uses: headings,
# paragraphs, fenced code, tables, `code` and [links](to).

function escaped(text) {
    gsub(/\\/, "\\e", text)
    gsub(/'/, "\\(aq", text)
    return "\\&" text
}

function literal(text) {
    gsub(/-/, "\\-", text)
    return text
}

# A link leads to a page that is installed beside the others.
function prose(text,    parts, count, i, result) {
    text = escaped(text)
    while (match(text, /\[[^]]*\]\([^)]*\)/)) {
        split(substr(text, RSTART + 1, RLENGTH - 2), parts, /\]\(|#/)
        text = substr(text, 1, RSTART - 1) parts[1] \
            (parts[2] == "" || parts[2] == parts[1] ? "" : " (\\fI" parts[2] "\\fR)") \
            substr(text, RSTART + RLENGTH)
    }
    count = split(text, parts, "`")
    for (i = 1; i <= count; i++) result = result (i % 2 ? parts[i] : "\\fB" literal(parts[i]) "\\fR")
    return result
}

function begin_block() {
    if (!in_block) print ".PP"
    in_block = 1
}

NR == 1 {
    print ".TH PUSHKIT 1 \"\" \"pushkit " version "\"\n.nh\n.ad l"
    print ".SH NAME\npushkit \\- batch judge and test-data toolkit for programming contests"
    print ".SH DESCRIPTION"
    next
}

/^```/ {
    in_code = !in_code
    print in_code ? ".PP\n.RS 4\n.EX" : ".EE\n.RE"
    next
}
in_code { print literal(escaped($0)); next }

/^$/ { in_block = table_rows = 0; next }
/^## / { print ".SH " toupper(substr($0, 4)); next }
/^### / { print ".SS " substr($0, 5); next }

# Past its heading and its rule, each row is a term and what is said of it.
/^\|/ {
    if (++table_rows <= 2) next
    count = split(substr($0, 3, length($0) - 4), cells, / \| /)
    print ".TP"
    for (i = 1; i <= count; i++) print prose(cells[i])
    next
}

{ begin_block(); print prose($0) }

END { print ".SH SEE ALSO\nThe pages named here are in \\fI" literal(docdir) "\\fR." }
