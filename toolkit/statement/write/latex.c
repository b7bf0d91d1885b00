#include "toolkit/statement/write/latex.h"

#include "toolkit/base/resource.h"

/* What fits on the judges' pages: characters in a line of code and in a row of a table, and the
 * lines of a table, which LaTeX cannot carry over to the next page. */
enum { CODE_COLUMNS = 72, TABLE_COLUMNS = 76, TABLE_LINES = 30 };

/* The space that a table's column takes besides its text, in characters. */
enum { COLUMN_GAP = 3 };

enum { TAB_COLUMNS = 8 };

typedef struct {
    const Document *document;
    LatexForm form;
    GString *tex;
    bool is_struck, is_in_numbered_list;
} Writer;

static const Symbol *maths_symbol(gunichar character) {
    char text[8] = {0};
    g_unichar_to_utf8(character, text);
    /* The text fonts have these, and all of Latin-1 but its signs of arithmetic. */
    if (strstr("‘…ı†‡", text) || (character <= 0xFF && !strstr("×÷±¬", text))) return NULL;
    return symbol_find(text);
}

/* Those that LaTeX's utf8.def declares for the encodings T1 and TS1, less a few rare ones. */
bool latex_has_character(gunichar character) {
    return (character <= 0x17E && !g_utf8_strchr("ĦħĸĿŀŉŦŧ", -1, character)) ||
           g_utf8_strchr("ȘșȚț–—‘’‚“”„†‡•…‰‹›€™№", -1, character) || maths_symbol(character);
}

/* Converters know few commands, and need no font. But they too join << and take \item [ for a
 * label, and some curl a " in code. */
static bool converters_take(const Writer *writer, const char *at, bool is_code) {
    if (*at == '[')
        return !g_str_has_suffix(writer->tex->str + writer->tex->len -
                                     MIN(writer->tex->len, strlen("\\item ")),
                                 "\\item ");
    if (*at == '"') return !is_code;
    return strchr("<>|]", *at) ? at[1] != *at : maths_symbol(g_utf8_get_char(at)) != NULL;
}

static void write_character(const Writer *writer, const char *at, bool is_code) {
    static const char *const spellings[128] = {['\\'] = "\\textbackslash{}",
                                               ['~'] = "\\textasciitilde{}",
                                               ['^'] = "\\textasciicircum{}",
                                               ['<'] = "\\textless{}",
                                               ['>'] = "\\textgreater{}",
                                               ['|'] = "\\textbar{}",
                                               ['"'] = "\\textquotedbl{}",
                                               ['`'] = "\\textasciigrave{}",
                                               ['['] = "{[}",
                                               [']'] = "{]}",
                                               ['\n'] = " ",
                                               ['\t'] = " "};
    const gunichar character = g_utf8_get_char(at);
    /* In a Greek statement, Greek letters are words. */
    const bool is_word =
        g_unichar_isalpha(character) && g_str_has_prefix(writer->document->language, "el");
    const Symbol *const symbol = is_word ? NULL : maths_symbol(character);
    const bool has_no_spelling =
        character >= G_N_ELEMENTS(spellings) && character != U'\u00A0' && !symbol;
    if (has_no_spelling || (writer->form == LATEX_FRAGMENT && converters_take(writer, at, is_code)))
        g_string_append_unichar(writer->tex, character);
    else if (symbol) g_string_append_printf(writer->tex, "\\(%s\\)", symbol->tex);
    else if (character == U'\u00A0') g_string_append_c(writer->tex, '~');
    else if (spellings[character]) g_string_append(writer->tex, spellings[character]);
    else if (strchr("#$%&_{}", *at)) g_string_append_printf(writer->tex, "\\%c", *at);
    else if (*at == '\'' && is_code) g_string_append(writer->tex, "\\textquotesingle{}");
    else if (*at == ' ' && is_code) g_string_append(writer->tex, "\\ ");
    /* The fonts would join two of these into another sign. */
    else if (strchr("-,'", *at) && at[1] == *at) g_string_append_printf(writer->tex, "%c\\/", *at);
    else g_string_append_c(writer->tex, *at);
}

static void write_characters(const Writer *writer, const char *text, const char *end,
                             bool is_code) {
    for (; text < end; text = g_utf8_next_char(text)) write_character(writer, text, is_code);
}

/* A struck text is struck word by word, since \sout may be one that cannot break a line. */
static void write_text(const Writer *writer, const char *text) {
    while (*text) {
        const bool is_struck = writer->is_struck && *text != ' ' && *text != '\n';
        const char *end = g_utf8_next_char(text);
        if (is_struck && !g_unichar_iswide(g_utf8_get_char(text)))
            end = text + strcspn(text, " \n");
        if (is_struck) g_string_append(writer->tex, "\\sout{");
        write_characters(writer, text, end, false);
        if (is_struck)
            g_string_append(writer->tex, writer->form == LATEX_FRAGMENT ? "}" : "}\\allowbreak{}");
        text = end;
    }
}

