#include "toolkit/statement/read/reader.h"

#include <cmark-gfm-core-extensions.h>

#include "toolkit/statement/read/leftovers.h"
#include "toolkit/statement/read/scan.h"

enum {
    MAX_LIST_DEPTH = 4,     /* LaTeX sets no deeper list */
    MAX_TABLE_COLUMNS = 16, /* each then has room for three digits on A4 */
    MAX_SHOWN_MIB = 32,     /* an HTML page holds a picture again wherever it is shown */
    MAX_SOUGHT_BYTES = 40   /* enough of a text to tell it from the others in its paragraph */
};

typedef struct {
    const Source *source;
    const Scan *scan;
    FileSet *pictures;
    const char *folder;
    GHashTable *addresses; /* of the links and pictures so far */
    size_t shown_bytes;
    int depth, list_depth;
    GError **error;
} Reader;

/* A run of inline nodes that is being read. */
typedef struct {
    Element *parent;
    GString *text; /* waits to be added to it */
} Run;

static bool is_type(cmark_node *node, const char *name) {
    return g_str_equal(cmark_node_get_type_string(node), name);
}

static const char *text_of(cmark_node *node) {
    return cmark_node_get_type(node) == CMARK_NODE_TEXT ? cmark_node_get_literal(node) : "";
}

/* ---- Places. cmark-gfm knows the line on which a block begins, and the rest is found by search.
 */

static size_t block_start(const Reader *reader, cmark_node *node) {
    while (cmark_node_parent(node) &&
           ((cmark_node_get_type(node) & CMARK_NODE_TYPE_MASK) == CMARK_NODE_TYPE_INLINE ||
            !cmark_node_get_start_line(node)))
        node = cmark_node_parent(node);
    return scan_line_start(reader->scan, cmark_node_get_start_line(node));
}

/* Where the longest start of `text` stands, in or after the node's block. */
static size_t find(const Reader *reader, cmark_node *node, const char *text) {
    const char *const prose = reader->scan->prose, *const start = prose + block_start(reader, node);
    char sought[MAX_SOUGHT_BYTES];
    g_strlcpy(sought, text, sizeof sought);
    for (size_t length = strlen(sought); length; sought[--length] = '\0') {
        const char *const found = strstr(start, sought);
        if (found) return (size_t)(found - prose);
    }
    return (size_t)(start - prose);
}

#define FAIL_AT(reader, node, text, ...)                                                           \
    FAIL_IN_SOURCE((reader)->error, (reader)->source, find(reader, node, text), __VA_ARGS__)

/* ---- Text and formulas */

/* NULL if an entity or a cell's | cut the mark apart, which leaves no formula to show. */
static const FormulaSpan *span_numbered(const Reader *reader, const char *digits) {
    const guint64 number = g_ascii_strtoull(digits, NULL, 10);
    const GArray *const spans = reader->scan->formulas;
    return number < spans->len ? &g_array_index(spans, FormulaSpan, number) : NULL;
}

static char *without_marks(const char *text) {
    GString *const clean = g_string_new(text);
    g_string_replace(clean, MARK_ESCAPED, "", 0);
    g_string_replace(clean, MARK_FILLED_IN, "", 0);
    return g_string_free(clean, FALSE);
}

/* Text in which a formula is only the characters that it was written in, as in an address. */
static char *as_written(const Reader *reader, const char *text) {
    g_auto(GStrv) pieces = g_strsplit(text, MARK_FORMULA, -1);
    g_autoptr(GString) written = g_string_new(NULL);
    for (guint i = 0; pieces[i]; i++) {
        const FormulaSpan *const span = i % 2 ? span_numbered(reader, pieces[i]) : NULL;
        if (!span) g_string_append(written, pieces[i]);
        else
            g_string_append_len(written, reader->source->text->str + span->start,
                                (gssize)(span->end - span->start));
    }
    return without_marks(written->str);
}

static void flush(Run *run) {
    if (run->text->len) element_add(run->parent, ELEMENT_TEXT, run->text->str);
    g_string_truncate(run->text, 0);
}

static Element *add(Run *run, ElementKind kind, const char *text) {
    flush(run);
    return element_add(run->parent, kind, text);
}

