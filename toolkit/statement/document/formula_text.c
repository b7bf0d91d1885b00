/* Parses text inside a formula, such as that of \text, \verb and \tag. There TeX keeps spaces, and
 * knows other commands than in mathematics. */
#include "toolkit/statement/document/formula_parser.h"

static Math *text_symbol(const char *text, MathFont font) {
    static const char *const ligatures[][2] = {{"---", "—"}, {"--", "–"}, {"``", "“"},
                                               {"''", "”"},  {"`", "‘"},  {"'", "’"}};
    g_autoptr(GString) shown = g_string_new(text);
    for (size_t i = 0; !font.is_monospace && i < G_N_ELEMENTS(ligatures); i++)
        g_string_replace(shown, ligatures[i][0], ligatures[i][1], 0);
    Math *const math = math_new(MATH_SYMBOL, shown->str);
    math->font = font;
    return math;
}

/* What \"o, \'{e} or \^{} shows, or NULL if the token is no accent. */
static const char *take_accented(Parser *parser, const Token *token) {
    static const char *const marks[][2] = {{"\\`", "\u0300"}, {"\\'", "\u0301"},  {"\\^", "\u0302"},
                                           {"\\~", "\u0303"}, {"\\\"", "\u0308"}, {"\\H", "\u030B"},
                                           {"\\v", "\u030C"}, {"\\c", "\u0327"}};
    size_t mark = 0;
    while (mark < G_N_ELEMENTS(marks) && !token_is(token, marks[mark][0])) mark++;
    if (mark == G_N_ELEMENTS(marks)) return NULL;
    const char *const start = parser->token_start;
    const Token next = parser_peek(parser);
    g_autofree char *letter =
        token_is(&next, "{") ? parser_take_word(parser) : g_strdup(parser_take(parser).text);
    if (!*letter && strchr("^~", token->text[1])) {
        parser_respell(parser, start,
                       token_is(token, "\\^") ? "\\textasciicircum{}" : "\\textasciitilde{}");
        return token_is(token, "\\^") ? "^" : "~";
    }
    if (!g_ascii_isalpha(*letter) || letter[1])
        math_free(parser_fail(parser, start, "one letter must follow this accent"));
    g_autofree char *marked = g_strconcat(letter, marks[mark][1], NULL);
    g_autofree char *composed = g_utf8_normalize(marked, -1, G_NORMALIZE_NFC);
    return g_intern_string(composed);
}

/* What one token shows inside \text. NULL if it cannot stand there. */
static const char *in_text(Parser *parser, const Token *token) {
    static const char *const commands[][2] = {{"\\textbackslash", "\\"},
                                              {"\\textasciitilde", "~"},
                                              {"\\textasciicircum", "^"},
                                              {"\\textunderscore", "_"},
                                              {"\\textless", "<"},
                                              {"\\textgreater", ">"},
                                              {"\\textbar", "|"},
                                              {"\\ldots", "…"},
                                              {"\\dots", "…"},
                                              {"\\textendash", "–"},
                                              {"\\textemdash", "—"},
                                              {"\\textdollar", "$"},
                                              {"\\textbraceleft", "{"},
                                              {"\\textbraceright", "}"},
                                              {"\\textdagger", "†"},
                                              {"\\dag", "†"},
                                              {"\\ddag", "‡"},
                                              {"\\S", "§"},
                                              {"\\P", "¶"},
                                              {"\\LaTeX", "LaTeX"},
                                              {"\\TeX", "TeX"}};
    const Symbol *const found = symbol_find(token->text);
    const bool is_command = *token->text == '\\';
    if (token_is(token, " ") || (is_command && g_ascii_isalpha(token->text[1])))
        parser->next += strspn(parser->next, " ");
    if (token_is(token, " ")) return "\u00A0";
    if (token_is(token, "~")) parser_respell(parser, parser->token_start, found->tex);
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++)
        if (token_is(token, commands[i][0])) return commands[i][1];
    if (found && found->atom == ATOM_SPACE) return found->text;
    if (is_command)
        return token->text[1] && strchr("{}#%_&$", token->text[1]) ? token->text + 1
                                                                   : take_accented(parser, token);
    if (found && !g_str_is_ascii(token->text) && !token_is(token, "‘")) {
        g_autofree char *inner = g_strconcat("\\(", found->tex, "\\)", NULL);
        parser_respell(parser, parser->token_start, inner);
    }
    return strchr("^_&#%$", *token->text) ? NULL : token->text;
}