static void write_note(const Writer *writer, const Element *element) {
    g_autofree char *note = element_printed_note(element);
    for (const char *at = note; *at; at = g_utf8_next_char(at)) {
        write_character(writer, at, false);
        if (*at == '/' && at[1] != '/' && writer->form != LATEX_FRAGMENT)
            g_string_append(writer->tex, "\\allowbreak{}");
    }
}

static void write_leaf(const Writer *writer, const Element *element) {
    if (writer->is_struck) g_string_append(writer->tex, "\\sout{");
    if (element->kind == ELEMENT_CODE) {
        g_string_append(writer->tex, "\\texttt{");
        write_characters(writer, element->text, element->text + strlen(element->text), true);
        g_string_append_c(writer->tex, '}');
    } else if (element->kind == ELEMENT_FORMULA) {
        const bool follows_one =
            g_str_has_suffix(writer->tex->str + MAX(writer->tex->len, 1) - 1, "$");
        g_string_append_printf(writer->tex, "%s$%s$", follows_one ? "{}" : "",
                               element->formula->tex);
    } else {
        /* The widest leaves room for the indent of a paragraph or a list. */
        const int percent = element->picture.width * 90 / PICTURE_ROOM_WIDTH + 1;
        g_string_append_printf(writer->tex, "\\includegraphics[width=0.%02d\\textwidth]{%s}",
                               percent, element->picture.file->name);
    }
    if (writer->is_struck) g_string_append_c(writer->tex, '}');
    if (element->kind == ELEMENT_PICTURE) write_note(writer, element);
}

// NOLINTBEGIN(misc-no-recursion): ELEMENT_MAX_DEPTH bounds it.

static void write_inlines(const Writer *writer, const Element *parent) {
    static const char *const commands[] = {[ELEMENT_EMPHASIS] = "\\emph{",
                                           [ELEMENT_STRONG] = "\\textbf{",
                                           [ELEMENT_SUPERSCRIPT] = "\\textsuperscript{",
                                           [ELEMENT_SUBSCRIPT] = "\\textsubscript{"};
    for (guint i = 0; i < parent->children->len; i++) {
        const Element *const element = element_child(parent, i);
        if (element->kind == ELEMENT_TEXT) {
            write_text(writer, element->text);
        } else if (element->kind == ELEMENT_LINE_BREAK) {
            g_string_append(writer->tex, "\\mbox{}\\newline{}");
        } else if (element->kind < ELEMENT_LINK) {
            write_leaf(writer, element);
        } else if (element->kind == ELEMENT_LINK) {
            write_inlines(writer, element);
            write_note(writer, element);
        } else if (element->kind == ELEMENT_STRUCK) {
            Writer striking = *writer;
            striking.is_struck = true;
            write_inlines(&striking, element);
        } else {
            g_string_append(writer->tex, commands[element->kind]);
            write_inlines(writer, element);
            g_string_append_c(writer->tex, '}');
        }
    }
}

/* About how many characters wide it is, if no line is broken. */
static int width_of(const Element *element, int *line_breaks) {
    int width = element->formula ? (int)strlen(element->formula->tex) * 3 / 4 + 1 : 0;
    if (element->kind == ELEMENT_PICTURE) {
        /* A character is about 7 pixels wide, and a line 18 high. */
        width = element->picture.width / 7;
        *line_breaks += element->picture.height / 18;
    }
    *line_breaks += element->kind == ELEMENT_LINE_BREAK;
    const bool is_text = element->kind == ELEMENT_TEXT || element->kind == ELEMENT_CODE;
    for (const char *at = is_text ? element->text : ""; *at; at = g_utf8_next_char(at))
        width += 1 + g_unichar_iswide(g_utf8_get_char(at));
    for (guint i = 0; i < element->children->len; i++)
        width += width_of(element_child(element, i), line_breaks);
    return width;
}

/* Gives the columns of a tabular. `widths` gets the characters in each; the widest are narrowed,
 * and then wrap, until the table fits. */