static bool read_formula(const Reader *reader, Element *element, const char *tex, size_t offset) {
    g_autoptr(GError) cause = NULL;
    size_t fault;
    element->formula = formula_parse(tex, element->kind == ELEMENT_DISPLAY, &fault, &cause);
    if (!element->formula)
        return FAIL_IN_SOURCE(reader->error, reader->source,
                              MIN(offset + fault, reader->source->text->len), "in this formula, %s",
                              cause->message);
    for (const char *at = tex; (at = strpbrk(at, "^_")); at++)
        if (g_ascii_isdigit(at[1]) && g_ascii_isdigit(at[2]) && (at == tex || at[-1] != '\\'))
            source_warn(reader->source, MIN(offset + (size_t)(at - tex), reader->source->text->len),
                        "this takes only the first digit; for all, put them between { and }");
    return true;
}

static bool read_span(const Reader *reader, Element *element, const FormulaSpan *span) {
    g_autofree char *tex = scan_tex(reader->source, span);
    return read_formula(reader, element, tex, span->tex_start);
}

/* Chinese has no spaces, so where the source wraps a line between its characters nothing is set. */
static bool is_between_wide(cmark_node *line_end) {
    cmark_node *left = cmark_node_previous(line_end), *right = cmark_node_next(line_end);
    while (cmark_node_last_child(left)) left = cmark_node_last_child(left);
    while (cmark_node_first_child(right)) right = cmark_node_first_child(right);
    g_autofree char *before = without_marks(text_of(left)), *after = without_marks(text_of(right));
    if (!*before) return false;
    const gunichar last = g_utf8_get_char(g_utf8_prev_char(before + strlen(before)));
    return g_unichar_iswide(last) && g_unichar_iswide(g_utf8_get_char(after)) &&
           g_unichar_get_script(last) != G_UNICODE_SCRIPT_HANGUL;
}

/* The length of the "[x] " that makes a list's item a task, or 0. */
static size_t read_task(Run *run, cmark_node *node) {
    cmark_node *const block = cmark_node_parent(node);
    const char *const text = text_of(node);
    const bool is_done = g_ascii_strncasecmp(text, "[x] ", strlen("[x] ")) == 0;
    if ((!is_done && !g_str_has_prefix(text, "[ ] ")) || cmark_node_previous(node) ||
        cmark_node_previous(block) ||
        cmark_node_get_type(cmark_node_parent(block)) != CMARK_NODE_ITEM)
        return 0;
    size_t fault;
    add(run, ELEMENT_FORMULA, NULL)->formula =
        formula_parse(is_done ? "\\boxtimes" : "\\square", false, &fault, NULL);
    return strlen("[x]");
}

/* The "{width=50%}" at the start of a text node, without its braces. NULL if there is none. */
static char *size_in(cmark_node *node) {
    const char *const text = text_of(node);
    const size_t length = *text == '{' ? strcspn(text + 1, "{}") : 0;
    return length && text[1 + length] == '}' && memchr(text, '=', length)
               ? g_strndup(text + 1, length)
               : NULL;
}

static bool read_text(const Reader *reader, Run *run, cmark_node *node) {
    g_autofree char *size =
        cmark_node_get_type(cmark_node_previous(node)) == CMARK_NODE_IMAGE ? size_in(node) : NULL;
    const char *const text = text_of(node) + (size ? strlen(size) + 2 : read_task(run, node));
    const char *advice;
    const char *const leftover = leftover_find(text, &advice);
    if (leftover) return FAIL_AT(reader, node, leftover, "%s", advice);
    g_auto(GStrv) pieces = g_strsplit(text, MARK_FORMULA, -1);
    for (guint i = 0; pieces[i]; i++) {
        const FormulaSpan *const span = i % 2 ? span_numbered(reader, pieces[i]) : NULL;
        g_autofree char *words = span ? NULL : without_marks(pieces[i]);
        if (!span) g_string_append(run->text, words);
        else if (!read_span(reader, add(run, ELEMENT_FORMULA, NULL), span)) return false;
    }
    return true;
}

/* ---- Other inline nodes */

static char *title_of(const Reader *reader, cmark_node *node) {
    const char *const title = cmark_node_get_title(node);
    return *title ? g_strdelimit(as_written(reader, title), "\n", ' ') : NULL;
}

static bool read_inlines(Reader *reader, Element *parent, cmark_node *first);

// NOLINTBEGIN(misc-no-recursion): ELEMENT_MAX_DEPTH bounds it.