static Math *parse_text_run(Parser *parser, MathFont font, bool is_group);

// NOLINTBEGIN(misc-no-recursion): FORMULA_MAX_DEPTH bounds it.

/* A group, or else one token. */
static Math *parse_text_argument(Parser *parser, MathFont font) {
    const char *const start = parser->token_start;
    parser->next += strspn(parser->next, " ");
    const bool is_group = parser_take_if(parser, "{");
    parser->token_start = start;
    return parse_text_run(parser, font, is_group);
}

static MathFont font_with(MathFont font, Letters letters) {
    font.is_italic = letters == LETTERS_SLANTED || (font.is_italic && letters != LETTERS_UPRIGHT);
    font.is_bold |= letters == LETTERS_BOLD;
    font.is_monospace |= letters == LETTERS_MONOSPACE;
    return font;
}

/* Judges get it between \( and \), since a $ would end the whole formula on their sites. */
static Math *parse_formula_in_text(Parser *parser, const Token *opener, const char *color) {
    const char *const start = parser->token_start;
    parser_respell(parser, start, "\\(");
    const Style outer = parser->style;
    parser->style = (Style){LETTERS_ITALIC, color, false, outer.is_script};
    Math *const row = parse_row(parser, NULL);
    parser->style = outer;
    parser_expect(parser, token_is(opener, "$") ? "$" : "\\)", start);
    parser_respell(parser, parser->token_start, "\\)");
    return row;
}

/* BAPCtools's class forbids \bf and its like, so judges get \textbf around the rest of the group.
 */
static Math *parse_text_switch(Parser *parser, Letters letters, MathFont font) {
    static const char *const openings[] = {[LETTERS_UPRIGHT] = "\\textrm{",
                                           [LETTERS_BOLD] = "\\textbf{",
                                           [LETTERS_MONOSPACE] = "\\texttt{",
                                           [LETTERS_SLANTED] = "\\textit{"};
    parser->next += strspn(parser->next, " ");
    parser_respell(parser, parser->token_start, openings[letters]);
    Math *const rest = parse_text_run(parser, font_with(font, letters), true);
    if (!parser->error) parser->next--; /* the } is the enclosing group's */
    parser_respell(parser, parser->next, "}");
    return rest;
}

/* A token of a text that is more than characters, or else NULL. \color changes `font`. */
static Math *parse_text_markup(Parser *parser, const Token *token, MathFont *font) {
    const Command *const command = formula_command_named(token->text);
    MathFont inner = *font;
    if (token_is(token, "$") || token_is(token, "\\("))
        return parse_formula_in_text(parser, token, font->color);
    if (token_is(token, "{")) {
        parser->next = parser->token_start;
    } else if (command && command->parse == parse_text) {
        if (command->text) parser_respell(parser, parser->token_start, command->text);
        inner = font_with(inner, (Letters)command->value);
    } else if (token_is(token, "\\textcolor")) {
        inner.color = parser_take_color(parser);
    } else if (token_is(token, "\\color")) {
        font->color = parser_take_color(parser);
        return math_new(MATH_ROW, NULL);
    } else if (command && command->parse == parse_font_switch && command->value < LETTERS_DOUBLE) {
        return parse_text_switch(parser, (Letters)command->value, inner);
    } else if (token_is(token, "\\underline")) {
        Math *const accent = math_new(MATH_ACCENT, ACCENT_LINE);
        accent->is_wide = accent->is_under = true;
        accent->base = parse_text_argument(parser, inner);
        return accent;
    } else {
        return parser_fail_if_striking(parser, token);
    }
    return parse_text_argument(parser, inner);
}

bool is_hebrew_or_arabic(gunichar character) {
    const GUnicodeScript script = g_unichar_get_script(character);
    return script == G_UNICODE_SCRIPT_HEBREW || script == G_UNICODE_SCRIPT_ARABIC;
}

