/* A recursive descent over TeX's tokens. After the first fault the parser reads no further token,
 * so every function returns a tree, however incomplete, and only formula_parse looks for failure.
 */
#include "package/statement/document/formula.h"

/* TeX's \thinmuskip, \medmuskip and \thickmuskip. */
enum { THIN = 3, MEDIUM = 4, THICK = 5 };

#define LENGTH_PATTERN "-?\\d*\\.?\\d+ ?(?:em|ex|pt|mm|cm|in)"

/* Longer than any command that is known. */
enum { TOKEN_SIZE = 32 };

typedef enum {
    LETTERS_ITALIC,
    LETTERS_UPRIGHT,
    LETTERS_BOLD,
    LETTERS_BOLD_ITALIC,
    LETTERS_MONOSPACE,
    LETTERS_SLANTED, /* digits too */
    LETTERS_DOUBLE,
    LETTERS_SCRIPT,
    LETTERS_FRAKTUR
} Letters;

/* What a group inherits, and gives back unchanged at its end. */
typedef struct {
    Letters letters;
    const char *color;
    bool is_displayed, is_script;
} Style;

typedef struct {
    const char *next;
    const char *token_start; /* of the token that was taken last */
    const char *copied;      /* `tex` holds the source up to here */
    GString *tex;
    Style style;
    int depth;
    const char *fault;
    GError *error;
} Parser;

typedef struct {
    char text[TOKEN_SIZE];
} Token;

// NOLINTBEGIN(misc-no-recursion): FORMULA_MAX_DEPTH bounds it.

static void math_free(gpointer pointer) {
    Math *const math = pointer;
    if (!math) return;
    math_free(math->base);
    math_free(math->above);
    math_free(math->below);
    if (math->items) g_ptr_array_unref(math->items);
    g_free(math->text);
    g_free(math);
}

static Math *math_new(MathKind kind, const char *text) {
    Math *const math = g_new0(Math, 1);
    math->kind = kind;
    math->text = g_strdup(text);
    if (kind == MATH_ROW || kind == MATH_GRID)
        math->items = g_ptr_array_new_with_free_func(math_free);
    return math;
}

static Math *fenced(const char *opening, Math *base, const char *closing) {
    Math *const math = math_new(MATH_FENCED, opening);
    math->base = base;
    math->closing = closing;
    math->atom = ATOM_INNER;
    return math;
}

/* ---- Tokens */

G_GNUC_PRINTF(3, 4) static Math *fail(Parser *parser, const char *at, const char *format, ...) {
    if (!parser->error) {
        va_list values;
        va_start(values, format);
        parser->error = g_error_new_valist(PUSHKIT_ERROR, STATUS_UNABLE, format, values);
        va_end(values);
        parser->fault = at;
    }
    return math_new(MATH_ROW, NULL);
}

static bool is(const Token *token, const char *text) { return g_str_equal(token->text, text); }

/* The token is "" at the end. */
static Token take_with_spaces(Parser *parser) {
    Token token = {""};
    const char *const start = parser->token_start = parser->next;
    if (parser->error || !*start) return token;
    const char *end = g_utf8_next_char(start);
    if (*start == '\\' && g_ascii_isalpha(*end))
        while (g_ascii_isalpha(*end)) end++;
    else if (*start == '\\' && *end) end = g_utf8_next_char(end);
    g_strlcpy(token.text, start, MIN(sizeof token.text, (size_t)(end - start) + 1));
    parser->next = end;
    return token;
}

static Token take(Parser *parser) {
    parser->next += strspn(parser->next, " ");
    return take_with_spaces(parser);
}

static Token peek(const Parser *parser) {
    Parser copy = *parser;
    return take(&copy);
}

static bool take_if(Parser *parser, const char *text) {
    const Token token = peek(parser);
    if (is(&token, text)) take(parser);
    return is(&token, text);
}

/* Judges get `text` in place of the source from `start` to the parser's position. */
static void respell(Parser *parser, const char *start, const char *text) {
    if (parser->error) return;
    g_assert(start >= parser->copied);
    g_string_append_len(parser->tex, parser->copied, start - parser->copied);
    g_string_append(parser->tex, text);
    if (*text == '\\' && g_ascii_isalpha(text[strlen(text) - 1]) && *parser->next != ' ')
        g_string_append_c(parser->tex, ' ');
    parser->copied = parser->next;
}

/* The characters between { and }, for an argument that is no formula. */
static char *take_word(Parser *parser) {
    const char *const end = take_if(parser, "{") ? strchr(parser->next, '}') : NULL;
    if (!end) {
        math_free(fail(parser, parser->next, "a word between { and } is missing here"));
        return g_strdup("");
    }
    char *const word = g_strndup(parser->next, (gsize)(end - parser->next));
    parser->next = end + 1;
    return word;
}

/* ---- Symbols */

static Math *upright(const Parser *parser, const char *text, AtomClass atom) {
    Math *const math = math_new(MATH_SYMBOL, text);
    math->atom = atom;
    math->font.color = parser->style.color;
    return math;
}

/* Unicode has these alphabets in order, but for the letters that it had given a place before. */
static gunichar capital_in(Letters letters, char capital) {
    static const struct {
        gunichar first;
        const char *early, *early_signs;
    } alphabets[] = {[LETTERS_DOUBLE] = {U'𝔸', "CHNPQRZ", "ℂℍℕℙℚℝℤ"},
                     [LETTERS_SCRIPT] = {U'𝒜', "BEFHILMR", "ℬℰℱℋℐℒℳℛ"},
                     [LETTERS_FRAKTUR] = {U'𝔄', "CHIRZ", "ℭℌℑℜℨ"}};
    const char *const early = alphabets[letters].early, *const found = strchr(early, capital);
    if (!found) return alphabets[letters].first + (gunichar)(capital - 'A');
    return g_utf8_get_char(g_utf8_offset_to_pointer(alphabets[letters].early_signs, found - early));
}

static Math *letter_or_digit(Parser *parser, char character) {
    const Letters letters = parser->style.letters;
    char text[TOKEN_SIZE] = {character};
    if (letters == LETTERS_FRAKTUR && !g_ascii_isupper(character)) {
        if (g_ascii_islower(character)) g_unichar_to_utf8(U'𝔞' + (gunichar)(character - 'a'), text);
    } else if (letters >= LETTERS_DOUBLE) {
        if (!g_ascii_isupper(character))
            return fail(parser, parser->token_start, "LaTeX has only capitals in this alphabet");
        g_unichar_to_utf8(capital_in(letters, character), text);
    }
    Math *const math = upright(parser, text, ATOM_ORDINARY);
    math->font.is_bold = letters == LETTERS_BOLD || letters == LETTERS_BOLD_ITALIC;
    math->font.is_monospace = letters == LETTERS_MONOSPACE;
    math->font.is_italic = letters == LETTERS_SLANTED ||
                           (g_ascii_isalpha(character) &&
                            (letters == LETTERS_ITALIC || letters == LETTERS_BOLD_ITALIC));
    return math;
}