static bool read_picture(Reader *reader, Run *run, cmark_node *node) {
    char *const url = as_written(reader, cmark_node_get_url(node));
    g_hash_table_add(reader->addresses, url);
    g_autoptr(GError) cause = NULL;
    if (reader->folder && !picture_load(reader->pictures, reader->folder, url, &cause))
        return FAIL_AT(reader, node, url, "cannot show this picture: %s", cause->message);
    Element *const element = add(run, ELEMENT_PICTURE, NULL);
    element->picture = picture_at_url(reader->pictures, url);
    element->label = title_of(reader, node);
    g_autofree char *size = size_in(cmark_node_next(node));
    if (size && !picture_resize(&element->picture, size, &cause))
        return FAIL_AT(reader, node, text_of(cmark_node_next(node)), "cannot show this picture: %s",
                       cause->message);
    reader->shown_bytes += g_bytes_get_size(element->picture.file->bytes);
    if (reader->shown_bytes > (size_t)MAX_SHOWN_MIB << 20)
        return FAIL_AT(reader, node, url, "with this one, the pictures shown pass %d MiB",
                       MAX_SHOWN_MIB);
    g_autoptr(Element) description = element_new(ELEMENT_PARAGRAPH, NULL);
    if (!read_inlines(reader, description, cmark_node_first_child(node))) return false;
    element->text = g_strdelimit(element_plain_text(description), "\n", ' ');
    return true;
}

static bool read_link(Reader *reader, Run *run, cmark_node *node) {
    char *const url = as_written(reader, cmark_node_get_url(node));
    g_hash_table_add(reader->addresses, url);
    if (!g_regex_match_simple("^(https?://|ftp://|mailto:)[^\\n\\t]+\\z", url, G_REGEX_CASELESS,
                              0)) {
        g_autofree char *written = g_strconcat("](", url, NULL);
        const bool is_inline = strstr(reader->scan->prose + block_start(reader, node), written);
        return FAIL_AT(reader, node, is_inline ? written : url,
                       "a link to '%.60s' would lead nowhere on a judge; give an address that "
                       "begins with https://, or write \\[ if this is no link",
                       url);
    }
    Element *const link = add(run, ELEMENT_LINK, url);
    link->label = title_of(reader, node);
    if (!cmark_node_first_child(node)) element_add(link, ELEMENT_TEXT, url);
    return read_inlines(reader, link, cmark_node_first_child(node));
}

/* In "r*c and n*m", Markdown sees emphasis and drops both stars. */
static bool is_inside_words(cmark_node *emphasis) {
    const char *const before = text_of(cmark_node_previous(emphasis));
    const char *const after = text_of(cmark_node_next(emphasis));
    return (*before &&
            (g_ascii_isalnum(before[strlen(before) - 1]) || before[strlen(before) - 1] == ')')) &&
           (g_ascii_isalnum(*after) || *after == '(');
}

static bool is_comment(const char *html) {
    return g_regex_match_simple("^(\\s*+<!--(?:(?!-->).)*+-->)++\\s*\\z", html, G_REGEX_DOTALL, 0);
}

static bool is_tag(cmark_node *node, const char *opening, const char *name) {
    g_autofree char *tag = g_strconcat(opening, name, ">", NULL);
    return cmark_node_get_type(node) == CMARK_NODE_HTML_INLINE &&
           g_ascii_strcasecmp(cmark_node_get_literal(node), tag) == 0;
}

static bool is_line_break(const char *html) {
    return g_regex_match_simple("^\\s*<br */?>\\s*\\z", html, G_REGEX_CASELESS, 0);
}

static bool refuse_html(const Reader *reader, cmark_node *node) {
    const char *const html = cmark_node_get_literal(node);
    const size_t offset = find(reader, node, html + strspn(html, " "));
    return FAIL_IN_SOURCE(
        reader->error, reader->source, strstr(html, "<!--") ? block_start(reader, node) : offset,
        "HTML cannot go into LaTeX or a PDF, except <br> and closed pairs of <b>, <i>, <s>, <sup> "
        "and <sub>; use Markdown or a $formula$, or write \\< for the sign");
}

