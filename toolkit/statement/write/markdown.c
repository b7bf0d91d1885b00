#include "toolkit/statement/write/markdown.h"

#include "toolkit/statement/write/html.h"

typedef struct {
    const Document *document;
    Dialect dialect;
    GString *text;
    bool is_in_table;
    int samples; /* so far */
} Writer;

static char last_byte(const Writer *writer) {
    return *(writer->text->len ? &writer->text->str[writer->text->len - 1] : "\n");
}

/* Whether the sign at `at` would be markup. `start` is where its text begins. */
static bool needs_escape(const Writer *writer, const char *start, const char *at) {
    const bool opens_line = last_byte(writer) == '\n';
    if (strchr("\\`*_[]<>$~", *at)) return true;
    if (*at == '|') return writer->is_in_table;
    if (*at == '&') return g_ascii_isalpha(at[1]) || at[1] == '#';
    if (*at == '#') return opens_line || !at[1] || last_byte(writer) == ' ';
    if (*at == '!' || *at == '@' || *at == '^') return !at[1]; /* a link may follow */
    if (*at == '=') return opens_line || at[1] == '=' || last_byte(writer) == '=';
    if (*at == '-' || *at == '+') return opens_line;
    return (*at == '.' || *at == ')') && at > start && (!at[1] || at[1] == ' ' || at[1] == '\n') &&
           start + strspn(start, G_CSET_DIGITS) == at && writer->text->len == (size_t)(at - start);
}

static void write_text(const Writer *writer, const char *start) {
    for (const char *at = start; *at; at++) {
        const bool is_space = *at == '\n' || *at == '\t' || *at == ' ';
        /* DMOJ's Markdown lacks some escapes, and takes \[ for a formula. No formula ends at a $
         * that a digit follows. */
        const bool needs_entity = (writer->dialect == DIALECT_DMOJ && strchr("[]<$&=@^", *at) &&
                                   needs_escape(writer, start, at)) ||
                                  (at == start && last_byte(writer) == '$' && g_ascii_isdigit(*at));
        if (needs_entity) g_string_append_printf(writer->text, "&#%d;", *at);
        else if (needs_escape(writer, start, at)) g_string_append_printf(writer->text, "\\%c", *at);
        else if (!is_space) g_string_append_c(writer->text, *at);
        else if (last_byte(writer) != '\n') g_string_append_c(writer->text, ' ');
    }
}

/* More backticks than any run of them in the code, and at least `fewest`. */
static char *fence_for(const char *code, size_t fewest) {
    for (; (code = strchr(code, '`')); code += strspn(code, "`"))
        fewest = MAX(fewest, strspn(code, "`") + 1);
    return g_strnfill(fewest, '`');
}

static void write_code(const Writer *writer, const char *code) {
    g_autofree char *fence = fence_for(code, 1);
    const bool is_padded = strchr(code, '`') || (*code == ' ' && code[strspn(code, " ")]);
    g_autoptr(GString) text = g_string_new(code);
    if (writer->is_in_table) g_string_replace(text, "|", "\\|", 0);
    g_string_append_printf(writer->text, "%s%s%s%s%s", fence, is_padded ? " " : "", text->str,
                           is_padded ? " " : "", fence);
}

/* TeX ignores the space after <, which keeps a site without formulas from seeing a tag. */
static void write_tex(const Writer *writer, const char *opener, const char *tex,
                      const char *closer) {
    g_string_append(writer->text, opener);
    for (const char *at = tex; *at; at++) {
        const bool is_escape = *at == '\\' && at[1];
        const char *const bar = *at == '|'                  ? "\\vert{}"
                                : is_escape && at[1] == '|' ? "\\Vert{}"
                                                            : NULL;
        if (bar && writer->is_in_table) g_string_append(writer->text, bar);
        else g_string_append_len(writer->text, at, 1 + is_escape);
        if (*at == '<' && (g_ascii_isalpha(at[1]) || (at[1] && strchr("/!?", at[1]))))
            g_string_append_c(writer->text, ' ');
        at += is_escape;
    }
    g_string_append(writer->text, closer);
}

static void write_address(const Writer *writer, const char *url, const char *title) {
    g_autofree char *escaped = g_uri_escape_string(url, ":/?#@!&'+,;=%", TRUE);
    g_string_append_printf(writer->text, "](%s", escaped);
    if (title) {
        g_string_append(writer->text, " \"");
        for (; *title; title++) {
            if (strchr("\"\\&|$~", *title)) g_string_append_printf(writer->text, "&#%d;", *title);
            else g_string_append_c(writer->text, *title);
        }
        g_string_append_c(writer->text, '"');
    }
    g_string_append_c(writer->text, ')');
}

