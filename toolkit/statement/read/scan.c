#include "toolkit/statement/read/scan.h"

#include <cmark-gfm-core-extensions.h>

#include "toolkit/statement/document/document.h"

/* How far the end of a formula is sought. Past the limit, so that the limit is what is reported. */
enum { REACH = 2 * FORMULA_MAX_BYTES };

/* How far the end of a \text or of a TeX quotation is sought: a few lines, and few enough
 * braces that a file of unclosed ones is still read quickly. */
enum { MAX_TEXT_BYTES = 256, MAX_TEXT_DEPTH = 4 };

/* MARK_ESCAPED as an entity, whose & and ; leave emphasis around an escape as it was. */
#define ESCAPED_ENTITY "&#xFDD1;"

typedef struct {
    GRegex *tex_sign, *word, *short_word, *block_start, *address, *spaced_picture, *footnote;
    GRegex *prose, *tex_escape, *oddly_spaced_mark;
} Patterns;

typedef struct {
    const Source *source;
    const char *text, *at;
    Scan *scan;
    GString *markdown;
    GHashTable *code_lines; /* the numbers of the source's lines that lie in code blocks */
    GHashTable *footnotes;  /* each label's number */
    int line;
    Patterns patterns;
    bool uses_parentheses; /* somewhere \( opens what can only be a formula */
    size_t open_quotes;    /* the number of ` in a TeX quotation that has not ended yet */
} Scanner;

static cmark_node *parse(const char *markdown) {
    cmark_gfm_core_extensions_ensure_registered();
    cmark_parser *const parser = cmark_parser_new(CMARK_OPT_STRIKETHROUGH_DOUBLE_TILDE);
    cmark_parser_attach_syntax_extension(parser, cmark_find_syntax_extension("table"));
    cmark_parser_attach_syntax_extension(parser, cmark_find_syntax_extension("strikethrough"));
    cmark_parser_feed(parser, markdown, strlen(markdown));
    cmark_node *const tree = cmark_parser_finish(parser);
    cmark_parser_free(parser);
    return tree;
}

static GHashTable *find_code_lines(const char *text) {
    GHashTable *const found = g_hash_table_new(NULL, NULL);
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    const int count = (int)g_strv_length(lines);
    cmark_node *const tree = parse(text);
    cmark_iter *const walk = cmark_iter_new(tree);
    while (cmark_iter_next(walk) != CMARK_EVENT_DONE) {
        cmark_node *const node = cmark_iter_get_node(walk);
        if (cmark_node_get_type(node) != CMARK_NODE_CODE_BLOCK) continue;
        int length, indent, line = cmark_node_get_start_line(node);
        char fence;
        const bool is_fenced = cmark_node_get_fenced(node, &length, &indent, &fence);
        if (is_fenced) g_hash_table_add(found, GINT_TO_POINTER(line++));
        for (const char *code = cmark_node_get_literal(node); *code; code++)
            if (*code == '\n') g_hash_table_add(found, GINT_TO_POINTER(line++));
        if (is_fenced && line <= count && strstr(lines[line - 1], fence == '`' ? "```" : "~~~"))
            g_hash_table_add(found, GINT_TO_POINTER(line));
    }
    cmark_iter_free(walk);
    cmark_node_free(tree);
    return found;
}

/* ---- Moving on */

static size_t offset_of(const Scanner *scanner, const char *at) {
    return (size_t)(at - scanner->text);
}

static void start_line(Scanner *scanner, const char *at) {
    const size_t offset = offset_of(scanner, at);
    g_string_append_c(scanner->markdown, '\n');
    g_array_append_val(scanner->scan->line_starts, offset);
}

static void copy_to(Scanner *scanner, const char *end) {
    for (; scanner->at < end; scanner->at++) {
        scanner->line += *scanner->at == '\n';
        if (*scanner->at == '\n') start_line(scanner, scanner->at + 1);
        else g_string_append_c(scanner->markdown, *scanner->at);
    }
}

static void blank_to(const Scanner *scanner, const char *end) {
    for (const char *at = scanner->at; at < end; at++)
        if (*at != '\n') scanner->scan->prose[offset_of(scanner, at)] = ' ';
}

static void copy_unread_to(Scanner *scanner, const char *end) {
    blank_to(scanner, end);
    copy_to(scanner, end);
}

static void replace_to(Scanner *scanner, const char *end, const char *markdown) {
    blank_to(scanner, end);
    g_string_append(scanner->markdown, markdown);
    for (; scanner->at < end; scanner->at++) scanner->line += *scanner->at == '\n';
}