static Math *symbol(Parser *parser, const Token *token, const Symbol *found) {
    if (!is(token, found->tex)) respell(parser, parser->token_start, found->tex);
    const char *text = found->text;
    /* amsmath raises \dots before an operator or a relation. */
    const Token following = peek(parser);
    const Symbol *const next = is(token, "\\dots") ? symbol_find(following.text) : NULL;
    if (next && (next->atom == ATOM_BINARY || next->atom == ATOM_RELATION)) text = "⋯";
    Math *const math = upright(parser, text, found->atom);
    math->font.is_italic = found->is_italic;
    math->font.is_bold = parser->style.letters == LETTERS_BOLD_ITALIC;
    math->has_limits = found->takes_limits && parser->style.is_displayed;
    math->is_large =
        found->atom == ATOM_OPERATOR && parser->style.is_displayed && !g_ascii_isalpha(*text);
    return math;
}

static int space_between(AtomClass left, AtomClass right, bool is_script) {
    if (right == ATOM_OPERATOR && (left == ATOM_ORDINARY || left == ATOM_OPERATOR ||
                                   left == ATOM_CLOSE || left == ATOM_INNER))
        return THIN;
    if (left == ATOM_OPERATOR && right == ATOM_ORDINARY) return THIN;
    if (is_script || left == ATOM_OPEN) return 0;
    if (left == ATOM_PUNCTUATION) return THIN;
    if (left == ATOM_BINARY || right == ATOM_BINARY) return MEDIUM;
    if (right == ATOM_CLOSE) return 0;
    if (left == ATOM_RELATION)
        return right == ATOM_RELATION || right == ATOM_PUNCTUATION ? 0 : THICK;
    if (right == ATOM_RELATION) return THICK;
    return left == ATOM_INNER || right == ATOM_INNER ? THIN : 0;
}

/* As in chapter 18 of The TeXbook. A binary sign that lacks an operand, as in -1, is ordinary. */
static void space_out(Math *row, bool is_script) {
    g_autoptr(GPtrArray) atoms = g_ptr_array_new();
    for (guint i = 0; i < row->items->len; i++)
        if (math_item(row, i)->atom != ATOM_SPACE) g_ptr_array_add(atoms, math_item(row, i));
    AtomClass left = ATOM_OPEN;
    for (guint i = 0; i < atoms->len; i++) {
        Math *const math = atoms->pdata[i];
        const AtomClass right =
            i + 1 < atoms->len ? ((Math *)atoms->pdata[i + 1])->atom : ATOM_CLOSE;
        const bool has_left = left == ATOM_ORDINARY || left == ATOM_CLOSE || left == ATOM_INNER;
        const bool has_right =
            right != ATOM_RELATION && right != ATOM_CLOSE && right != ATOM_PUNCTUATION;
        if (math->atom == ATOM_BINARY && !(has_left && has_right)) math->atom = ATOM_ORDINARY;
        /* \bmod keeps its spaces even in a script, or it would run into its operands. */
        const bool is_mod = g_strcmp0(math->text, "mod") == 0 ||
                            (i && g_strcmp0(((Math *)atoms->pdata[i - 1])->text, "mod") == 0);
        math->space_before = i && is_mod ? THICK : space_between(left, math->atom, is_script);
        left = math->atom;
    }
}

/* ---- Groups and arguments */

static Math *parse_row(Parser *parser, const char *closer);
static Math *parse_atom(Parser *parser);

static bool ends_row(const Token *token) {
    static const char *const ends[] = {"",  "}",   "&",         "\\\\", "\\right", "\\end",
                                       "$", "\\)", "\\newline", "\\cr", NULL};
    return g_strv_contains(ends, token->text);
}

/* The token that a row stopped at has nothing to end. */
static void fail_at_stray(Parser *parser) {
    const Token token = take(parser);
    const char *const cause = is(&token, "}")         ? "has no {"
                              : is(&token, "\\right") ? "has no \\left"
                              : is(&token, "\\end")   ? "has no \\begin"
                              : is(&token, "\\)")     ? "has no \\("
                              : is(&token, "$")       ? "cannot stand here; put \\ before it"
                              : is(&token, "&") ? "stands outside a matrix; write \\& for the sign"
                                                : "cannot break a line inside a group";
    math_free(fail(parser, parser->token_start, "this %s %s", token.text, cause));
}

static void expect(Parser *parser, const char *closer, const char *opened_at) {
    if (take_if(parser, closer)) return;
    if (*peek(parser).text) fail_at_stray(parser);
    else math_free(fail(parser, opened_at, "this is never closed by %s", closer));
}

/* A group, or else one token. */
static Math *parse_argument(Parser *parser, Style style) {
    const Token token = peek(parser);
    if (ends_row(&token) || is(&token, "^") || is(&token, "_"))
        return fail(parser, parser->token_start, "an argument is missing after this");
    const Style outer = parser->style;
    parser->style = style;
    /* LaTeX takes x^\sqrt2 and x^\le1 otherwise than KaTeX does, but both take them in braces. */
    const Symbol *const found = symbol_find(token.text);
    const bool needs_braces =
        found ? found->atom == ATOM_OPERATOR || !is(&token, found->tex) || found->atom == ATOM_INNER
              : token.text[1] != '\0';
    if (needs_braces) respell(parser, parser->next, "{");
    Math *const argument = parse_atom(parser);
    if (needs_braces) respell(parser, parser->next, "}");
    parser->style = outer;
    return argument;
}

static Style script_style(const Parser *parser) {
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
    g_ptr_array_add(row->items, upright(parser, "′", ATOM_ORDINARY));
    return row;
}

/* Takes an argument that holds only \prime, once or more, and counts them. */
static bool take_raised_primes(Parser *parser, int *count) {
    Parser ahead = *parser;
    const bool is_braced = take_if(&ahead, "{");
    int found = 0;
    while ((is_braced || !found) && take_if(&ahead, "\\prime")) found++;
    if (!found || (is_braced && !take_if(&ahead, "}"))) return false;
    *parser = ahead;
    *count = found;
    return true;
}

