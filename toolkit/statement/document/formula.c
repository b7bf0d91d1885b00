/* The grammar of a formula: rows of atoms, with their groups, arguments and scripts. It is a
 * recursive descent over TeX's tokens, and formula_parser.h says where its other parts are. */
#include "toolkit/statement/document/formula_parser.h"

// NOLINTBEGIN(misc-no-recursion): FORMULA_MAX_DEPTH bounds it.

bool token_ends_row(const Token *token) {
    static const char *const ends[] = {"",  "}",   "&",         "\\\\", "\\right", "\\end",
                                       "$", "\\)", "\\newline", "\\cr", NULL};
    return g_strv_contains(ends, token->text);
}

/* The token that a row stopped at has nothing to end. */
static void fail_at_stray(Parser *parser) {
    const Token token = parser_take(parser);
    const char *const cause = token_is(&token, "}")         ? "has no {"
                              : token_is(&token, "\\right") ? "has no \\left"
                              : token_is(&token, "\\end")   ? "has no \\begin"
                              : token_is(&token, "\\)")     ? "has no \\("
                              : token_is(&token, "$")       ? "cannot stand here; put \\ before it"
                              : token_is(&token, "&")
                                  ? "stands outside a matrix; write \\& for the sign"
                                  : "cannot break a line inside a group";
    math_free(parser_fail(parser, parser->token_start, "this %s %s", token.text, cause));
}

void parser_expect(Parser *parser, const char *closer, const char *opened_at) {
    if (parser_take_if(parser, closer)) return;
    if (*parser_peek(parser).text) fail_at_stray(parser);
    else math_free(parser_fail(parser, opened_at, "this is never closed by %s", closer));
}

Math *parse_argument(Parser *parser, Style style) {
    const Token token = parser_peek(parser);
    if (token_ends_row(&token) || token_is(&token, "^") || token_is(&token, "_"))
        return parser_fail(parser, parser->token_start, "an argument is missing after this");
    const Style outer = parser->style;
    parser->style = style;
    /* LaTeX takes x^\sqrt2 and x^\le1 otherwise than KaTeX does, but both take them in braces. */
    const Symbol *const found = symbol_find(token.text);
    const bool needs_braces = found ? found->atom == ATOM_OPERATOR ||
                                          !token_is(&token, found->tex) || found->atom == ATOM_INNER
                                    : token.text[1] != '\0';
    if (needs_braces) parser_respell(parser, parser->next, "{");
    Math *const argument = parse_atom(parser);
    if (needs_braces) parser_respell(parser, parser->next, "}");
    parser->style = outer;
    return argument;
}

Style parser_script_style(const Parser *parser) {
    return (Style){parser->style.letters, parser->style.color, false, true};
}

/* A prime joins the base, since the character is drawn raised already. */
static Math *with_prime(const Parser *parser, Math *base) {
    Math *row = base;
    if (base->kind != MATH_ROW) {
        row = math_new(MATH_ROW, NULL);
        row->atom = base->atom;
        g_ptr_array_add(row->items, base);
    }
    g_ptr_array_add(row->items, math_upright(parser, "′", ATOM_ORDINARY));
    return row;
}

/* Takes an argument that holds only \prime, once or more, and counts them. */
static bool take_raised_primes(Parser *parser, int *count) {
    Parser ahead = *parser;
    const bool is_braced = parser_take_if(&ahead, "{");
    int found = 0;
    while ((is_braced || !found) && parser_take_if(&ahead, "\\prime")) found++;
    if (!found || (is_braced && !parser_take_if(&ahead, "}"))) return false;
    *parser = ahead;
    *count = found;
    return true;
}