/* The end of the pattern's match that begins at `at`, or NULL. */
static const char *match_at(const Scanner *scanner, const GRegex *pattern, const char *at) {
    g_autoptr(GMatchInfo) match = NULL;
    int end;
    if (!g_regex_match_full(pattern, scanner->text, (gssize)scanner->source->text->len,
                            (int)offset_of(scanner, at), 0, &match, NULL))
        return NULL;
    g_match_info_fetch_pos(match, 0, NULL, &end);
    return scanner->text + end;
}

static gunichar character_before(const Scanner *scanner, const char *at) {
    return at > scanner->text ? g_utf8_get_char(g_utf8_prev_char(at)) : '\n';
}

/* A formula on lines of its own goes on over a line that would begin a list, such as "+ b". */
static bool ends_paragraph(const Scanner *scanner, const char *at, bool is_displayed) {
    if (*at != '\n') return !*at;
    const char first = at[1 + strspn(at + 1, " \t>")];
    return first == '\n' || (!is_displayed && match_at(scanner, scanner->patterns.block_start, at));
}

/* ---- Formulas */

/* A $ between the braces of \text belongs to a formula within the formula. */
static const char *skip_text(const Scanner *scanner, const char *command) {
    if (!g_str_has_prefix(command, "\\text") && !g_str_has_prefix(command, "\\mbox"))
        return command;
    const char *const opening = command + 1 + strspn(command + 1, G_CSET_a_2_z);
    int depth = 0, dollars = 0;
    for (const char *at = opening;
         *opening == '{' && at < opening + MAX_TEXT_BYTES && !ends_paragraph(scanner, at, false);
         at++) {
        if (*at == '\\' && at[1] && at[1] != '\n') at++;
        else if (*at == '$') dollars++;
        else if (*at == '{' && ++depth > MAX_TEXT_DEPTH) break;
        else if (*at == '}' && !--depth) return dollars % 2 ? command : at;
    }
    return command;
}

static const char *find_closer(const Scanner *scanner, const char *tex, const char *closer,
                               bool is_displayed) {
    for (const char *at = tex; at < tex + REACH && !ends_paragraph(scanner, at, is_displayed);
         at++) {
        if (strncmp(at, closer, strlen(closer)) == 0) return at;
        if (*at == '\\' && at[1] && at[1] != '\n') at = MAX(at + 1, skip_text(scanner, at));
    }
    return NULL;
}

static bool has(const GRegex *pattern, const char *text) {
    return g_regex_match(pattern, text, 0, NULL);
}

/* Luogu writes "$ dp $". A price has a digit next to one of its signs. */
static bool is_padded_formula(const Scanner *scanner, const char *tex) {
    const char *const at = scanner->at, *const after = at + strlen(tex) + strlen("$$");
    const bool follows_digit =
        at - scanner->text >= 2 && g_ascii_isdigit(at[at[-1] == ' ' ? -2 : -1]);
    return *tex == ' ' && g_str_has_suffix(tex, " ") && g_ascii_isalpha(tex[1]) && !follows_digit &&
           !g_ascii_isdigit(after[*after == ' ']) && !has(scanner->patterns.prose, tex);
}

/* Prices are not formulas: "$5 or $6", "$5-$6", "5 $ and 6 $". */
static bool is_between_dollars(const Scanner *scanner, const char *tex, char after) {
    if (!*tex || (g_ascii_isdigit(after) && !g_ascii_isalpha(*tex) && *tex != '\\')) return false;
    if (strchr(tex, '`')) return false;
    if (!g_ascii_isspace(*tex) && !g_ascii_isspace(tex[strlen(tex) - 1]) && !strchr(tex, '\n'))
        return true;
    if (is_padded_formula(scanner, tex)) return true;
    if (g_ascii_isdigit(*tex) && !has(scanner->patterns.tex_sign, tex)) return false;
    const char first = tex[strspn(tex, " \n")];
    return !g_ascii_isalnum(after) && first && !strchr(",.;:)", first) &&
           (has(scanner->patterns.tex_sign, tex) || !has(scanner->patterns.short_word, tex));
}

