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
    LETTERS_SCRIPT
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
    const bool is_double = letters == LETTERS_DOUBLE;
    const char *const early = is_double ? "CHNPQRZ" : "BEFHILMR";
    const char *const found = strchr(early, capital);
    if (!found) return (is_double ? U'𝔸' : U'𝒜') + (gunichar)(capital - 'A');
    return (is_double ? U"ℂℍℕℙℚℝℤ" : U"ℬℰℱℋℐℒℳℛ")[found - early];
}

static Math *letter_or_digit(Parser *parser, char character) {
    const Letters letters = parser->style.letters;
    char text[TOKEN_SIZE] = {character};
    if (letters == LETTERS_DOUBLE || letters == LETTERS_SCRIPT) {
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
    static const char *const ends[] = {"", "}", "&", "\\\\", "\\right", "\\end", NULL};
    return g_strv_contains(ends, token->text);
}

/* The token that a row stopped at has nothing to end. */
static void fail_at_stray(Parser *parser) {
    const Token token = take(parser);
    const char *const cause = is(&token, "}")         ? "has no {"
                              : is(&token, "\\right") ? "has no \\left"
                              : is(&token, "\\end")   ? "has no \\begin"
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

static bool take_raised_prime(Parser *parser) {
    const char *const braced = "{\\prime}";
    if (strncmp(parser->next, braced, strlen(braced)) != 0) return take_if(parser, "\\prime");
    parser->next += strlen(braced);
    return true;
}

static Math *parse_scripts(Parser *parser, Math *base) {
    Math *above = NULL, *below = NULL;
    bool has_prime = false, prime_is_last = false;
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
        if (is_prime || is_above ? above || (has_prime && !prime_is_last) : below != NULL)
            math_free(fail(parser, parser->token_start, "this is a second %s; group with { }",
                           is(&token, "_") ? "subscript" : "superscript"));
        else if (is_prime || (is_above && take_raised_prime(parser)))
            base = with_prime(parser, base);
        else *(is_above ? &above : &below) = parse_argument(parser, script_style(parser));
        has_prime |= prime_is_last = is_prime;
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

/* `value`: whether it takes the formula to color, or else colors the rest of the group. */
static Math *parse_color(Parser *parser, const Command *command) {
    static const char *const colors[] = {"red",     "green",  "blue",  "cyan",
                                         "magenta", "yellow", "black", NULL};
    const char *const start = parser->token_start;
    g_autofree char *name = take_word(parser);
    if (!g_strv_contains(colors, name))
        return fail(parser, start, "use red, green, blue, cyan, magenta, yellow or black");
    Style style = parser->style;
    style.color = g_intern_string(name);
    if (command->value) return parse_argument(parser, style);
    parser->style = style;
    return upright(parser, "", ATOM_SPACE);
}

static Math *text_symbol(const Parser *parser, const char *text, Letters letters) {
    Math *const math = upright(parser, text, ATOM_ORDINARY);
    math->font = (MathFont){letters == LETTERS_SLANTED, letters == LETTERS_BOLD,
                            letters == LETTERS_MONOSPACE, parser->style.color};
    return math;
}

/* What one token shows inside \text. NULL if it cannot stand there. */
static const char *in_text(Parser *parser, const Token *token) {
    static const char *const commands[][2] = {
        {"\\textbackslash", "\\"}, {"\\textasciitilde", "~"}, {"\\textasciicircum", "^"},
        {"\\textunderscore", "_"}, {"\\textless", "<"},       {"\\textgreater", ">"},
        {"\\textbar", "|"},        {"\\ldots", "…"},          {"\\dots", "…"}};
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
        return token->text[1] && strchr("{}#%_&$", token->text[1]) ? token->text + 1 : NULL;
    if (found && !g_str_is_ascii(token->text) && !is(token, "‘")) {
        g_autofree char *inner = g_strconcat("\\(", found->tex, "\\)", NULL);
        respell(parser, parser->token_start, inner);
    }
    return strchr("^_&#%$", *token->text) ? NULL : token->text;
}

/* `value`: the Letters. `text`: KaTeX's name for the command, if it has another. */
static Math *parse_text(Parser *parser, const Command *command) {
    const char *const start = parser->token_start;
    if (command->text) respell(parser, start, command->text);
    Math *const row = math_new(MATH_ROW, NULL);
    g_autoptr(GString) text = g_string_new(NULL);
    int braces = 0;
    parser->next += strspn(parser->next, " ");
    do {
        const Token token = take_with_spaces(parser);
        const Command *const inner = command_named(token.text);
        if (!*token.text || (is(&token, "}") && !braces)) {
            math_free(fail(parser, start, "the text of this command is never closed by }"));
        } else if (is(&token, "{") || is(&token, "}")) {
            braces += is(&token, "{") ? 1 : -1;
        } else if (inner && inner->parse == parse_text) {
            g_ptr_array_add(row->items, text_symbol(parser, text->str, (Letters)command->value));
            g_string_truncate(text, 0);
            parser->next = parser->token_start;
            g_ptr_array_add(row->items, parse_atom(parser));
        } else {
            const char *const shown = in_text(parser, &token);
            if (shown) g_string_append(text, shown);
            else
                math_free(
                    fail(parser, parser->token_start, "%s cannot stand in text; %s", token.text,
                         *token.text == '\\' ? "move it out of the braces" : "put \\ before it"));
        }
    } while (braces > 0 && !parser->error);
    if (command->value != LETTERS_MONOSPACE) {
        static const char *const ligatures[][2] = {{"---", "—"}, {"--", "–"}, {"``", "“"},
                                                   {"''", "”"},  {"`", "‘"},  {"'", "’"}};
        for (size_t i = 0; i < G_N_ELEMENTS(ligatures); i++)
            g_string_replace(text, ligatures[i][0], ligatures[i][1], 0);
    }
    g_ptr_array_add(row->items, text_symbol(parser, text->str, (Letters)command->value));
    return row;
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

/* A space of any length is shown as one of half an em. */
static Math *parse_space(Parser *parser, const Command *command) {
    (void)command;
    const char *const start = parser->token_start;
    g_autofree char *length = take_word(parser);
    if (!g_regex_match_simple("^" LENGTH_PATTERN "$", length, 0, 0))
        return fail(parser, start, "this takes a length, such as 1em");
    return upright(parser, *length == '-' ? "" : "\u2002", ATOM_SPACE);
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
    Math *const grid = math_new(MATH_GRID, NULL);
    guint most = 0;
    do {
        const Token first = peek(parser);
        if (grid->items->len && ends_row(&first) && !is(&first, "&") && !is(&first, "\\\\")) break;
        Math *const row = math_new(MATH_ROW, NULL);
        g_ptr_array_add(grid->items, row);
        do {
            if (!repeats && row->items->len == strlen(columns))
                math_free(fail(parser, parser->token_start,
                               "there is no column for this &; write \\& for the sign"));
            parser->style = style;
            g_ptr_array_add(row->items, parse_row(parser, NULL));
        } while (take_if(parser, "&"));
        most = MAX(most, row->items->len);
        if (!take_if(parser, "\\\\")) break;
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
        {"cases", "ll", "{", "", false, false},
        {"matrix", "c", "", "", true, false},
        {"smallmatrix", "c", "", "", true, false},
        {"pmatrix", "c", "(", ")", true, false},
        {"bmatrix", "c", "[", "]", true, false},
        {"Bmatrix", "c", "{", "}", true, false},
        {"vmatrix", "c", "|", "|", true, false},
        {"Vmatrix", "c", "‖", "‖", true, false},
        {"array", NULL, "", "", false, false},
        {"aligned align align* split", "rl", "", "", true, true},
        {"gathered gather gather* equation equation*", "c", "", "", false, true}};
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

static Math *parse_environment(Parser *parser, const Command *command) {
    (void)command;
    const char *const start = parser->token_start;
    const Environment *const environment = take_environment(parser);
    if (!environment)
        return fail(parser, start,
                    "this environment is not known; use cases, aligned, gathered, "
                    "array, or a matrix");
    g_autofree char *columns =
        environment->columns ? g_strdup(environment->columns) : take_word(parser);
    if (!*columns || columns[strspn(columns, "lcr")])
        return fail(parser, start,
                    "the columns of an array are l, c and r; for one with lines, "
                    "write a table");
    const Style style = {LETTERS_ITALIC, parser->style.color, environment->is_displayed, false};
    Math *const grid = parse_grid(parser, columns, environment->repeats, style);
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
    {"\\small", parse_size, NULL, 0},
    {"\\footnotesize", parse_size, NULL, 0},
    {"\\normalsize", parse_size, NULL, 0},
    {"\\large", parse_size, NULL, 0},
    {"\\Large", parse_size, NULL, 0},
    {"\\LARGE", parse_size, NULL, 0},
    {"\\phantom", parse_phantom, "\u2002", 0},
    {"\\hphantom", parse_phantom, "\u2002", 0},
    {"\\vphantom", parse_phantom, "", 0},
    {"\\color", parse_color, NULL, false},
    {"\\textcolor", parse_color, NULL, true},
    {"\\text", parse_text, NULL, LETTERS_UPRIGHT},
    {"\\textrm", parse_text, NULL, LETTERS_UPRIGHT},
    {"\\textsf", parse_text, NULL, LETTERS_UPRIGHT},
    {"\\textnormal", parse_text, NULL, LETTERS_UPRIGHT},
    {"\\mbox", parse_text, "\\text", LETTERS_UPRIGHT},
    {"\\textbf", parse_text, NULL, LETTERS_BOLD},
    {"\\textit", parse_text, NULL, LETTERS_SLANTED},
    {"\\texttt", parse_text, NULL, LETTERS_MONOSPACE},
    {"\\operatorname", parse_class, NULL, ATOM_OPERATOR},
    {"\\mathop", parse_class, NULL, ATOM_OPERATOR},
    {"\\mathbin", parse_class, NULL, ATOM_BINARY},
    {"\\mathrel", parse_class, NULL, ATOM_RELATION},
    {"\\mathord", parse_class, NULL, ATOM_ORDINARY},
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
    {"\\not", parse_not, NULL, 0},
    {"\\pmod", parse_modulus, NULL, true},
    {"\\mod", parse_modulus, NULL, false},
    {"\\hspace", parse_space, NULL, 0},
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
    g_autofree char *text = g_strconcat("\\text{", token->text, "}", NULL);
    respell(parser, parser->token_start, text);
    return upright(parser, token->text, ATOM_ORDINARY);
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
    bool is_binomial = false;
    for (;;) {
        const Token token = peek(parser);
        if (ends_row(&token) || (closer && is(&token, closer))) break;
        if (!numerator && (take_if(parser, "\\over") || take_if(parser, "\\choose"))) {
            space_out(row, parser->style.is_script);
            numerator = row;
            row = math_new(MATH_ROW, NULL);
            is_binomial = is(&token, "\\choose");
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