static Math *parse_scripts(Parser *parser, Math *base) {
    Math *above = NULL, *below = NULL;
    bool has_prime = false, prime_is_last = false; /* only after a ' may more be raised */
    for (;;) {
        const Token token = parser_peek(parser);
        const bool is_prime = token_is(&token, "'"), is_above = token_is(&token, "^");
        if (token_is(&token, "\\limits") || token_is(&token, "\\nolimits")) {
            parser_take(parser);
            base->has_limits = token_is(&token, "\\limits");
            if (base->atom != ATOM_OPERATOR)
                math_free(parser_fail(parser, parser->token_start, "this must follow an operator"));
            continue;
        }
        if (!is_prime && !is_above && !token_is(&token, "_")) break;
        parser_take(parser);
        int primes = 1;
        if (is_prime || is_above ? above || (has_prime && !prime_is_last) : below != NULL)
            math_free(parser_fail(parser, parser->token_start,
                                  "this is a second %s; group with { }",
                                  token_is(&token, "_") ? "subscript" : "superscript"));
        else if (is_prime || (is_above && take_raised_primes(parser, &primes)))
            while (primes--) base = with_prime(parser, base);
        else *(is_above ? &above : &below) = parse_argument(parser, parser_script_style(parser));
        has_prime |= is_prime || (is_above && !above);
        prime_is_last = is_prime;
    }
    if (!above && !below) return base;
    Math *const scripts = math_new(MATH_SCRIPTS, NULL);
    *scripts = (Math){MATH_SCRIPTS, base->atom, .base = base, .above = above, .below = below};
    return scripts;
}

/* ---- Atoms and rows */

static Math *parse_group(Parser *parser) {
    const char *const start = parser->token_start;
    const Style outer = parser->style;
    Math *const group = parse_row(parser, NULL);
    parser->style = outer;
    parser_expect(parser, "}", start);
    return group;
}

/* A letter of another script, or its punctuation, which LaTeX shows only as text. */
static Math *foreign_character(Parser *parser, const Token *token) {
    /* Letter by letter, a word of Hebrew or Arabic would read backwards. */
    while (is_hebrew_or_arabic(g_utf8_get_char(token->text)) &&
           (is_hebrew_or_arabic(g_utf8_get_char(parser->next)) ||
            g_unichar_ismark(g_utf8_get_char(parser->next))))
        parser->next = g_utf8_next_char(parser->next);
    g_autofree char *word =
        g_strndup(parser->token_start, (gsize)(parser->next - parser->token_start));
    g_autofree char *text = g_strconcat("\\text{", word, "}", NULL);
    parser_respell(parser, parser->token_start, text);
    return math_upright(parser, word, ATOM_ORDINARY);
}

Math *parser_fail_if_striking(Parser *parser, const Token *token) {
    static const char *const commands[] = {"\\cancel", "\\bcancel", "\\xcancel", "\\cancelto",
                                           "\\sout",   "\\st",      NULL};
    if (!g_strv_contains(commands, token->text)) return NULL;
    return parser_fail(parser, parser->token_start,
                       "%s cannot be shown on every judge; make that part a formula of its own and "
                       "strike it out as ~~$x$~~, or write \\not before a relation",
                       token->text);
}

static Math *parse_token(Parser *parser, const Token *token) {
    const Command *const command = formula_command_named(token->text);
    const Symbol *const found = symbol_find(token->text);
    if (token_is(token, "{")) return parse_group(parser);
    if (command) return command->parse(parser, command);
    if (found) return parse_symbol(parser, token, found);
    if (g_ascii_isalnum(*token->text)) return parse_letter_or_digit(parser, *token->text);
    Math *const refused = parser_fail_if_striking(parser, token);
    if (refused) return refused;
    if (*token->text == '\\')
        return parser_fail(parser, parser->token_start, "the command %s is not known", token->text);
    if (!g_str_is_ascii(token->text)) return foreign_character(parser, token);
    return parser_fail(parser, parser->token_start, "%s cannot stand here%s", token->text,
                       token_is(token, "'") ? "; write \\prime" : "; put \\ before it");
}

Math *parse_atom(Parser *parser) {
    const Token token = parser_take(parser);
    if (parser->depth == FORMULA_MAX_DEPTH)
        return parser_fail(parser, parser->token_start, "it nests more than %d deep",
                           FORMULA_MAX_DEPTH);
    parser->depth++;
    Math *const atom = parse_token(parser, &token);
    parser->depth--;
    return atom;
}