static char *plan_columns(const Element *table, int *widths) {
    const guint columns = (guint)strlen(table->text);
    g_autofree int *breaks = g_new0(int, columns);
    for (guint i = 0; i < table->children->len; i++) {
        for (guint k = 0; k < columns; k++) {
            const int width = width_of(element_child(element_child(table, i), k), &breaks[k]);
            widths[k] = MAX(widths[k], width + 1);
        }
    }
    int most = TABLE_COLUMNS;
    for (int total = G_MAXINT; total > TABLE_COLUMNS && --most > 2;) {
        total = 0;
        for (guint k = 0; k < columns; k++) total += MIN(widths[k], most) + COLUMN_GAP;
    }
    GString *const plan = g_string_new("|");
    for (guint k = 0; k < columns; k++) {
        const bool wraps = widths[k] > most || breaks[k];
        widths[k] = MIN(widths[k], most);
        if (wraps)
            g_string_append_printf(plan, "p{0.%02d\\textwidth}|", widths[k] * 94 / TABLE_COLUMNS);
        else g_string_append_printf(plan, "%c|", table->text[k] == '-' ? 'l' : table->text[k]);
    }
    return g_string_free(plan, FALSE);
}

/* Gives about how many lines it takes. */
static int write_row(const Writer *writer, const Element *row, const int *widths, bool is_head) {
    int most_lines = 1;
    for (guint k = 0; k < row->children->len; k++) {
        int lines = 1;
        const int width = width_of(element_child(row, k), &lines);
        most_lines = MAX(most_lines, lines + width / MAX(widths[k], 1));
        g_string_append_printf(writer->tex, "%s%s", k ? " & " : "", is_head ? "\\textbf{" : "");
        write_inlines(writer, element_child(row, k));
        if (is_head) g_string_append_c(writer->tex, '}');
    }
    g_string_append(writer->tex, " \\\\ \\hline\n");
    return most_lines;
}

/* A long table is written as several, each with the head. */
static void write_table(const Writer *writer, const Element *table) {
    g_autofree int *widths = g_new0(int, strlen(table->text));
    g_autofree char *plan = plan_columns(table, widths);
    guint row = 1;
    do {
        g_string_append_printf(writer->tex, "\\begin{center}\n\\begin{tabular}{%s}\n\\hline\n",
                               plan);
        write_row(writer, element_child(table, 0), widths, true);
        for (int lines = 0; row < table->children->len && lines < TABLE_LINES; row++)
            lines += write_row(writer, element_child(table, row), widths, false);
        g_string_append(writer->tex, "\\end{tabular}\n\\end{center}\n");
    } while (row < table->children->len);
}

/* verbatim lets a long line run off the page, shows a tab as one space, has no signs of
 * mathematics, and ends at its own name. */
static bool fits_verbatim(const char *code) {
    for (const char *line = code; *line; line += strcspn(line, "\n"), line += *line == '\n')
        if (strcspn(line, "\n") > CODE_COLUMNS) return false;
    return g_str_is_ascii(code) && !strchr(code, '\t') && !strstr(code, "\\end{verbatim}");
}

static void write_code_block(const Writer *writer, const char *code) {
    if (fits_verbatim(code) ||
        (writer->form == LATEX_FRAGMENT && !strstr(code, "\\end{verbatim}"))) {
        g_string_append_printf(writer->tex, "\\begin{verbatim}\n%s%s\\end{verbatim}\n", code,
                               g_str_has_suffix(code, "\n") ? "" : "\n");
        return;
    }
    g_string_append(writer->tex, "\\begin{flushleft}\\ttfamily\n\\mbox{");
    int column = 0;
    for (const char *at = code; *at && !g_str_equal(at, "\n"); at = g_utf8_next_char(at)) {
        if (*at == '\n' || column >= CODE_COLUMNS) {
            g_string_append_printf(writer->tex, "%s}\\\\\n\\mbox{",
                                   *at == '\n' ? "" : "\\(\\hookleftarrow\\)");
            column = 0;
        }
        if (*at == '\n') continue;
        do write_character(writer, *at == '\t' ? " " : at, true);
        while (++column % TAB_COLUMNS && *at == '\t');
        column += g_unichar_iswide(g_utf8_get_char(at));
    }
    g_string_append(writer->tex, "}\n\\end{flushleft}\n");
}

/* The judges' tools warn of a title that LaTeX spells differently from the name: problemtools
 * unless a comment gives the plain name, and BAPCtools unless the title holds a command. */
static void write_title(const Writer *writer, const Element *title) {
    g_autoptr(GString) spelled = g_string_new(NULL);
    write_inlines(&(Writer){writer->document, writer->form, spelled, false, false}, title);
    const bool is_plain = g_str_equal(spelled->str, writer->document->name);
    g_autofree char *line = g_strdelimit(g_strdup(writer->document->name), "\r\n", ' ');
    if (!is_plain) g_string_append_printf(writer->tex, "%%%% plainproblemname: %s\n", line);
    g_string_append_printf(writer->tex, "\\problemname{%s%s}\n", is_plain ? "" : "\\relax ",
                           spelled->str);
}