/* DMOJ's ~n~, but no range such as 1~5, and no "~5 or ~6". */
static bool is_between_tildes(const Scanner *scanner, const char *tex, char after) {
    const gunichar before = character_before(scanner, scanner->at);
    return (before > 0x7F || strchr(" \t\n([*_|", (char)before)) && *tex && g_str_is_ascii(tex) &&
           !strpbrk(tex, "$`\n") && *tex != ' ' && *tex != '/' && tex[strlen(tex) - 1] != ' ' &&
           !g_ascii_isalnum(after) && after != '~' &&
           (has(scanner->patterns.tex_sign, tex) || !has(scanner->patterns.word, tex));
}

/* \( and \[ are also Markdown's escapes, as in \(see above\) and a\[i\]. */
static bool is_between_brackets(const Scanner *scanner, const char *tex, const char *end) {
    const gunichar before = character_before(scanner, scanner->at);
    const bool has_sign = has(scanner->patterns.tex_sign, tex);
    const bool is_prose = has(scanner->patterns.prose, tex);
    if (scanner->at[1] == '(')
        return has_sign || !has(scanner->patterns.word, tex) ||
               (!is_prose && (scanner->uses_parentheses || strpbrk(tex, "(+[")));
    if (*tex == ' ' && g_str_has_suffix(tex, " ") && tex[1] && !is_prose && strpbrk(tex, "(+-"))
        return true;
    if (before == '\n' && (!*end || *end == '\n')) return true;
    return has_sign && before != ']' && (before > 0x7F || !g_ascii_isalnum((char)before));
}

static void mark_formula(Scanner *scanner, FormulaSpan span) {
    g_autofree char *mark =
        g_strdup_printf(MARK_FORMULA "%u" MARK_FORMULA, scanner->scan->formulas->len);
    g_array_append_val(scanner->scan->formulas, span);
    replace_to(scanner, scanner->text + span.end, mark);
}

static bool take_formula(Scanner *scanner) {
    /* Codeforces has three dollars where others have one, and GitLab adds a backtick. */
    static const struct {
        const char *opener, *closer;
        bool is_displayed;
    } marks[] = {{"$$$$$$", "$$$$$$", true}, {"$$$", "$$$", false}, {"$$", "$$", true},
                 {"$`", "`$", false},        {"$", "$", false},     {"\\(", "\\)", false},
                 {"\\[", "\\]", true},       {"~", "~", false}};
    size_t kind = 0;
    while (kind < G_N_ELEMENTS(marks) &&
           strncmp(scanner->at, marks[kind].opener, strlen(marks[kind].opener)) != 0)
        kind++;
    if (kind == G_N_ELEMENTS(marks)) return false;
    const char *const opener = marks[kind].opener, *const start = scanner->at + strlen(opener);
    const char *const closer =
        find_closer(scanner, start, marks[kind].closer, marks[kind].is_displayed);
    if (!closer || *start == '$') return false;
    const char *const end = closer + strlen(marks[kind].closer);
    g_autofree char *tex = g_strndup(start, (gsize)(closer - start));
    if ((g_str_equal(opener, "$") && !is_between_dollars(scanner, tex, *end)) ||
        (*opener == '~' && !is_between_tildes(scanner, tex, *end)) ||
        (*opener == '\\' && !is_between_brackets(scanner, tex, end)))
        return false;
    const FormulaSpan span = {offset_of(scanner, scanner->at), offset_of(scanner, end),
                              offset_of(scanner, start), offset_of(scanner, closer),
                              marks[kind].is_displayed};
    mark_formula(scanner, span);
    return true;
}

/* After a right-to-left word, -1 would be shown as 1-. As a formula it keeps its order. */
static bool take_negative_number(Scanner *scanner) {
    const char *const at = scanner->at;
    if (*at != '-' || !g_ascii_isdigit(at[1]) || at == scanner->text || !strchr(" (\"", at[-1]))
        return false;
    const char *word = at;
    while (word > scanner->text && at - word < MAX_TEXT_BYTES &&
           !g_unichar_isalpha(g_utf8_get_char(word)))
        word = g_utf8_prev_char(word);
    if (!character_is_right_to_left(g_utf8_get_char(word))) return false;
    const char *end = at + 1 + strspn(at + 1, G_CSET_DIGITS);
    while (*end && strchr(".,", *end) && g_ascii_isdigit(end[1]))
        end += 1 + strspn(end + 1, G_CSET_DIGITS);
    const size_t first = offset_of(scanner, at), last = offset_of(scanner, end);
    mark_formula(scanner, (FormulaSpan){first, last, first, last, false});
    return true;
}