static Math *parse_scripts(Parser *parser, Math *base) {
    Math *above = NULL, *below = NULL;
    bool has_prime = false, prime_is_last = false; /* only after a ' may more be raised */
    for (;;) {
        const Token token = peek(parser);
        const bool is_prime = is(&token, "'"), is_above = is(&token, "^");
        if (is(&token, "\\limits") || is(&token, "\\nolimits")) {
            take(parser);
            base->has_limits = is(&token, "\\limits");
            if (base->atom != ATOM_OPERATOR)
                math_free(fail(parser, parser->token_start, "this must follow an operator"));
            continue;
        }
        if (!is_prime && !is_above && !is(&token, "_")) break;
        take(parser);
        int primes = 1;
        if (is_prime || is_above ? above || (has_prime && !prime_is_last) : below != NULL)
            math_free(fail(parser, parser->token_start, "this is a second %s; group with { }",
                           is(&token, "_") ? "subscript" : "superscript"));
        else if (is_prime || (is_above && take_raised_primes(parser, &primes)))
            while (primes--) base = with_prime(parser, base);
        else *(is_above ? &above : &below) = parse_argument(parser, script_style(parser));
        has_prime |= is_prime || (is_above && !above);
        prime_is_last = is_prime;
    }
    if (!above && !below) return base;
    Math *const scripts = math_new(MATH_SCRIPTS, NULL);
    *scripts = (Math){MATH_SCRIPTS, base->atom, .base = base, .above = above, .below = below};
    return scripts;
}

/* ---- Commands */

typedef struct Command Command;
struct Command {
    const char *name;
    Math *(*parse)(Parser *parser, const Command *command);
    const char *text; /* each function says what it takes from these two */
    int value;
};

static const Command *command_named(const char *name);

/* `value`: the Letters. `text`: LaTeX's name for the command, if it has another. */
static Math *parse_font(Parser *parser, const Command *command) {
    if (command->text) respell(parser, parser->token_start, command->text);
    Style style = parser->style;
    style.letters = (Letters)command->value;
    Math *const row = math_new(MATH_ROW, NULL);
    g_ptr_array_add(row->items, parse_argument(parser, style));
    return row;
}

/* \rm and its like, which some classes of LaTeX forbid. `text` opens the command that stands in. */
static Math *parse_font_switch(Parser *parser, const Command *command) {
    respell(parser, parser->token_start, command->text);
    parser->style.letters = (Letters)command->value;
    Math *const rest = parse_row(parser, NULL);
    respell(parser, parser->next, "}");
    return rest;
}

/* `value`: whether the rest of the group is set as a displayed formula is. */
static Math *parse_style_switch(Parser *parser, const Command *command) {
    parser->style.is_displayed = command->value;
    return upright(parser, "", ATOM_SPACE);
}

/* LaTeX allows no size inside a formula, so every format shows it at the usual one. */
static Math *parse_size(Parser *parser, const Command *command) {
    (void)command;
    respell(parser, parser->token_start, "{}");
    return upright(parser, "", ATOM_SPACE);
}

/* `text`: the space that stands for its argument. */
static Math *parse_phantom(Parser *parser, const Command *command) {
    math_free(parse_argument(parser, parser->style));
    return upright(parser, command->text, ATOM_ORDINARY);
}

/* With the values that CSS gives them, so that LaTeX shows what a browser does. */
const char *const formula_other_colors[][2] = {
    {"orange", "1,0.65,0"},  {"purple", "0.5,0,0.5"}, {"violet", "0.93,0.51,0.93"},
    {"gray", "0.5,0.5,0.5"}, {"grey", "0.5,0.5,0.5"}, {"brown", "0.65,0.16,0.16"},
    {"pink", "1,0.75,0.8"},  {"teal", "0,0.5,0.5"},   {"olive", "0.5,0.5,0"},
    {"lime", "0,1,0"},       {"gold", "1,0.84,0"},    {NULL, NULL}};

static const char *take_color(Parser *parser) {
    static const char *const colors[] = {"red",    "green", "blue",  "cyan", "magenta",
                                         "yellow", "black", "white", NULL};
    const char *const start = parser->token_start;
    g_autofree char *name = take_word(parser);
    bool is_known = g_strv_contains(colors, name);
    for (size_t i = 0; formula_other_colors[i][0]; i++)
        is_known |= g_str_equal(formula_other_colors[i][0], name);
    if (is_known) return g_intern_string(name);
    math_free(
        fail(parser, start, "name a color, such as red, green, blue, orange, purple or gray"));
    return NULL;
}

/* `value`: whether it takes the formula to color, or else colors the rest of the group. `text`: the
 * color, for KaTeX's \red and its like. */
static Math *parse_color(Parser *parser, const Command *command) {
    Style style = parser->style;
    style.color = command->text ? command->text : take_color(parser);
    if (command->text) {
        g_autofree char *spelled = g_strdup_printf("\\textcolor{%s}", command->text);
        respell(parser, parser->token_start, spelled);
    }
    if (command->value) return parse_argument(parser, style);
    parser->style = style;
    return upright(parser, "", ATOM_SPACE);
}

/* ---- Text in a formula */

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
    while (mark < G_N_ELEMENTS(marks) && !is(token, marks[mark][0])) mark++;
    if (mark == G_N_ELEMENTS(marks)) return NULL;
    const char *const start = parser->token_start;
    const Token next = peek(parser);
    g_autofree char *letter = is(&next, "{") ? take_word(parser) : g_strdup(take(parser).text);
    if (!*letter && strchr("^~", token->text[1])) {
        respell(parser, start, is(token, "\\^") ? "\\textasciicircum{}" : "\\textasciitilde{}");
        return is(token, "\\^") ? "^" : "~";
    }
    if (!g_ascii_isalpha(*letter) || letter[1])
        math_free(fail(parser, start, "one letter must follow this accent"));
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
    if (is(token, " ") || (is_command && g_ascii_isalpha(token->text[1])))
        parser->next += strspn(parser->next, " ");
    if (is(token, " ")) return "\u00A0";
    if (is(token, "~")) respell(parser, parser->token_start, found->tex);
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++)
        if (is(token, commands[i][0])) return commands[i][1];
    if (found && found->atom == ATOM_SPACE) return found->text;
    if (is_command)
        return token->text[1] && strchr("{}#%_&$", token->text[1]) ? token->text + 1
                                                                   : take_accented(parser, token);
    if (found && !g_str_is_ascii(token->text) && !is(token, "‘")) {
        g_autofree char *inner = g_strconcat("\\(", found->tex, "\\)", NULL);
        respell(parser, parser->token_start, inner);
    }
    return strchr("^_&#%$", *token->text) ? NULL : token->text;
}

static Math *parse_text(Parser *parser, const Command *command);
static Math *parse_text_run(Parser *parser, MathFont font, bool is_group);