Math *parse_row(Parser *parser, const char *closer) {
    Math *row = math_new(MATH_ROW, NULL);
    Math *numerator = NULL; /* what stood before \over or \choose */
    bool is_binomial = false, has_no_bar = false;
    for (;;) {
        const Token token = parser_peek(parser);
        if (token_ends_row(&token) || (closer && token_is(&token, closer))) break;
        if (!numerator && (parser_take_if(parser, "\\over") || parser_take_if(parser, "\\choose") ||
                           parser_take_if(parser, "\\atop"))) {
            math_space_out(row, parser->style.is_script);
            numerator = row;
            row = math_new(MATH_ROW, NULL);
            is_binomial = token_is(&token, "\\choose");
            has_no_bar = token_is(&token, "\\atop");
            continue;
        }
        const bool has_base =
            !token_is(&token, "^") && !token_is(&token, "_") && !token_is(&token, "'");
        Math *const base = has_base ? parse_atom(parser) : math_new(MATH_ROW, NULL);
        g_ptr_array_add(row->items, parse_scripts(parser, base));
    }
    math_space_out(row, parser->style.is_script);
    if (!numerator) return row;
    Math *const whole = math_new(MATH_ROW, NULL);
    g_ptr_array_add(whole->items,
                    math_fraction(numerator, row, parser->style.is_displayed, is_binomial));
    math_item(whole, 0)->has_no_bar = has_no_bar;
    return whole;
}

// NOLINTEND(misc-no-recursion)

/* Sites take \\ anywhere in a formula, but LaTeX only in an environment. */
static Math *parse_lines(Parser *parser) {
    Math *const grid = parse_grid(parser, "c", false, parser->style);
    if (*parser_peek(parser).text) fail_at_stray(parser);
    parser_respell(parser, parser->next, "");
    Math *root;
    if (grid->items->len == 1 && !g_str_has_suffix(parser->tex->str, "\\\\")) {
        root = g_ptr_array_steal_index(math_item(grid, 0)->items, 0);
        math_free(grid);
    } else {
        root = math_new(MATH_ROW, NULL);
        g_ptr_array_add(root->items, grid);
        g_string_append(g_string_prepend(parser->tex, "\\begin{gathered}"), "\\end{gathered}");
    }
    return root;
}

Formula *formula_parse(const char *tex, bool is_displayed, size_t *fault, GError **error) {
    g_autofree char *line = g_strdelimit(g_strdup(tex), "\n\t", ' ');
    g_autoptr(GString) respelled = g_string_new(NULL);
    const char *const start = line + strspn(line, " ");
    Parser parser = {start, start, start, respelled, .style.is_displayed = is_displayed};
    if (strlen(line) > FORMULA_MAX_BYTES)
        math_free(parser_fail(&parser, start, "it is longer than %d bytes", FORMULA_MAX_BYTES));
    if (!*start) math_free(parser_fail(&parser, start, "it is empty"));
    Math *const root = parse_lines(&parser);
    if (parser.error) {
        *fault = (size_t)(parser.fault - line);
        g_propagate_error(error, parser.error);
        math_free(root);
        return NULL;
    }
    /* Markdown ends no formula at a $ that follows a space. */
    if (g_str_has_suffix(respelled->str, " ")) {
        if (g_str_has_suffix(respelled->str, "\\ ")) g_string_append(respelled, "{}");
        else g_strchomp(respelled->str);
    }
    Formula *const formula = g_new(Formula, 1);
    *formula = (Formula){g_strdup(respelled->str), root};
    return formula;
}

void formula_free(Formula *formula) {
    if (!formula) return;
    g_free(formula->tex);
    math_free(formula->root);
    g_free(formula);
}

bool formula_knows(const char *command) {
    return formula_command_named(command) || symbol_find(command);
}