/* What stands between a pair of tags is moved into a node of its own, and read from there. */
static bool read_html(Reader *reader, Run *run, cmark_node *node) {
    static const struct {
        const char *name;
        ElementKind kind;
    } tags[] = {{"sup", ELEMENT_SUPERSCRIPT}, {"sub", ELEMENT_SUBSCRIPT}, {"b", ELEMENT_STRONG},
                {"strong", ELEMENT_STRONG},   {"i", ELEMENT_EMPHASIS},    {"em", ELEMENT_EMPHASIS},
                {"s", ELEMENT_STRUCK},        {"del", ELEMENT_STRUCK}};
    const char *const html = cmark_node_get_literal(node);
    if (is_comment(html)) return true;
    if (is_line_break(html)) return add(run, ELEMENT_LINE_BREAK, NULL);
    size_t tag = 0;
    while (tag < G_N_ELEMENTS(tags) && !is_tag(node, "<", tags[tag].name)) tag++;
    cmark_node *closer = tag < G_N_ELEMENTS(tags) ? node : NULL;
    while (closer && !is_tag(closer, "</", tags[tag].name)) closer = cmark_node_next(closer);
    if (!closer) return refuse_html(reader, node);
    cmark_node *const holder = cmark_node_new(CMARK_NODE_EMPH);
    while (cmark_node_next(node) != closer) cmark_node_append_child(holder, cmark_node_next(node));
    cmark_node_replace(closer, holder);
    cmark_node_free(closer);
    Element *const styled = add(run, tags[tag].kind, NULL);
    const bool is_read = read_inlines(reader, styled, cmark_node_first_child(holder));
    cmark_node_free(holder);
    return is_read;
}

static bool read_inline(Reader *reader, Run *run, cmark_node *node) {
    cmark_node *const first = cmark_node_first_child(node);
    switch (cmark_node_get_type(node)) {
    case CMARK_NODE_TEXT:
        return read_text(reader, run, node);
    case CMARK_NODE_SOFTBREAK:
        if (!is_between_wide(node)) g_string_append_c(run->text, '\n');
        return true;
    case CMARK_NODE_LINEBREAK:
        return add(run, ELEMENT_LINE_BREAK, NULL);
    case CMARK_NODE_CODE:
        add(run, ELEMENT_CODE, NULL)->text = as_written(reader, cmark_node_get_literal(node));
        return true;
    case CMARK_NODE_HTML_INLINE:
        return read_html(reader, run, node);
    case CMARK_NODE_IMAGE:
        return read_picture(reader, run, node);
    case CMARK_NODE_LINK:
        return read_link(reader, run, node);
    case CMARK_NODE_EMPH:
    case CMARK_NODE_STRONG: {
        const bool is_strong = cmark_node_get_type(node) == CMARK_NODE_STRONG;
        g_autofree char *start = g_strconcat(is_strong ? "**" : "*", text_of(first), NULL);
        /* One bold letter may stand inside a word, but 2**a + 2**b has a space. */
        if (is_inside_words(node) && (!is_strong || strpbrk(text_of(first), " +-*/,")))
            return FAIL_AT(reader, node, start,
                           "Markdown takes this * and the next for emphasis; write \\*, or a "
                           "formula such as $a \\times b$");
        return read_inlines(reader, add(run, is_strong ? ELEMENT_STRONG : ELEMENT_EMPHASIS, NULL),
                            first);
    }
    default:
        g_assert(is_type(node, "strikethrough"));
        return read_inlines(reader, add(run, ELEMENT_STRUCK, NULL), first);
    }
}

static bool ends_line(cmark_node *node) {
    return !node || cmark_node_get_type(node) == CMARK_NODE_SOFTBREAK ||
           cmark_node_get_type(node) == CMARK_NODE_LINEBREAK;
}

/* The formula that this node is, if it has a line to itself and marks that ask for display. */
static const FormulaSpan *displayed_span(const Reader *reader, cmark_node *node) {
    const char *const text = text_of(node);
    if (cmark_node_get_type(cmark_node_parent(node)) != CMARK_NODE_PARAGRAPH ||
        !g_str_has_prefix(text, MARK_FORMULA) || !ends_line(cmark_node_previous(node)) ||
        !ends_line(cmark_node_next(node)))
        return NULL;
    const char *const digits = text + strlen(MARK_FORMULA);
    const FormulaSpan *const span = span_numbered(reader, digits);
    const bool is_alone = g_str_equal(digits + strspn(digits, G_CSET_DIGITS), MARK_FORMULA);
    return span && span->is_displayed && is_alone ? span : NULL;
}

/* Reads from `first` to the end of its parent, or to the next displayed formula. */
static bool read_inlines(Reader *reader, Element *parent, cmark_node *first) {
    if (first && reader->depth == ELEMENT_MAX_DEPTH)
        return FAIL_AT(reader, first, "", "markup nests at most %d deep", ELEMENT_MAX_DEPTH);
    g_autoptr(GString) text = g_string_new(NULL);
    Run run = {parent, text};
    reader->depth++;
    for (cmark_node *node = first; node; node = cmark_node_next(node)) {
        if (displayed_span(reader, node) || displayed_span(reader, cmark_node_next(node))) break;
        if (!read_inline(reader, &run, node)) return false;
    }
    reader->depth--;
    flush(&run);
    return true;
}