/* A group, or else one token. */
static Math *parse_text_argument(Parser *parser, MathFont font) {
    const char *const start = parser->token_start;
    parser->next += strspn(parser->next, " ");
    const bool is_group = take_if(parser, "{");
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
    respell(parser, start, "\\(");
    const Style outer = parser->style;
    parser->style = (Style){LETTERS_ITALIC, color, false, outer.is_script};
    Math *const row = parse_row(parser, NULL);
    parser->style = outer;
    expect(parser, is(opener, "$") ? "$" : "\\)", start);
    respell(parser, parser->token_start, "\\)");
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
    respell(parser, parser->token_start, openings[letters]);
    Math *const rest = parse_text_run(parser, font_with(font, letters), true);
    if (!parser->error) parser->next--; /* the } is the enclosing group's */
    respell(parser, parser->next, "}");
    return rest;
}

/* A token of a text that is more than characters, or else NULL. \color changes `font`. */
static Math *parse_text_markup(Parser *parser, const Token *token, MathFont *font) {
    const Command *const command = command_named(token->text);
    MathFont inner = *font;
    if (is(token, "$") || is(token, "\\("))
        return parse_formula_in_text(parser, token, font->color);
    if (is(token, "{")) {
        parser->next = parser->token_start;
    } else if (command && command->parse == parse_text) {
        if (command->text) respell(parser, parser->token_start, command->text);
        inner = font_with(inner, (Letters)command->value);
    } else if (is(token, "\\textcolor")) {
        inner.color = take_color(parser);
    } else if (is(token, "\\color")) {
        font->color = take_color(parser);
        return math_new(MATH_ROW, NULL);
    } else if (command && command->parse == parse_font_switch && command->value < LETTERS_DOUBLE) {
        return parse_text_switch(parser, (Letters)command->value, inner);
    } else if (is(token, "\\underline")) {
        Math *const accent = math_new(MATH_ACCENT, ACCENT_LINE);
        accent->is_wide = accent->is_under = true;
        accent->base = parse_text_argument(parser, inner);
        return accent;
    } else {
        return NULL;
    }
    return parse_text_argument(parser, inner);
}

static bool is_hebrew_or_arabic(gunichar character) {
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
        return fail(parser, start, "it nests more than %d deep", FORMULA_MAX_DEPTH);
    parser->depth++;
    Math *const row = math_new(MATH_ROW, NULL);
    g_autoptr(GString) text = g_string_new(NULL);
    do {
        const Token token = take_with_spaces(parser);
        if (is_group && is(&token, "}")) break;
        if (!*token.text || is(&token, "}"))
            math_free(fail(parser, start, "the text of this command is never closed by }"));
        const MathFont before = font;
        Math *const markup = parse_text_markup(parser, &token, &font);
        const char *const shown = markup ? "" : in_text(parser, &token);
        if (shown) g_string_append(text, shown);
        else
            math_free(fail(parser, parser->token_start, "%s cannot stand in text; %s", token.text,
                           *token.text == '\\' ? "move it out of the braces" : "put \\ before it"));
        if (!markup) continue;
        g_ptr_array_add(row->items, text_symbol(text->str, before));
        g_ptr_array_add(row->items, markup);
        g_string_truncate(text, 0);
    } while (is_group && !parser->error);
    g_ptr_array_add(row->items, text_symbol(text->str, font));
    if (row->items->len > 1 && has_right_to_left_words(row))
        math_free(fail(parser, start,
                       "the parts of this text would be set from left to right; keep only the "
                       "words between its braces"));
    parser->depth--;
    return row;
}

/* `value`: the Letters. `text`: KaTeX's name for the command, if it has another. */
static Math *parse_text(Parser *parser, const Command *command) {
    if (command->text) respell(parser, parser->token_start, command->text);
    const MathFont font = {.color = parser->style.color};
    return parse_text_argument(parser, font_with(font, (Letters)command->value));
}

/* Judges get \texttt, since \verb cannot stand in an argument. */
static Math *parse_verbatim(Parser *parser, const Command *command) {
    (void)command;
    const char *const start = parser->token_start, *const code = parser->next + 1;
    const char *const end = g_ascii_ispunct(*parser->next) ? strchr(code, *parser->next) : NULL;
    if (!end) return fail(parser, start, "its text must stand between two like signs, as in |a|");
    g_autoptr(GString) spelled = g_string_new("\\texttt{");
    for (const char *at = code; at < end; at++) {
        if (strchr("\\^~", *at))
            g_string_append(spelled, *at == '^'   ? "\\textasciicircum{}"
                                     : *at == '~' ? "\\textasciitilde{}"
                                                  : "\\textbackslash{}");
        else g_string_append_printf(spelled, "%s%c", strchr("{}#%_&$ ", *at) ? "\\" : "", *at);
    }
    parser->next = end + 1;
    respell(parser, start, g_string_append_c(spelled, '}')->str);
    g_autofree char *shown = g_strndup(code, (gsize)(end - code));
    return text_symbol(shown, (MathFont){.is_monospace = true, .color = parser->style.color});
}

/* An equation's number follows it, since LaTeX takes \tag only at the top of a displayed one. */
static Math *parse_tag(Parser *parser, const Command *command) {
    (void)command;
    const char *const start = parser->token_start;
    const bool is_bare = take_if(parser, "*");
    respell(parser, start, is_bare ? "\\qquad\\text{" : "\\qquad\\text{(");
    const MathFont font = {.color = parser->style.color};
    Math *const row = parse_text_argument(parser, font);
    respell(parser, parser->next, is_bare ? "}" : ")}");
    g_ptr_array_insert(row->items, 0,
                       text_symbol(is_bare ? "\u2003\u2003" : "\u2003\u2003(", font));
    if (!is_bare) g_ptr_array_add(row->items, text_symbol(")", font));
    return row;
}

/* Nothing can refer to a label, so it is left out. */
static Math *parse_label(Parser *parser, const Command *command) {
    (void)command;
    const char *const start = parser->token_start;
    g_free(take_word(parser));
    respell(parser, start, "{}");
    return upright(parser, "", ATOM_SPACE);
}

/* ---- Further commands */

/* `text`: what it stands for, in TeX that LaTeX and KaTeX share. */
static Math *parse_shorthand(Parser *parser, const Command *command) {
    respell(parser, parser->token_start, command->text);
    g_autoptr(GString) unused = g_string_new(NULL);
    Parser inner = {command->text, command->text, command->text, unused, .style = parser->style};
    Math *const math = parse_atom(&inner);
    g_assert(!inner.error && !*inner.next);
    return math;
}

/* `value`: the AtomClass that it gives to its argument. */
static Math *parse_class(Parser *parser, const Command *command) {
    const bool is_name = g_str_equal(command->name, "\\operatorname");
    const bool takes_limits = is_name ? take_if(parser, "*") : command->value == ATOM_OPERATOR;
    Style style = parser->style;
    if (is_name) style.letters = LETTERS_UPRIGHT;
    Math *const math = parse_argument(parser, style);
    math->atom = (AtomClass)command->value;
    math->has_limits = takes_limits && style.is_displayed;
    return math;
}

