/* Parses the rows and columns of a formula: cases, matrices, arrays, aligned equations and
 * \substack. */
#include "toolkit/statement/document/formula_parser.h"

static bool take_row_end(Parser *parser) {
    if (!parser_take_if(parser, "\\newline") && !parser_take_if(parser, "\\cr"))
        return parser_take_if(parser, "\\\\");
    parser_respell(parser, parser->token_start, "\\\\");
    return true;
}

/* The [2pt] after a \\. LaTeX takes any [ there for one, unless something stands between. */
static void skip_row_space(Parser *parser) {
    g_autofree char *option = g_strndup(parser->next, strcspn(parser->next, "]") + 1);
    const Token next = parser_peek(parser);
    if (g_regex_match_simple("^\\[" LENGTH_PATTERN "\\]$", option, 0, 0))
        parser->next += strlen(option);
    else if (token_is(&next, "[") || token_is(&next, "*"))
        parser_respell(parser, parser->next, "{}");
}

Math *parse_grid(Parser *parser, const char *columns, bool repeats, Style style) {
    const Style outer = parser->style;
    const bool may_have_lines = parser->depth > 0 && !style.is_script;
    Math *const grid = math_new(MATH_GRID, NULL);
    guint most = 0;
    do {
        bool has_line = false;
        while (may_have_lines && parser_take_if(parser, "\\hline")) has_line = true;
        const Token first = parser_peek(parser);
        if (grid->items->len && token_ends_row(&first) && !token_is(&first, "&") &&
            !token_is(&first, "\\\\")) {
            if (has_line) math_item(grid, grid->items->len - 1)->lines |= LINE_BELOW;
            break;
        }
        Math *const row = math_new(MATH_ROW, NULL);
        row->lines = has_line ? LINE_ABOVE : 0;
        g_ptr_array_add(grid->items, row);
        do {
            if (!repeats && row->items->len == strlen(columns))
                math_free(parser_fail(parser, parser->token_start,
                                      "there is no column for this &; write \\& for the sign"));
            parser->style = style;
            g_ptr_array_add(row->items, parse_row(parser, NULL));
        } while (parser_take_if(parser, "&"));
        most = MAX(most, row->items->len);
        if (!take_row_end(parser)) break;
        skip_row_space(parser);
    } while (!parser->error);
    parser->style = outer;
    grid->text = g_strnfill(most, 'c');
    for (guint i = 0; i < most && *columns; i++) grid->text[i] = columns[i % strlen(columns)];
    return grid;
}

Math *parse_substack(Parser *parser, const Command *command) {
    (void)command;
    const char *const start = parser->token_start;
    if (!parser_take_if(parser, "{"))
        return parser_fail(parser, start, "an argument is missing after this");
    Math *const grid = parse_grid(parser, "c", false, parser_script_style(parser));
    parser_expect(parser, "}", start);
    return grid;
}

typedef struct {
    const char *names; /* the first is the one that may stand inside a formula in LaTeX */
    const char *columns, *opening, *closing;
    bool repeats, is_displayed;
} Environment;

static const Environment *environment_named(const char *name) {
    static const Environment environments[] = {
        {"cases dcases", "ll", "{", "", false, false},
        {"matrix", "c", "", "", true, false},
        {"smallmatrix", "c", "", "", true, false},
        {"pmatrix", "c", "(", ")", true, false},
        {"bmatrix", "c", "[", "]", true, false},
        {"Bmatrix", "c", "{", "}", true, false},
        {"vmatrix", "c", "|", "|", true, false},
        {"Vmatrix", "c", "‖", "‖", true, false},
        {"array", NULL, "", "", false, false},
        {"aligned align align* split flalign flalign*", "rl", "", "", true, true},
        {"gathered gather gather* equation equation* multline multline* displaymath", "c", "", "",
         false, true}};
    for (size_t i = 0; i < G_N_ELEMENTS(environments); i++) {
        g_auto(GStrv) names = g_strsplit(environments[i].names, " ", -1);
        if (g_strv_contains((const char *const *)names, name)) return &environments[i];
    }
    return NULL;
}