char *scan_tex(const Source *source, const FormulaSpan *span) {
    const char *const text = source->text->str;
    g_autoptr(GString) tex =
        g_string_new_len(text + span->tex_start, (gssize)(span->tex_end - span->tex_start));
    g_string_replace(tex, MARK_FILLED_IN, "", 0);
    if (!strchr(tex->str, '\n')) return g_strdup(tex->str);
    const char *line = text + span->start;
    while (line > text && line[-1] != '\n') line--;
    /* In a quotation, each further line begins with as many > as the first. */
    int depth = 0;
    for (; *line == '>' || *line == ' '; line++) depth += *line == '>';
    for (char *at = tex->str; (at = strchr(at, '\n'));) {
        at++;
        for (int left = depth; left && (*at == '>' || *at == ' '); *at++ = ' ') left -= *at == '>';
    }
    return g_strdup(tex->str);
}

/* ---- All else */

static void take_code_span(Scanner *scanner) {
    const size_t length = strspn(scanner->at, "`");
    const char *at = scanner->at + length;
    while (!ends_paragraph(scanner, at, false) && strspn(at, "`") != length)
        at += MAX(strspn(at, "`"), 1);
    const char *const start = scanner->at;
    if (*at == '`') copy_unread_to(scanner, at + length);
    else copy_to(scanner, scanner->at + length);
    /* A table's cell ends at a | even in code. */
    for (at = start; at < scanner->at; at++)
        if (*at == '|' && at[-1] != '\\') scanner->scan->prose[offset_of(scanner, at)] = '|';
}

/* TeX quotes ``like this'' and `like this'. Markdown would take all between two such openings for
 * code, but no code ends with a space before its backtick and a letter after it. */
static bool take_opening_quote(Scanner *scanner) {
    const size_t length = strspn(scanner->at, "`");
    const char *const start = scanner->at + length, *at = start;
    if (length > 2 || g_ascii_isspace(*start) || *start == '\'') return false;
    bool is_closed = false;
    for (; *at != '`' && !ends_paragraph(scanner, at, false); at++)
        is_closed |= at < start + MAX_TEXT_BYTES && strspn(at, "'") >= length &&
                     !g_ascii_isalnum(at[length]);
    if (!is_closed ||
        (*at == '`' && (!strchr(" \n(", at[-1]) || strchr(" \n", at[strspn(at, "`")]))))
        return false;
    scanner->open_quotes = length;
    replace_to(scanner, start, length == 1 ? "‘" : "“");
    return true;
}

static bool take_closing_quote(Scanner *scanner) {
    const size_t length = scanner->open_quotes;
    if (!length || strspn(scanner->at, "'") < length || g_ascii_isalnum(scanner->at[length]))
        return false;
    scanner->open_quotes = 0;
    replace_to(scanner, scanner->at + length, length == 1 ? "’" : "”");
    return true;
}

/* A web page or a Chinese keyboard puts another space after ## or -, which Markdown would not take.
 */
static bool take_oddly_spaced_mark(Scanner *scanner) {
    if (character_before(scanner, scanner->at) != '\n') return false;
    const char *const space = match_at(scanner, scanner->patterns.oddly_spaced_mark, scanner->at);
    if (!space) return false;
    copy_to(scanner, space);
    replace_to(scanner, g_utf8_next_char(space), " ");
    return true;
}

static void take_escape(Scanner *scanner, const char *sign) {
    g_autofree char *escape = g_strdup_printf("\\%c" ESCAPED_ENTITY, *sign);
    replace_to(scanner, sign + 1, escape);
}

/* Chinese has no space that would let ** open or close next to its punctuation. A mark between
 * them, being neither, does. */
static void take_stars(Scanner *scanner) {
    const char *const end = scanner->at + strspn(scanner->at, "*");
    const gunichar before = character_before(scanner, scanner->at), after = g_utf8_get_char(end);
    if (g_unichar_ispunct(before) && g_unichar_iswide(after) && g_unichar_isalpha(after) &&
        before > 0x7F)
        g_string_append(scanner->markdown, MARK_ESCAPED);
    copy_to(scanner, end);
    if (g_unichar_ispunct(after) && g_unichar_iswide(before) && g_unichar_isalpha(before) &&
        after > 0x7F)
        g_string_append(scanner->markdown, MARK_ESCAPED);
}

/* An address is copied unread, and a picture's name with a space gets the < > that it needs. */
static bool take_address(Scanner *scanner) {
    const char *end = match_at(scanner, scanner->patterns.address, scanner->at);
    if (end) {
        copy_to(scanner, end);
    } else if ((end = match_at(scanner, scanner->patterns.spaced_picture, scanner->at))) {
        copy_to(scanner, scanner->at + strlen("]("));
        g_string_append_c(scanner->markdown, '<');
        copy_to(scanner, end);
        g_string_append_c(scanner->markdown, '>');
    }
    return end;
}