typedef enum { SIZE_AS_AROUND, SIZE_LARGE, SIZE_SMALL } FractionSize;

static Math *fraction(Math *above, Math *below, bool is_large, bool is_binomial) {
    Math *const math = math_new(MATH_FRACTION, NULL);
    *math = (Math){MATH_FRACTION, .above = above, .below = below, .is_large = is_large,
                   .has_no_bar = is_binomial};
    if (!is_binomial) return math;
    Math *const binomial = fenced("(", math, ")");
    binomial->atom = ATOM_ORDINARY;
    return binomial;
}

/* `value`: the FractionSize. `text` is set for a binomial coefficient. */
static Math *parse_fraction(Parser *parser, const Command *command) {
    const bool is_large = command->value == SIZE_AS_AROUND ? parser->style.is_displayed
                                                           : command->value == SIZE_LARGE;
    Style style = script_style(parser);
    style.is_script = !is_large;
    Math *const above = parse_argument(parser, style);
    return fraction(above, parse_argument(parser, style), is_large, command->text);
}

/* What stands between [ and ], if that comes next. */
static Math *parse_option(Parser *parser) {
    if (!take_if(parser, "[")) return NULL;
    const char *const start = parser->token_start;
    const Style outer = parser->style;
    parser->style = script_style(parser);
    Math *const option = parse_row(parser, "]");
    parser->style = outer;
    expect(parser, "]", start);
    return option;
}

static Math *parse_root(Parser *parser, const Command *command) {
    (void)command;
    Math *const root = math_new(MATH_ROOT, NULL);
    root->above = parse_option(parser);
    root->base = parse_argument(parser, parser->style);
    return root;
}

enum { ACCENT_WIDE = 1, ACCENT_UNDER = 2, ACCENT_LABELLED = 4 };

/* `text`: the accent. `value`: its flags. */
static Math *parse_accent(Parser *parser, const Command *command) {
    Math *const accent = math_new(MATH_ACCENT, command->text);
    accent->base = parse_argument(parser, parser->style);
    accent->is_wide = command->value & ACCENT_WIDE;
    accent->is_under = command->value & ACCENT_UNDER;
    accent->has_limits = command->value & ACCENT_LABELLED;
    return accent;
}

/* \overset and its like. `value`: whether the label goes below. `text`: an arrow as the base. */
static Math *parse_stack(Parser *parser, const Command *command) {
    Math *const stack = math_new(MATH_SCRIPTS, NULL);
    if (command->text) stack->below = parse_option(parser);
    *(command->value ? &stack->below : &stack->above) =
        parse_argument(parser, script_style(parser));
    Math *const base = command->text ? upright(parser, command->text, ATOM_RELATION)
                                     : parse_argument(parser, parser->style);
    const Math *const sign = base->kind == MATH_ROW && base->items->len ? math_item(base, 0) : base;
    stack->atom = sign->atom == ATOM_RELATION ? ATOM_RELATION : ATOM_ORDINARY;
    stack->base = base;
    base->has_limits = true;
    return stack;
}

static const char *take_delimiter(Parser *parser) {
    static const char *const delimiters[] = {"(", ")", "[", "]", "{", "}",  "⌊", "⌋", "⌈", "⌉",
                                             "⟨", "⟩", "|", "‖", "/", "\\", "↑", "↓", NULL};
    const char *const command = parser->token_start;
    const Token token = take(parser);
    const Symbol *const found = symbol_find(token.text);
    if (found && !is(&token, found->tex)) respell(parser, parser->token_start, found->tex);
    const char *const text = found ? found->text : "?";
    if (strchr(".<>", *text)) return *text == '.' ? "" : *text == '<' ? "⟨" : "⟩";
    if (!g_strv_contains(delimiters, text))
        math_free(
            fail(parser, command, "a bracket must follow this, such as ( or \\{, or . for none"));
    return text;
}

static Math *parse_left(Parser *parser, const Command *command) {
    (void)command;
    const char *const start = parser->token_start;
    const char *const opening = take_delimiter(parser);
    const Style outer = parser->style;
    Math *const base = parse_row(parser, NULL);
    parser->style = outer;
    expect(parser, "\\right", start);
    return fenced(opening, base, take_delimiter(parser));
}

/* \big and its like, which are shown at the usual size. `value`: the AtomClass. */
static Math *parse_big(Parser *parser, const Command *command) {
    return upright(parser, take_delimiter(parser), (AtomClass)command->value);
}

static Math *parse_not(Parser *parser, const Command *command) {
    (void)command;
    const char *const start = parser->token_start;
    const Token token = take(parser);
    const Symbol *const found = symbol_find(token.text);
    if (!found || (found->atom != ATOM_RELATION && !is(&token, "|")))
        return fail(parser, start, "a relation must follow \\not");
    if (!is(&token, found->tex)) respell(parser, parser->token_start, found->tex);
    g_autofree char *struck = g_strconcat(is(&token, "|") ? "∣" : found->text, "\u0338", NULL);
    g_autofree char *composed = g_utf8_normalize(struck, -1, G_NORMALIZE_NFC);
    return upright(parser, composed, ATOM_RELATION);
}

/* `value`: whether it has parentheses. */
static Math *parse_modulus(Parser *parser, const Command *command) {
    Math *const row = math_new(MATH_ROW, NULL);
    g_ptr_array_add(
        row->items,
        upright(parser, command->value ? "\u2002(mod\u00A0" : "\u2002mod\u00A0", ATOM_ORDINARY));
    g_ptr_array_add(row->items, parse_argument(parser, parser->style));
    if (command->value) g_ptr_array_add(row->items, upright(parser, ")", ATOM_CLOSE));
    return row;
}

/* A space of any length is shown as one of half an em. Judges get \hspace for \kern. */
static Math *parse_space(Parser *parser, const Command *command) {
    (void)command;
    const char *const start = parser->token_start;
    g_autoptr(GRegex) pattern =
        g_regex_new("^\\*? *(?|\\{ *(" LENGTH_PATTERN ") *\\}|(" LENGTH_PATTERN "))", 0, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_regex_match(pattern, parser->next, 0, &match))
        return fail(parser, start, "this takes a length, such as 1em");
    g_autofree char *whole = g_match_info_fetch(match, 0), *length = g_match_info_fetch(match, 1);
    g_autofree char *spelled = g_strdup_printf("\\hspace{%s}", length);
    parser->next += strlen(whole);
    respell(parser, start, spelled);
    return upright(parser, *length == '-' ? "" : "\u2002", ATOM_SPACE);
}