/* ---- Blocks */

/* A displayed formula parts its paragraph in two. A paragraph of only comments is none. */
static bool read_paragraph(Reader *reader, Element *parent, cmark_node *paragraph) {
    for (cmark_node *node = cmark_node_first_child(paragraph); node;) {
        Element *const words = element_add(parent, ELEMENT_PARAGRAPH, NULL);
        if (!read_inlines(reader, words, node)) return false;
        if (!words->children->len)
            g_ptr_array_set_size(parent->children, (int)parent->children->len - 1);
        const FormulaSpan *span = NULL;
        for (; node && !span; node = cmark_node_next(node)) span = displayed_span(reader, node);
        if (span && !read_span(reader, element_add(parent, ELEMENT_DISPLAY, NULL), span))
            return false;
        node = cmark_node_next(node);
    }
    return true;
}

static bool read_code_block(const Reader *reader, Element *parent, cmark_node *node) {
    g_autofree char *code = as_written(reader, cmark_node_get_literal(node));
    const char *const info = cmark_node_get_fence_info(node);
    g_autofree char *language =
        g_strndup(info, strspn(info, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "+#-"));
    if (g_str_equal(language, "math"))
        return read_formula(reader, element_add(parent, ELEMENT_DISPLAY, NULL), code,
                            scan_line_start(reader->scan, cmark_node_get_start_line(node) + 1));
    if (g_strv_contains((const char *[]){"mermaid", "graphviz", "plantuml", "tikz", NULL},
                        language))
        return FAIL_AT(reader, node, "",
                       "judges would show this diagram's source; save it as a "
                       "PNG picture, or take '%s' off the fence",
                       language);
    element_add(parent, ELEMENT_CODE_BLOCK, code)->label =
        *language ? g_steal_pointer(&language) : NULL;
    return true;
}

/* cmark-gfm drops the cells of a row that its head has no column for, and takes any line that
 * follows a table for a row. */
static bool check_row(const Reader *reader, cmark_node *row, guint columns) {
    const size_t start = block_start(reader, row);
    const char *const prose = reader->scan->prose, *const text = reader->source->text->str;
    const size_t end = start + strcspn(prose + start, "\n");
    const size_t first = start + strspn(text + start, " \t>");
    guint cells = 1;
    bool has_bar = false;
    for (size_t at = first; at < end; at++) {
        if (prose[at] != '|') continue;
        has_bar = true;
        if (at > first && at + 1 + strspn(text + at + 1, " \t") < end && ++cells > columns)
            return FAIL_IN_SOURCE(reader->error, reader->source, at,
                                  "this row has more cells than the table's head; write \\| for "
                                  "the sign");
    }
    return has_bar || FAIL_IN_SOURCE(reader->error, reader->source, first,
                                     "this line would be a row of the table above it; leave an "
                                     "empty line between them");
}

static bool read_table(Reader *reader, Element *parent, cmark_node *node) {
    const guint columns = cmark_gfm_extensions_get_table_columns(node);
    const uint8_t *const alignments = cmark_gfm_extensions_get_table_alignments(node);
    if (columns > MAX_TABLE_COLUMNS)
        return FAIL_AT(reader, node, "|", "a table has at most %d columns", MAX_TABLE_COLUMNS);
    Element *const table = element_add(parent, ELEMENT_TABLE, NULL);
    table->text = g_strnfill(columns, '-');
    for (guint i = 0; i < columns; i++)
        if (alignments[i]) table->text[i] = (char)alignments[i];
    for (cmark_node *row = cmark_node_first_child(node); row; row = cmark_node_next(row)) {
        if (cmark_node_previous(row) && !check_row(reader, row, columns)) return false;
        Element *const cells = element_add(table, ELEMENT_ROW, NULL);
        cmark_node *cell = cmark_node_first_child(row);
        for (guint i = 0; i < columns; i++, cell = cmark_node_next(cell))
            if (!read_inlines(reader, element_add(cells, ELEMENT_CELL, NULL),
                              cmark_node_first_child(cell)))
                return false;
    }
    return true;
}

static bool read_blocks(Reader *reader, Element *parent, cmark_node *container);