static bool has_right_to_left_words(const Math *row) {
    for (guint i = 0; i < row->items->len; i++)
        for (const char *at = math_item(row, i)->text; at && *at; at = g_utf8_next_char(at))
            if (is_hebrew_or_arabic(g_utf8_get_char(at))) return true;
    return false;
}

/* The rest of a group with its }, or else one token. */
static Math *parse_text_run(Parser *parser, MathFont font, bool is_group) {
    const char *const start = parser->token_start;
    if (parser->depth == FORMULA_MAX_DEPTH)
        return parser_fail(parser, start, "it nests more than %d deep", FORMULA_MAX_DEPTH);
    parser->depth++;
    Math *const row = math_new(MATH_ROW, NULL);
    g_autoptr(GString) text = g_string_new(NULL);
    do {
        const Token token = parser_take_with_spaces(parser);
        if (is_group && token_is(&token, "}")) break;
        if (!*token.text || token_is(&token, "}"))
            math_free(parser_fail(parser, start, "the text of this command is never closed by }"));
        const MathFont before = font;
        Math *const markup = parse_text_markup(parser, &token, &font);
        const char *const shown = markup ? "" : in_text(parser, &token);
        if (shown) g_string_append(text, shown);
        else
            math_free(parser_fail(
                parser, parser->token_start, "%s cannot stand in text; %s", token.text,
                *token.text == '\\' ? "move it out of the braces" : "put \\ before it"));
        if (!markup) continue;
        g_ptr_array_add(row->items, text_symbol(text->str, before));
        g_ptr_array_add(row->items, markup);
        g_string_truncate(text, 0);
    } while (is_group && !parser->error);
    g_ptr_array_add(row->items, text_symbol(text->str, font));
    if (row->items->len > 1 && has_right_to_left_words(row))
        math_free(
            parser_fail(parser, start,
                        "the parts of this text would be set from left to right; keep only the "
                        "words between its braces"));
    parser->depth--;
    return row;
}

/* `value`: the Letters. `text`: KaTeX's name for the command, if it has another. */
Math *parse_text(Parser *parser, const Command *command) {
    if (command->text) parser_respell(parser, parser->token_start, command->text);
    const MathFont font = {.color = parser->style.color};
    return parse_text_argument(parser, font_with(font, (Letters)command->value));
}

/* Judges get \texttt, since \verb cannot stand in an argument. */
Math *parse_verbatim(Parser *parser, const Command *command) {
    (void)command;
    const char *const start = parser->token_start, *const code = parser->next + 1;
    const char *const end = g_ascii_ispunct(*parser->next) ? strchr(code, *parser->next) : NULL;
    if (!end)
        return parser_fail(parser, start, "its text must stand between two like signs, as in |a|");
    g_autoptr(GString) spelled = g_string_new("\\texttt{");
    for (const char *at = code; at < end; at++) {
        if (strchr("\\^~", *at))
            g_string_append(spelled, *at == '^'   ? "\\textasciicircum{}"
                                     : *at == '~' ? "\\textasciitilde{}"
                                                  : "\\textbackslash{}");
        else g_string_append_printf(spelled, "%s%c", strchr("{}#%_&$ ", *at) ? "\\" : "", *at);
    }
    parser->next = end + 1;
    parser_respell(parser, start, g_string_append_c(spelled, '}')->str);
    g_autofree char *shown = g_strndup(code, (gsize)(end - code));
    return text_symbol(shown, (MathFont){.is_monospace = true, .color = parser->style.color});
}

/* An equation's number follows it, since LaTeX takes \tag only at the top of a displayed one. */
Math *parse_tag(Parser *parser, const Command *command) {
    (void)command;
    const char *const start = parser->token_start;
    const bool is_bare = parser_take_if(parser, "*");
    parser_respell(parser, start, is_bare ? "\\qquad\\text{" : "\\qquad\\text{(");
    const MathFont font = {.color = parser->style.color};
    Math *const row = parse_text_argument(parser, font);
    parser_respell(parser, parser->next, is_bare ? "}" : ")}");
    g_ptr_array_insert(row->items, 0,
                       text_symbol(is_bare ? "\u2003\u2003" : "\u2003\u2003(", font));
    if (!is_bare) g_ptr_array_add(row->items, text_symbol(")", font));
    return row;
}

// NOLINTEND(misc-no-recursion)