static void write_picture(const Writer *writer, const Element *picture) {
    g_autofree char *url = g_strconcat(writer->dialect == DIALECT_HYDRO ? "file://" : "",
                                       picture->picture.file->name, NULL);
    if (picture->picture.is_scaled) {
        g_autoptr(GString) tag = g_string_new(NULL);
        html_append_picture(tag, picture, url);
        g_string_replace(tag, "|", "&#124;", 0);
        g_string_append(writer->text, tag->str);
        return;
    }
    g_string_append(writer->text, "![");
    write_text(writer, picture->text);
    write_address(writer, url, picture->label);
}

static void write_inlines(const Writer *writer, const Element *parent);

// NOLINTBEGIN(misc-no-recursion): ELEMENT_MAX_DEPTH bounds it.

/* Stars open and close next to a letter on their inner side, or a space on their outer one. */
static void write_styled(const Writer *writer, const Element *element, const Element *next) {
    static const char *const spellings[][2] = {[ELEMENT_EMPHASIS] = {"em", "*"},
                                               [ELEMENT_STRONG] = {"strong", "**"},
                                               [ELEMENT_STRUCK] = {"del", "~~"},
                                               [ELEMENT_SUPERSCRIPT] = {"sup", NULL},
                                               [ELEMENT_SUBSCRIPT] = {"sub", NULL}};
    const char *const tag = spellings[element->kind][0], *const stars = spellings[element->kind][1];
    const char before = last_byte(writer);
    const char after = *(!next ? " " : next->kind == ELEMENT_TEXT ? next->text : "*");
    const size_t start = writer->text->len;
    g_string_append_printf(writer->text, "<%s>", tag);
    const size_t inner_start = writer->text->len;
    write_inlines(writer, element);
    const char *const inner = writer->text->str + inner_start;
    const gunichar first = g_utf8_get_char(inner);
    const gunichar last = g_utf8_get_char(g_utf8_prev_char(inner + strlen(inner)));
    const bool opens = g_unichar_isalnum(first) ? before != '*' && before != '~'
                                                : g_ascii_isspace(before) && strchr("$`(", *inner);
    const bool closes = g_unichar_isalnum(last) || (!g_unichar_isspace(last) && last != '*' &&
                                                    last != '~' && strchr(" \n.,;:", after));
    if (stars && *inner && opens && closes) {
        g_string_erase(writer->text, (gssize)start, (gssize)(inner_start - start));
        g_string_append(g_string_insert(writer->text, (gssize)start, stars), stars);
    } else {
        g_string_append_printf(writer->text, "</%s>", tag);
    }
}

static void write_inlines(const Writer *writer, const Element *parent) {
    const char *const sign = writer->dialect == DIALECT_DMOJ ? "~" : "$";
    for (guint i = 0; i < parent->children->len; i++) {
        const Element *const element = element_child(parent, i);
        const bool is_unspaced = element->kind == ELEMENT_CODE || element->kind == ELEMENT_FORMULA;
        const bool is_isolated = is_unspaced && writer->document->has_right_to_left;
        if (is_isolated) g_string_append(writer->text, ISOLATE_LEFT_TO_RIGHT);
        /* Two marks in a row would be one of another kind. */
        else if (is_unspaced && strchr("$~`", last_byte(writer)))
            g_string_append(writer->text, "&#8288;");
        if (element->kind == ELEMENT_TEXT) {
            write_text(writer, element->text);
        } else if (element->kind == ELEMENT_CODE) {
            write_code(writer, element->text);
        } else if (element->kind == ELEMENT_LINE_BREAK) {
            g_string_append(writer->text, "<br>");
        } else if (element->kind == ELEMENT_FORMULA) {
            write_tex(writer, sign, element->formula->tex, sign);
        } else if (element->kind == ELEMENT_PICTURE) {
            write_picture(writer, element);
        } else if (element->kind == ELEMENT_LINK) {
            g_string_append_c(writer->text, '[');
            write_inlines(writer, element);
            write_address(writer, element->text, element->label);
        } else {
            write_styled(writer, element,
                         i + 1 < parent->children->len ? element_child(parent, i + 1) : NULL);
        }
        if (is_isolated) g_string_append(writer->text, ISOLATE_END);
    }
}

/* The sites' filters drop the attribute dir, so Unicode's own marks give the direction. */
static void write_line(const Writer *writer, const Element *block, bool is_in_table) {
    g_autoptr(GString) line = g_string_new(NULL);
    write_inlines(&(Writer){writer->document, writer->dialect, line, is_in_table, 0}, block);
    const bool is_isolated = line->len && document_block_is_right_to_left(writer->document, block);
    g_string_append_printf(writer->text, "%s%s%s", is_isolated ? ISOLATE_RIGHT_TO_LEFT : "",
                           g_strchomp(line->str), is_isolated ? ISOLATE_END : "");
}

static void write_table(const Writer *writer, const Element *table) {
    for (guint i = 0; i < table->children->len; i++) {
        for (guint k = 0; table->text[k]; k++) {
            g_string_append(writer->text, k ? " | " : "| ");
            write_line(writer, element_child(element_child(table, i), k), true);
        }
        g_string_append(writer->text, " |\n");
        for (const char *side = table->text; i == 0 && *side; side++)
            g_string_append_printf(writer->text, "|%s---%s%s", strchr("lc", *side) ? ":" : "",
                                   strchr("rc", *side) ? ":" : "", side[1] ? "" : "|\n");
    }
}