static bool read_nested(Reader *reader, Element *parent, cmark_node *node) {
    if (reader->list_depth == MAX_LIST_DEPTH)
        return FAIL_AT(reader, node, "", "lists and quotations nest at most %d deep",
                       MAX_LIST_DEPTH);
    const bool is_list = cmark_node_get_type(node) == CMARK_NODE_LIST;
    Element *const nested = element_add(parent, is_list ? ELEMENT_LIST : ELEMENT_QUOTE, NULL);
    nested->is_numbered = cmark_node_get_list_type(node) == CMARK_ORDERED_LIST;
    nested->is_tight = cmark_node_get_list_tight(node);
    nested->number = cmark_node_get_list_start(node);
    reader->list_depth++;
    const bool is_read = read_blocks(reader, nested, node);
    reader->list_depth--;
    return is_read;
}

static bool read_block(Reader *reader, Element *parent, cmark_node *node) {
    switch (cmark_node_get_type(node)) {
    case CMARK_NODE_PARAGRAPH:
        return read_paragraph(reader, parent, node);
    case CMARK_NODE_HEADING: {
        if (!cmark_node_first_child(node))
            return FAIL_AT(reader, node, "#",
                           "Markdown takes this for an empty heading, and would hide it; put a "
                           "line of ``` above and below a grid");
        Element *const heading = element_add(parent, ELEMENT_HEADING, NULL);
        heading->number = cmark_node_get_heading_level(node);
        heading->offset = block_start(reader, node);
        return read_inlines(reader, heading, cmark_node_first_child(node));
    }
    case CMARK_NODE_CODE_BLOCK:
        return read_code_block(reader, parent, node);
    case CMARK_NODE_THEMATIC_BREAK:
        return element_add(parent, ELEMENT_RULE, NULL);
    case CMARK_NODE_HTML_BLOCK:
        return is_comment(cmark_node_get_literal(node)) ||
               is_line_break(cmark_node_get_literal(node)) || refuse_html(reader, node);
    case CMARK_NODE_ITEM:
        return read_blocks(reader, element_add(parent, ELEMENT_ITEM, NULL), node);
    case CMARK_NODE_LIST:
    case CMARK_NODE_BLOCK_QUOTE:
        return read_nested(reader, parent, node);
    default:
        g_assert(is_type(node, "table"));
        return read_table(reader, parent, node);
    }
}

static bool read_blocks(Reader *reader, Element *parent, cmark_node *container) {
    for (cmark_node *node = cmark_node_first_child(container); node; node = cmark_node_next(node))
        if (!read_block(reader, parent, node)) return false;
    return true;
}

// NOLINTEND(misc-no-recursion)

/* Markdown takes "[Note]: important" for the address of a link, and shows nothing of it. */
static bool check_definitions(const Reader *reader, const Element *body) {
    g_autoptr(GRegex) pattern =
        g_regex_new("^[ >*+-]*+(\\[[^\\[\\]\\n]++\\]:)[ \\t]*+<?+((?<=<)[^<>\\n]++|[^\\s<>]++)",
                    G_REGEX_MULTILINE, 0, NULL);
    g_autofree char *shown = element_plain_text(body);
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(pattern, reader->scan->prose, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_autofree char *label = g_match_info_fetch(match, 1), *url = g_match_info_fetch(match, 2);
        /* "[//]: # (words)" is a common way to write a comment. */
        if (g_hash_table_contains(reader->addresses, url) || g_str_equal(url, "#") ||
            strstr(shown, label))
            continue;
        if (!strstr(url, "://") && !g_str_has_suffix(url, ".png"))
            return FAIL_IN_SOURCE(reader->error, reader->source, match_start(match, 1),
                                  "Markdown takes this line for a link's address, and would hide "
                                  "it; write \\[ to show it");
        source_warn(reader->source, match_start(match, 1), "nothing links to this address");
    }
    return true;
}

Element *markdown_read(const Source *source, FileSet *pictures, const char *folder,
                       GError **error) {
    g_autoptr(Scan) scan = scan_source(source, error);
    if (!scan) return NULL;
    g_autoptr(GHashTable) addresses = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Reader reader = {source, scan, pictures, folder, addresses, .error = error};
    g_autoptr(Element) body = element_new(ELEMENT_BODY, NULL);
    if (!read_blocks(&reader, body, scan->tree) || !check_definitions(&reader, body)) return NULL;
    leftovers_warn(source, scan->prose);
    return g_steal_pointer(&body);
}