/* The one macro that may be set is the height of an array's rows, which only judges' TeX heeds. */
static Math *parse_definition(Parser *parser, const Command *command) {
    (void)command;
    const char *const start = parser->token_start;
    const bool is_braced = take_if(parser, "{");
    const bool is_stretch =
        take_if(parser, "\\arraystretch") && (!is_braced || take_if(parser, "}"));
    g_autofree char *factor = is_stretch ? take_word(parser) : g_strdup("");
    if (!g_regex_match_simple("^\\d*\\.?\\d+$", factor, 0, 0))
        return fail(parser, start, "macros cannot be defined; write out what this one stands for");
    g_autofree char *spelled = g_strdup_printf("\\def\\arraystretch{%s}", factor);
    respell(parser, start, spelled);
    return upright(parser, "", ATOM_SPACE);
}

static bool take_row_end(Parser *parser) {
    if (!take_if(parser, "\\newline") && !take_if(parser, "\\cr")) return take_if(parser, "\\\\");
    respell(parser, parser->token_start, "\\\\");
    return true;
}

/* The [2pt] after a \\. LaTeX takes any [ there for one, unless something stands between. */
static void skip_row_space(Parser *parser) {
    g_autofree char *option = g_strndup(parser->next, strcspn(parser->next, "]") + 1);
    const Token next = peek(parser);
    if (g_regex_match_simple("^\\[" LENGTH_PATTERN "\\]$", option, 0, 0))
        parser->next += strlen(option);
    else if (is(&next, "[") || is(&next, "*")) respell(parser, parser->next, "{}");
}

/* Rows of cells, up to whatever else ends a row. `columns` has l, c or r for each that there may
 * be, or, if `repeats`, for the first few. */
static Math *parse_grid(Parser *parser, const char *columns, bool repeats, Style style) {
    const Style outer = parser->style;
    const bool may_have_lines = parser->depth > 0 && !style.is_script;
    Math *const grid = math_new(MATH_GRID, NULL);
    guint most = 0;
    do {
        bool has_line = false;
        while (may_have_lines && take_if(parser, "\\hline")) has_line = true;
        const Token first = peek(parser);
        if (grid->items->len && ends_row(&first) && !is(&first, "&") && !is(&first, "\\\\")) {
            if (has_line) math_item(grid, grid->items->len - 1)->lines |= LINE_BELOW;
            break;
        }
        Math *const row = math_new(MATH_ROW, NULL);
        row->lines = has_line ? LINE_ABOVE : 0;
        g_ptr_array_add(grid->items, row);
        do {
            if (!repeats && row->items->len == strlen(columns))
                math_free(fail(parser, parser->token_start,
                               "there is no column for this &; write \\& for the sign"));
            parser->style = style;
            g_ptr_array_add(row->items, parse_row(parser, NULL));
        } while (take_if(parser, "&"));
        most = MAX(most, row->items->len);
        if (!take_row_end(parser)) break;
        skip_row_space(parser);
    } while (!parser->error);
    parser->style = outer;
    grid->text = g_strnfill(most, 'c');
    for (guint i = 0; i < most && *columns; i++) grid->text[i] = columns[i % strlen(columns)];
    return grid;
}

static Math *parse_substack(Parser *parser, const Command *command) {
    (void)command;
    const char *const start = parser->token_start;
    if (!take_if(parser, "{")) return fail(parser, start, "an argument is missing after this");
    Math *const grid = parse_grid(parser, "c", false, script_style(parser));
    expect(parser, "}", start);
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
    g_autofree char *name = take_word(parser);
    const Environment *const environment = environment_named(name);
    if (!environment) return NULL;
    const char *const names = environment->names;
    g_autofree char *spelled = g_strdup_printf("{%.*s}", (int)strcspn(names, " "), names);
    respell(parser, start, spelled);
    return environment;
}