static void write_code_block(const Writer *writer, const char *code, const char *language) {
    g_autofree char *fence = fence_for(code, strlen("```"));
    g_string_append_printf(writer->text, "%s %s\n%s%s%s\n", fence, language, code,
                           !*code || g_str_has_suffix(code, "\n") ? "" : "\n", fence);
}

static void write_blocks(Writer *writer, const Element *parent, bool is_tight);

/* Writes the blocks in `parent` with `first` before their first line and `rest` before others. */
static void write_indented(const Writer *writer, const Element *parent, bool is_tight,
                           const char *first, const char *rest) {
    g_autoptr(GString) inner = g_string_new(NULL);
    write_blocks(&(Writer){writer->document, writer->dialect, inner, false, 0}, parent, is_tight);
    const char *line = inner->len ? inner->str : "\n";
    for (const char *prefix = first; *line; prefix = rest) {
        const size_t length = strcspn(line, "\n");
        g_autofree char *bare = g_strchomp(g_strdup(prefix));
        g_string_append_printf(writer->text, "%s%.*s\n", length ? prefix : bare, (int)length, line);
        line += length + 1;
    }
}

/* Two lists in a row stay apart only if their markers differ. */
static void write_list(const Writer *writer, const Element *list, bool takes_other_marker) {
    for (guint i = 0; i < list->children->len; i++) {
        g_autofree char *marker =
            list->is_numbered
                ? g_strdup_printf("%u%c ", (guint)list->number + i, takes_other_marker ? ')' : '.')
                : g_strdup(takes_other_marker ? "* " : "- ");
        g_autofree char *indent = g_strnfill(strlen(marker), ' ');
        if (i && !list->is_tight) g_string_append_c(writer->text, '\n');
        write_indented(writer, element_child(list, i), list->is_tight, marker, indent);
    }
}

static void write_block(Writer *writer, const Element *block) {
    if (block->kind == ELEMENT_HEADING || block->kind == ELEMENT_PARAGRAPH) {
        if (block->number) g_string_append_printf(writer->text, "%.*s ", block->number, "######");
        write_line(writer, block, false);
        g_string_append_c(writer->text, '\n');
    } else if (block->kind == ELEMENT_QUOTE) {
        write_indented(writer, block, false, "> ", "> ");
    } else if (block->kind == ELEMENT_TABLE) {
        write_table(writer, block);
    } else if (block->kind == ELEMENT_CODE_BLOCK) {
        write_code_block(writer, block->text, block->label ? block->label : "text");
    } else if (block->kind == ELEMENT_DISPLAY) {
        write_tex(writer, "$$", block->formula->tex, "$$\n");
    } else if (block->kind == ELEMENT_RULE) {
        g_string_append(writer->text, "___\n");
    } else if (block->kind == ELEMENT_SAMPLE && writer->dialect == DIALECT_HYDRO) {
        g_autofree char *input = g_strdup_printf("input%d", ++writer->samples);
        g_autofree char *output = g_strdup_printf("output%d", writer->samples);
        write_code_block(writer, element_child(block, 1)->text, input);
        g_string_append_c(writer->text, '\n');
        write_code_block(writer, element_child(block, 3)->text, output);
    } else {
        write_blocks(writer, block, false);
    }
}

static void write_blocks(Writer *writer, const Element *parent, bool is_tight) {
    int lists_in_a_row = 0;
    for (guint i = 0; i < parent->children->len; i++) {
        const Element *const block = element_child(parent, i);
        const bool is_list = block->kind == ELEMENT_LIST;
        if (i && !(is_tight && is_list && (!block->is_numbered || block->number == 1)))
            g_string_append_c(writer->text, '\n');
        if (is_list) write_list(writer, block, lists_in_a_row % 2);
        else write_block(writer, block);
        lists_in_a_row = is_list ? lists_in_a_row + 1 : 0;
    }
}

// NOLINTEND(misc-no-recursion)

char *markdown_write(const Document *document, Dialect dialect) {
    static const char *const refused_by_dmoj[][2] = {
        {"“", "\""}, {"”", "\""}, {"‘", "'"},  {"’", "'"},   {"−", "-"},
        {"ﬀ", "ff"}, {"ﬁ", "fi"}, {"ﬂ", "fl"}, {"ﬃ", "ffi"}, {"ﬄ", "ffl"}};
    Writer writer = {document, dialect, g_string_new(NULL), false, 0};
    write_blocks(&writer, document->body, false);
    for (size_t i = 0; dialect == DIALECT_DMOJ && i < G_N_ELEMENTS(refused_by_dmoj); i++)
        g_string_replace(writer.text, refused_by_dmoj[i][0], refused_by_dmoj[i][1], 0);
    return g_string_free(writer.text, FALSE);
}