/* A footnote stays where it is written, as a paragraph that begins with its number. */
static bool take_footnote(Scanner *scanner) {
    const char *const end = match_at(scanner, scanner->patterns.footnote, scanner->at);
    g_autofree char *label = end ? g_strndup(scanner->at, (gsize)(end - scanner->at)) : NULL;
    const int number = end ? GPOINTER_TO_INT(g_hash_table_lookup(scanner->footnotes, label)) : 0;
    if (!number) return false;
    const bool is_note = *end == ':' && character_before(scanner, scanner->at) == '\n';
    if (is_note) start_line(scanner, scanner->at);
    g_autofree char *markdown = g_strdup_printf("<sup>&#91;%d&#93;</sup>", number);
    replace_to(scanner, end + is_note, markdown);
    return true;
}

static bool number_footnotes(Scanner *scanner, GError **error) {
    g_autoptr(GRegex) note = g_regex_new("^(\\[\\^[^\\s\\[\\]]+\\]):.*+(?:\\n(?!\\[\\^).++)*+"
                                         "(\\n\\n+(?: {4}|\\t))?",
                                         G_REGEX_MULTILINE, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(note, scanner->text, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        if (g_match_info_get_match_count(match) > 2)
            return FAIL_IN_SOURCE(error, scanner->source, match_start(match, 0),
                                  "a footnote is one paragraph; join the indented lines to it");
        const guint number = g_hash_table_size(scanner->footnotes) + 1;
        if (!g_hash_table_insert(scanner->footnotes, g_match_info_fetch(match, 1),
                                 GUINT_TO_POINTER(number)))
            return FAIL_IN_SOURCE(error, scanner->source, match_start(match, 0),
                                  "an earlier footnote has this label");
    }
    return true;
}

/* Editors of Markdown keep their settings in it, and do not show it. */
static void skip_front_matter(Scanner *scanner) {
    g_autoptr(GRegex) pattern = g_regex_new(
        "(?:---|\\+\\+\\+) *\\n(?:#.*\\n|\\n)*+[\\w\"'-][^\\s:=]*+ *[:=](?: .*)?\\n(?:.*\\n)*?"
        "(?:---|\\.\\.\\.|\\+\\+\\+) *(?=\\n|\\z)",
        G_REGEX_ANCHORED, 0, NULL);
    const char *const end = match_at(scanner, pattern, scanner->at);
    if (!end) return;
    source_warn(scanner->source, 0,
                "this front matter is left out; the name and the limits come from problem.yaml");
    replace_to(scanner, end, "");
}

static void take_next(Scanner *scanner) {
    const char *const at = scanner->at;
    const char *end;
    if (*at == '\n' && ends_paragraph(scanner, at, false)) scanner->open_quotes = 0;
    if (*at != '\n' && g_hash_table_contains(scanner->code_lines, GINT_TO_POINTER(scanner->line))) {
        copy_unread_to(scanner, at + strcspn(at, "\n"));
    } else if (strncmp(at, MARK_FILLED_IN, strlen(MARK_FILLED_IN)) == 0) {
        take_escape(scanner, at + strlen(MARK_FILLED_IN));
    } else if (take_formula(scanner) || take_negative_number(scanner) ||
               (*at == '[' && take_footnote(scanner)) ||
               (strchr("]<h", *at) && take_address(scanner)) ||
               (*at == '`' && take_opening_quote(scanner)) || take_closing_quote(scanner) ||
               take_oddly_spaced_mark(scanner)) {
        return;
    } else if (*at == '\\' && g_ascii_ispunct(at[1])) {
        if (at[1] == '\\')
            source_warn(scanner->source, offset_of(scanner, at),
                        "this \\\\ shows as one backslash; write <br> to break the line, or `\\` "
                        "for the sign");
        else if (match_at(scanner, scanner->patterns.tex_escape, at))
            source_warn(scanner->source, offset_of(scanner, at),
                        "outside a formula this is no TeX, and shows as the sign after the \\");
        take_escape(scanner, at + 1);
    } else if (*at == '&' &&
               *(end = at + 1 + strspn(at + 1, "#" G_CSET_DIGITS G_CSET_a_2_z G_CSET_A_2_Z)) ==
                   ';') {
        copy_to(scanner, end + 1);
        g_string_append(scanner->markdown, ESCAPED_ENTITY);
    } else if (*at == '`') {
        take_code_span(scanner);
    } else if (*at == '*') {
        take_stars(scanner);
    } else if (strncmp(at, "<!--", 4) == 0) {
        end = strstr(at, "-->");
        copy_unread_to(scanner, end ? end : at + strlen(at));
    } else {
        copy_to(scanner, *at == '$' || *at == '~' ? at + strspn(at, *at == '$' ? "$" : "~")
                                                  : g_utf8_next_char(at));
    }
}

Scan *scan_source(const Source *source, GError **error) {
    g_autoptr(GRegex) tex_sign = g_regex_new("\\\\[A-Za-z]|[_^=<>≤≥]", 0, 0, NULL);
    g_autoptr(GRegex) word = g_regex_new("\\pL{3}|\\p{Han}", 0, 0, NULL);
    g_autoptr(GRegex) short_word = g_regex_new("\\pL{2}|\\p{Han}", 0, 0, NULL);
    g_autoptr(GRegex) block_start =
        g_regex_new("\\n[ \\t>]*+(?:[-+*] |\\d+[.)] |#+ |```|~~~|\\|)", G_REGEX_ANCHORED, 0, NULL);
    g_autoptr(GRegex) address = g_regex_new(
        "(?:\\]\\(|<)https?://[^\\s()<>]*+|https?://[\\w.~/%-]*+", G_REGEX_ANCHORED, 0, NULL);
    g_autoptr(GRegex) spaced_picture =
        g_regex_new("\\]\\((?=[^\\s)]*+ )[^\\s<>\"][^\\n<>\"\\[\\]]{0,255}?\\.png(?=\\)| +\")",
                    G_REGEX_ANCHORED | G_REGEX_CASELESS, 0, NULL);
    g_autoptr(GRegex) footnote = g_regex_new("\\[\\^[^\\s\\[\\]]++\\]", G_REGEX_ANCHORED, 0, NULL);
    g_autoptr(GRegex) prose =
        g_regex_new("[\\pL\\d]\\s+[\\pL\\d]|^ *(?:and|or) *$|[^\\0-\\x7F]", 0, 0, NULL);
    g_autoptr(GRegex) oddly_spaced_mark = g_regex_new(
        " *(?:#{1,6}|[-*+]|\\d{1,9}[.)])(?=[\\x{A0}\\x{3000}])", G_REGEX_ANCHORED, 0, NULL);
    /* An accent and a small space. */
    g_autoptr(GRegex) tex_escape =
        g_regex_new("(?<=\\pL)\\\\[\"'`][aeiou{]|(?<=\\d)\\\\[,;]", G_REGEX_ANCHORED, 0, NULL);
    const char *const text = source->text->str;
    g_autoptr(GHashTable) code_lines = find_code_lines(text);
    g_autoptr(GHashTable) footnotes = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GString) markdown = g_string_new(NULL);
    g_autoptr(Scan) scan = g_new(Scan, 1);
    *scan = (Scan){NULL, g_array_new(FALSE, FALSE, sizeof(FormulaSpan)),
                   g_array_new(FALSE, TRUE, sizeof(size_t)), g_strdup(text)};
    g_array_set_size(scan->line_starts, 1);
    Scanner scanner = {
        source,
        text,
        text,
        scan,
        markdown,
        code_lines,
        footnotes,
        1,
        {tex_sign, word, short_word, block_start, address, spaced_picture, footnote, prose,
         tex_escape, oddly_spaced_mark},
        .uses_parentheses = g_regex_match_simple(
            "\\\\\\((?:[a-z]\\\\\\)|[^)\\n]{0,80}(?:\\\\[a-z]|[_^=<]))", text, 0, 0)};
    if (!number_footnotes(&scanner, error)) return NULL;
    skip_front_matter(&scanner);
    while (*scanner.at) take_next(&scanner);
    scan->tree = parse(markdown->str);
    return g_steal_pointer(&scan);
}

void scan_free(Scan *scan) {
    if (!scan) return;
    if (scan->tree) cmark_node_free(scan->tree);
    g_array_unref(scan->formulas);
    g_array_unref(scan->line_starts);
    g_free(scan->prose);
    g_free(scan);
}

size_t scan_line_start(const Scan *scan, int line) {
    return g_array_index(scan->line_starts, size_t,
                         CLAMP(line, 1, (int)scan->line_starts->len) - 1);
}