/* In "a &= b" the relation is spaced as if something stood before it. */
static void join_aligned_cells(Math *grid) {
    grid->is_tight = true;
    for (guint i = 0; i < grid->items->len; i++) {
        for (guint k = 1; k < math_item(grid, i)->items->len; k++) {
            Math *const cell = math_item(math_item(grid, i), k);
            g_ptr_array_insert(cell->items, 0, math_new(MATH_SYMBOL, k % 2 ? "" : "\u2003"));
            space_out(cell, false);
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
        respell(parser, start, "");
    }
    const Token next = peek(parser);
    if (is(&next, "[")) respell(parser, parser->next, "{}");
}

/* An array's {l|c r}, as "lcr" and the bits of its lines. */
static char *take_columns(Parser *parser, guint32 *lines) {
    char *const columns = take_word(parser);
    size_t count = 0;
    for (const char *at = columns; *at; at++) {
        if (*at == '|' && count <= MAX_LINED_COLUMNS) *lines |= 1U << count;
        else if (*at != ' ') columns[count++] = *at;
    }
    columns[count] = '\0';
    return columns;
}

static Math *parse_environment(Parser *parser, const Command *command) {
    (void)command;
    const char *const start = parser->token_start;
    const Environment *const environment = take_environment(parser);
    if (!environment)
        return fail(parser, start,
                    "this environment is not known; use cases, aligned, gathered, "
                    "array, or a matrix");
    skip_position(parser, environment);
    guint32 lines = 0;
    g_autofree char *columns =
        environment->columns ? g_strdup(environment->columns) : take_columns(parser, &lines);
    if (!*columns || columns[strspn(columns, "lcr")])
        return fail(parser, start, "the columns of an array are l, c and r, with | for a line");
    const Style style = {LETTERS_ITALIC, parser->style.color, environment->is_displayed, false};
    Math *const grid = parse_grid(parser, columns, environment->repeats, style);
    grid->lines = lines;
    if (environment->is_displayed && environment->repeats) join_aligned_cells(grid);
    expect(parser, "\\end", start);
    const char *const end = parser->token_start;
    if (take_environment(parser) != environment)
        math_free(fail(parser, end, "this \\end does not match its \\begin"));
    return *environment->opening ? fenced(environment->opening, grid, environment->closing) : grid;
}

static const Command commands[] = {
    {"\\mathrm", parse_font, NULL, LETTERS_UPRIGHT},
    {"\\mathsf", parse_font, NULL, LETTERS_UPRIGHT},
    {"\\mathbf", parse_font, NULL, LETTERS_BOLD},
    {"\\mathit", parse_font, NULL, LETTERS_SLANTED},
    {"\\mathtt", parse_font, NULL, LETTERS_MONOSPACE},
    {"\\mathbb", parse_font, NULL, LETTERS_DOUBLE},
    {"\\mathcal", parse_font, NULL, LETTERS_SCRIPT},
    {"\\mathscr", parse_font, "\\mathcal", LETTERS_SCRIPT},
    {"\\mathfrak", parse_font, NULL, LETTERS_FRAKTUR},
    {"\\mathnormal", parse_font, NULL, LETTERS_ITALIC},
    {"\\Bbb", parse_font, "\\mathbb", LETTERS_DOUBLE},
    {"\\bold", parse_font, "\\mathbf", LETTERS_BOLD},
    {"\\pmb", parse_font, "\\boldsymbol", LETTERS_BOLD_ITALIC},
    {"\\boldsymbol", parse_font, NULL, LETTERS_BOLD_ITALIC},
    {"\\bm", parse_font, "\\boldsymbol", LETTERS_BOLD_ITALIC},
    {"\\rm", parse_font_switch, "\\mathrm{", LETTERS_UPRIGHT},
    {"\\sf", parse_font_switch, "\\mathsf{", LETTERS_UPRIGHT},
    {"\\bf", parse_font_switch, "\\mathbf{", LETTERS_BOLD},
    {"\\it", parse_font_switch, "\\mathit{", LETTERS_SLANTED},
    {"\\tt", parse_font_switch, "\\mathtt{", LETTERS_MONOSPACE},
    {"\\cal", parse_font_switch, "\\mathcal{", LETTERS_SCRIPT},
    {"\\displaystyle", parse_style_switch, NULL, true},
    {"\\textstyle", parse_style_switch, NULL, false},
    {"\\scriptstyle", parse_style_switch, NULL, false},
    {"\\scriptscriptstyle", parse_style_switch, NULL, false},
    {"\\tiny", parse_size, NULL, 0},
    {"\\scriptsize", parse_size, NULL, 0},
    {"\\small", parse_size, NULL, 0},
    {"\\footnotesize", parse_size, NULL, 0},
    {"\\normalsize", parse_size, NULL, 0},
    {"\\large", parse_size, NULL, 0},
    {"\\Large", parse_size, NULL, 0},
    {"\\LARGE", parse_size, NULL, 0},
    {"\\huge", parse_size, NULL, 0},
    {"\\Huge", parse_size, NULL, 0},
    {"\\phantom", parse_phantom, "\u2002", 0},
    {"\\hphantom", parse_phantom, "\u2002", 0},
    {"\\vphantom", parse_phantom, "", 0},
    {"\\color", parse_color, NULL, false},
    {"\\textcolor", parse_color, NULL, true},
    {"\\red", parse_color, "red", true},
    {"\\green", parse_color, "green", true},
    {"\\blue", parse_color, "blue", true},
    {"\\orange", parse_color, "orange", true},
    {"\\purple", parse_color, "purple", true},
    {"\\gray", parse_color, "gray", true},
    {"\\pink", parse_color, "pink", true},
    {"\\text", parse_text, NULL, LETTERS_UPRIGHT},
    {"\\textrm", parse_text, NULL, LETTERS_UPRIGHT},
    {"\\textsf", parse_text, NULL, LETTERS_UPRIGHT},
    {"\\textnormal", parse_text, NULL, LETTERS_UPRIGHT},
    {"\\mbox", parse_text, "\\text", LETTERS_UPRIGHT},
    {"\\textbf", parse_text, NULL, LETTERS_BOLD},
    {"\\textit", parse_text, NULL, LETTERS_SLANTED},
    {"\\texttt", parse_text, NULL, LETTERS_MONOSPACE},
    {"\\textup", parse_text, NULL, LETTERS_UPRIGHT},
    {"\\textmd", parse_text, NULL, LETTERS_UPRIGHT},
    {"\\textsc", parse_text, "\\text", LETTERS_UPRIGHT},
    {"\\hbox", parse_text, "\\text", LETTERS_UPRIGHT},
    {"\\textsl", parse_text, "\\textit", LETTERS_SLANTED},
    {"\\emph", parse_text, "\\textit", LETTERS_SLANTED},
    {"\\verb", parse_verbatim, NULL, 0},
    {"\\tag", parse_tag, NULL, 0},
    {"\\label", parse_label, NULL, 0},
    {"\\argmax", parse_shorthand, "\\operatorname*{arg\\,max}", 0},
    {"\\argmin", parse_shorthand, "\\operatorname*{arg\\,min}", 0},
    {"\\coloneqq", parse_shorthand, "\\mathrel{:=}", 0},
    {"\\textless", parse_shorthand, "<", 0},
    {"\\textgreater", parse_shorthand, ">", 0},
    {"\\textbackslash", parse_shorthand, "\\backslash", 0},
    {"\\textdollar", parse_shorthand, "\\$", 0},
    {"\\LaTeX", parse_shorthand, "\\text{\\LaTeX}", 0},
    {"\\operatorname", parse_class, NULL, ATOM_OPERATOR},
    {"\\mathop", parse_class, NULL, ATOM_OPERATOR},
    {"\\mathbin", parse_class, NULL, ATOM_BINARY},
    {"\\mathrel", parse_class, NULL, ATOM_RELATION},
    {"\\mathord", parse_class, NULL, ATOM_ORDINARY},
    {"\\mathopen", parse_class, NULL, ATOM_OPEN},
    {"\\mathclose", parse_class, NULL, ATOM_CLOSE},
    {"\\mathpunct", parse_class, NULL, ATOM_PUNCTUATION},
    {"\\mathinner", parse_class, NULL, ATOM_INNER},
    {"\\frac", parse_fraction, NULL, SIZE_AS_AROUND},
    {"\\dfrac", parse_fraction, NULL, SIZE_LARGE},
    {"\\cfrac", parse_fraction, NULL, SIZE_LARGE},
    {"\\tfrac", parse_fraction, NULL, SIZE_SMALL},
    {"\\binom", parse_fraction, "", SIZE_AS_AROUND},
    {"\\dbinom", parse_fraction, "", SIZE_LARGE},
    {"\\tbinom", parse_fraction, "", SIZE_SMALL},
    {"\\sqrt", parse_root, NULL, 0},
    {"\\hat", parse_accent, "ˆ", 0},
    {"\\tilde", parse_accent, "˜", 0},
    {"\\check", parse_accent, "ˇ", 0},
    {"\\breve", parse_accent, "˘", 0},
    {"\\acute", parse_accent, "´", 0},
    {"\\grave", parse_accent, "`", 0},
    {"\\mathring", parse_accent, "˚", 0},
    {"\\boxed", parse_accent, ACCENT_FRAME, ACCENT_WIDE},
    {"\\bar", parse_accent, "¯", 0},
    {"\\dot", parse_accent, "˙", 0},
    {"\\ddot", parse_accent, "¨", 0},
    {"\\vec", parse_accent, "→", 0},
    {"\\widehat", parse_accent, "ˆ", ACCENT_WIDE},
    {"\\widetilde", parse_accent, "˜", ACCENT_WIDE},
    {"\\overline", parse_accent, ACCENT_LINE, ACCENT_WIDE},
    {"\\overrightarrow", parse_accent, "→", ACCENT_WIDE},
    {"\\overleftarrow", parse_accent, "←", ACCENT_WIDE},
    {"\\overleftrightarrow", parse_accent, "↔", ACCENT_WIDE},
    {"\\underline", parse_accent, ACCENT_LINE, ACCENT_WIDE | ACCENT_UNDER},
    {"\\overbrace", parse_accent, "⏞", ACCENT_WIDE | ACCENT_LABELLED},
    {"\\underbrace", parse_accent, "⏟", ACCENT_WIDE | ACCENT_UNDER | ACCENT_LABELLED},
    {"\\overset", parse_stack, NULL, false},
    {"\\stackrel", parse_stack, NULL, false},
    {"\\underset", parse_stack, NULL, true},
    {"\\xrightarrow", parse_stack, "⟶", false},
    {"\\xleftarrow", parse_stack, "⟵", false},
    {"\\left", parse_left, NULL, 0},
    {"\\middle", parse_big, NULL, ATOM_ORDINARY},
    {"\\big", parse_big, NULL, ATOM_ORDINARY},
    {"\\Big", parse_big, NULL, ATOM_ORDINARY},
    {"\\bigg", parse_big, NULL, ATOM_ORDINARY},
    {"\\Bigg", parse_big, NULL, ATOM_ORDINARY},
    {"\\bigl", parse_big, NULL, ATOM_OPEN},
    {"\\Bigl", parse_big, NULL, ATOM_OPEN},
    {"\\biggl", parse_big, NULL, ATOM_OPEN},
    {"\\Biggl", parse_big, NULL, ATOM_OPEN},
    {"\\bigr", parse_big, NULL, ATOM_CLOSE},
    {"\\Bigr", parse_big, NULL, ATOM_CLOSE},
    {"\\biggr", parse_big, NULL, ATOM_CLOSE},
    {"\\Biggr", parse_big, NULL, ATOM_CLOSE},
    {"\\bigm", parse_big, NULL, ATOM_RELATION},
    {"\\Bigm", parse_big, NULL, ATOM_RELATION},
    {"\\biggm", parse_big, NULL, ATOM_RELATION},
    {"\\Biggm", parse_big, NULL, ATOM_RELATION},
    {"\\not", parse_not, NULL, 0},
    {"\\pmod", parse_modulus, NULL, true},
    {"\\mod", parse_modulus, NULL, false},
    {"\\hspace", parse_space, NULL, 0},
    {"\\kern", parse_space, NULL, 0},
    {"\\hskip", parse_space, NULL, 0},
    {"\\def", parse_definition, NULL, 0},
    {"\\renewcommand", parse_definition, NULL, 0},
    {"\\substack", parse_substack, NULL, 0},
    {"\\begin", parse_environment, NULL, 0},
};

static const Command *command_named(const char *name) {
    for (size_t i = 0; *name == '\\' && i < G_N_ELEMENTS(commands); i++)
        if (g_str_equal(commands[i].name, name)) return &commands[i];
    return NULL;
}

/* ---- Atoms and rows */

static Math *parse_group(Parser *parser) {
    const char *const start = parser->token_start;
    const Style outer = parser->style;
    Math *const group = parse_row(parser, NULL);
    parser->style = outer;
    expect(parser, "}", start);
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
    respell(parser, parser->token_start, text);
    return upright(parser, word, ATOM_ORDINARY);
}

static Math *parse_token(Parser *parser, const Token *token) {
    const Command *const command = command_named(token->text);
    const Symbol *const found = symbol_find(token->text);
    if (is(token, "{")) return parse_group(parser);
    if (command) return command->parse(parser, command);
    if (found) return symbol(parser, token, found);
    if (g_ascii_isalnum(*token->text)) return letter_or_digit(parser, *token->text);
    if (*token->text == '\\')
        return fail(parser, parser->token_start, "the command %s is not known", token->text);
    if (!g_str_is_ascii(token->text)) return foreign_character(parser, token);
    return fail(parser, parser->token_start, "%s cannot stand here%s", token->text,
                is(token, "'") ? "; write \\prime" : "; put \\ before it");
}

static Math *parse_atom(Parser *parser) {
    const Token token = take(parser);
    if (parser->depth == FORMULA_MAX_DEPTH)
        return fail(parser, parser->token_start, "it nests more than %d deep", FORMULA_MAX_DEPTH);
    parser->depth++;
    Math *const atom = parse_token(parser, &token);
    parser->depth--;
    return atom;
}

/* Stops before a token that ends rows, or before `closer`, which may be NULL. */
static Math *parse_row(Parser *parser, const char *closer) {
    Math *row = math_new(MATH_ROW, NULL);
    Math *numerator = NULL; /* what stood before \over or \choose */
    bool is_binomial = false, has_no_bar = false;
    for (;;) {
        const Token token = peek(parser);
        if (ends_row(&token) || (closer && is(&token, closer))) break;
        if (!numerator && (take_if(parser, "\\over") || take_if(parser, "\\choose") ||
                           take_if(parser, "\\atop"))) {
            space_out(row, parser->style.is_script);
            numerator = row;
            row = math_new(MATH_ROW, NULL);
            is_binomial = is(&token, "\\choose");
            has_no_bar = is(&token, "\\atop");
            continue;
        }
        const bool has_base = !is(&token, "^") && !is(&token, "_") && !is(&token, "'");
        Math *const base = has_base ? parse_atom(parser) : math_new(MATH_ROW, NULL);
        g_ptr_array_add(row->items, parse_scripts(parser, base));
    }
    space_out(row, parser->style.is_script);
    if (!numerator) return row;
    Math *const whole = math_new(MATH_ROW, NULL);
    g_ptr_array_add(whole->items,
                    fraction(numerator, row, parser->style.is_displayed, is_binomial));
    math_item(whole, 0)->has_no_bar = has_no_bar;
    return whole;
}

// NOLINTEND(misc-no-recursion)

/* Sites take \\ anywhere in a formula, but LaTeX only in an environment. */
static Math *parse_lines(Parser *parser) {
    Math *const grid = parse_grid(parser, "c", false, parser->style);
    if (*peek(parser).text) fail_at_stray(parser);
    respell(parser, parser->next, "");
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
        math_free(fail(&parser, start, "it is longer than %d bytes", FORMULA_MAX_BYTES));
    if (!*start) math_free(fail(&parser, start, "it is empty"));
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

bool formula_knows(const char *command) { return command_named(command) || symbol_find(command); }