static void write_blocks(const Writer *writer, const Element *parent);

static void write_list(const Writer *writer, const Element *list) {
    const char *const environment = list->is_numbered ? "enumerate" : "itemize";
    g_string_append_printf(writer->tex, "\\begin{%s}\n", environment);
    for (guint i = 0; i < list->children->len; i++) {
        /* LaTeX would count from 1, and with letters in a list within a list. */
        if (list->is_numbered && (list->number != 1 || writer->is_in_numbered_list))
            g_string_append_printf(writer->tex, "\\item[%u.] ", (guint)list->number + i);
        else g_string_append(writer->tex, "\\item ");
        Writer inner = *writer;
        inner.is_in_numbered_list |= list->is_numbered;
        write_blocks(&inner, element_child(list, i));
    }
    g_string_append_printf(writer->tex, "\\end{%s}\n", environment);
}

static void write_block(const Writer *writer, const Element *block) {
    GString *const tex = writer->tex;
    if (block->kind == ELEMENT_HEADING && block->number == TITLE_LEVEL) {
        write_title(writer, block);
    } else if (block->kind == ELEMENT_HEADING) {
        g_string_append(tex, block->number == SECTION_LEVEL ? "\\section*{" : "\\subsection*{");
        write_inlines(writer, block);
        g_string_append(tex, "}\n");
    } else if (block->kind == ELEMENT_PARAGRAPH) {
        write_inlines(writer, block);
        g_string_append_c(tex, '\n');
    } else if (block->kind == ELEMENT_QUOTE) {
        g_string_append(tex, "\\begin{quote}\n");
        write_blocks(writer, block);
        g_string_append(tex, "\\end{quote}\n");
    } else if (block->kind == ELEMENT_LIST) {
        write_list(writer, block);
    } else if (block->kind == ELEMENT_TABLE) {
        write_table(writer, block);
    } else if (block->kind == ELEMENT_CODE_BLOCK) {
        write_code_block(writer, block->text);
    } else if (block->kind == ELEMENT_DISPLAY) {
        g_string_append_printf(tex, writer->form == LATEX_FRAGMENT ? "$$%s$$\n" : "\\[%s\\]\n",
                               block->formula->tex);
    } else if (block->kind == ELEMENT_RULE) {
        g_string_append(tex, "\\begin{center}* * *\\end{center}\n");
    } else if (block->kind == ELEMENT_SAMPLES_PLACE) {
        /* BAPCtools has the command. problemtools has not, and sets the samples last. */
        g_string_append(tex, "\\ifdefined\\remainingsamples\\remainingsamples\\fi\n");
    } else {
        write_blocks(writer, block);
    }
}

static void write_blocks(const Writer *writer, const Element *parent) {
    for (guint i = 0; i < parent->children->len; i++) {
        if (i) g_string_append_c(writer->tex, '\n');
        write_block(writer, element_child(parent, i));
    }
}

// NOLINTEND(misc-no-recursion)

static bool needs_other_fonts(const char *tex) {
    for (; *tex; tex = g_utf8_next_char(tex)) {
        const gunichar character = g_utf8_get_char(tex);
        if (!latex_has_character(character) || maths_symbol(character)) return true;
    }
    return false;
}

static void define_colors(GString *tex) {
    for (size_t i = 0; formula_other_colors[i][0]; i++) {
        const char *const name = formula_other_colors[i][0];
        g_autofree char *use = g_strdup_printf("color *\\{%s\\}", name);
        g_autofree char *definition =
            g_strdup_printf("\\definecolor{%s}{rgb}{%s}\n", name, formula_other_colors[i][1]);
        if (g_regex_match_simple(use, tex->str, 0, 0)) g_string_prepend(tex, definition);
    }
}

char *latex_write(const Document *document, LatexForm form) {
    const Writer writer = {document, form, g_string_new(NULL), false, false};
    GString *const tex = writer.tex;
    write_blocks(&writer, document->body);
    if (form != LATEX_FRAGMENT) define_colors(tex);
    if (form != LATEX_FRAGMENT && needs_other_fonts(tex->str))
        g_string_prepend(tex, resource_bytes("toolkit/statement/assets/fonts.tex", NULL));
    if (form != LATEX_FRAGMENT && strstr(tex->str, "\\sout{"))
        g_string_prepend(tex, resource_bytes("toolkit/statement/assets/strike.tex", NULL));
    if (form == LATEX_DOCUMENT) {
        g_string_prepend(tex, resource_bytes("toolkit/statement/assets/preamble.tex", NULL));
        g_string_append(tex, "\n\\end{document}\n");
    }
    return g_string_free(tex, FALSE);
}