/* Takes {name}, and gives judges the environment's first name for it. */
static const Environment *take_environment(Parser *parser) {
    const char *const start = parser->next;
    g_autofree char *name = parser_take_word(parser);
    const Environment *const environment = environment_named(name);
    if (!environment) return NULL;
    const char *const names = environment->names;
    g_autofree char *spelled = g_strdup_printf("{%.*s}", (int)strcspn(names, " "), names);
    parser_respell(parser, start, spelled);
    return environment;
}

/* In "a &= b" the relation is spaced as if something stood before it. */
static void join_aligned_cells(Math *grid) {
    grid->is_tight = true;
    for (guint i = 0; i < grid->items->len; i++) {
        for (guint k = 1; k < math_item(grid, i)->items->len; k++) {
            Math *const cell = math_item(math_item(grid, i), k);
            g_ptr_array_insert(cell->items, 0, math_new(MATH_SYMBOL, k % 2 ? "" : "\u2003"));
            math_space_out(cell, false);
        }
    }
}

/* LaTeX takes a [t] here for the side to align, but KaTeX would show it. Any other [ is kept from
 * being taken for one. */
static void skip_position(Parser *parser, const Environment *environment) {
    if (environment->columns && !environment->is_displayed) return;
    const char *const start = parser->next;
    if (start[0] == '[' && start[1] && strchr("tbc", start[1]) && start[2] == ']') {
        parser->next += strlen("[t]");
        parser_respell(parser, start, "");
    }
    const Token next = parser_peek(parser);
    if (token_is(&next, "[")) parser_respell(parser, parser->next, "{}");
}

/* An array's {l|c r}, as "lcr" and the bits of its lines. */
static char *take_columns(Parser *parser, guint32 *lines) {
    char *const columns = parser_take_word(parser);
    size_t count = 0;
    for (const char *at = columns; *at; at++) {
        if (*at == '|' && count <= MAX_LINED_COLUMNS) *lines |= 1U << count;
        else if (*at != ' ') columns[count++] = *at;
    }
    columns[count] = '\0';
    return columns;
}

/* What to write for an unknown environment. `name` is the source from its { on. */
static const char *environment_advice(const char *name) {
    if (g_str_has_prefix(name, "{eqnarray"))
        return "write \\begin{aligned}, with a &= b for a &=& b";
    if (g_str_has_prefix(name, "{alignat") || g_str_has_prefix(name, "{alignedat"))
        return "write \\begin{aligned}, without the number of columns";
    return "use cases, aligned, gathered, array, or a matrix";
}

Math *parse_environment(Parser *parser, const Command *command) {
    (void)command;
    const char *const start = parser->token_start;
    const char *const name = parser->next + strspn(parser->next, " ");
    const Environment *const environment = take_environment(parser);
    if (!environment)
        return parser_fail(parser, start, "this environment is not known; %s",
                           environment_advice(name));
    skip_position(parser, environment);
    guint32 lines = 0;
    g_autofree char *columns =
        environment->columns ? g_strdup(environment->columns) : take_columns(parser, &lines);
    if (!*columns || columns[strspn(columns, "lcr")])
        return parser_fail(parser, start,
                           "the columns of an array are l, c and r, with | for a line");
    const Style style = {LETTERS_ITALIC, parser->style.color, environment->is_displayed, false};
    Math *const grid = parse_grid(parser, columns, environment->repeats, style);
    grid->lines = lines;
    if (environment->is_displayed && environment->repeats) join_aligned_cells(grid);
    parser_expect(parser, "\\end", start);
    const char *const end = parser->token_start;
    if (take_environment(parser) != environment)
        math_free(parser_fail(parser, end, "this \\end does not match its \\begin"));
    return *environment->opening ? math_fenced(environment->opening, grid, environment->closing)
                                 : grid;
}
