/* Makes the nodes of a formula's tree: letters and signs in the current font, and the spaces that
 * TeX sets between them. */
#include "toolkit/statement/document/formula_parser.h"

/* TeX's \thinmuskip, \medmuskip and \thickmuskip. */
enum { THIN = 3, MEDIUM = 4, THICK = 5 };

// NOLINTBEGIN(misc-no-recursion): FORMULA_MAX_DEPTH bounds it.

void math_free(gpointer pointer) {
    Math *const math = pointer;
    if (!math) return;
    math_free(math->base);
    math_free(math->above);
    math_free(math->below);
    if (math->items) g_ptr_array_unref(math->items);
    g_free(math->text);
    g_free(math);
}

// NOLINTEND(misc-no-recursion)

Math *math_new(MathKind kind, const char *text) {
    Math *const math = g_new0(Math, 1);
    math->kind = kind;
    math->text = g_strdup(text);
    if (kind == MATH_ROW || kind == MATH_GRID)
        math->items = g_ptr_array_new_with_free_func(math_free);
    return math;
}

Math *math_fenced(const char *opening, Math *base, const char *closing) {
    Math *const math = math_new(MATH_FENCED, opening);
    math->base = base;
    math->closing = closing;
    math->atom = ATOM_INNER;
    return math;
}

Math *math_fraction(Math *above, Math *below, bool is_large, bool is_binomial) {
    Math *const math = math_new(MATH_FRACTION, NULL);
    *math = (Math){MATH_FRACTION, .above = above, .below = below, .is_large = is_large,
                   .has_no_bar = is_binomial};
    if (!is_binomial) return math;
    Math *const binomial = math_fenced("(", math, ")");
    binomial->atom = ATOM_ORDINARY;
    return binomial;
}

Math *math_upright(const Parser *parser, const char *text, AtomClass atom) {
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
    const char *const early = alphabets[letters].early;
    g_assert(early);
    const char *const found = strchr(early, capital);
    if (!found) return alphabets[letters].first + (gunichar)(capital - 'A');
    return g_utf8_get_char(g_utf8_offset_to_pointer(alphabets[letters].early_signs, found - early));
}

Math *parse_letter_or_digit(Parser *parser, char character) {
    const Letters letters = parser->style.letters;
    char text[TOKEN_SIZE] = {character};
    if (letters == LETTERS_FRAKTUR && !g_ascii_isupper(character)) {
        if (g_ascii_islower(character)) g_unichar_to_utf8(U'𝔞' + (gunichar)(character - 'a'), text);
    } else if (letters >= LETTERS_DOUBLE) {
        if (!g_ascii_isupper(character))
            return parser_fail(parser, parser->token_start,
                               "LaTeX has only capitals in this alphabet");
        g_unichar_to_utf8(capital_in(letters, character), text);
    }
    Math *const math = math_upright(parser, text, ATOM_ORDINARY);
    math->font.is_bold = letters == LETTERS_BOLD || letters == LETTERS_BOLD_ITALIC;
    math->font.is_monospace = letters == LETTERS_MONOSPACE;
    math->font.is_italic = letters == LETTERS_SLANTED ||
                           (g_ascii_isalpha(character) &&
                            (letters == LETTERS_ITALIC || letters == LETTERS_BOLD_ITALIC));
    return math;
}

Math *parse_symbol(Parser *parser, const Token *token, const Symbol *found) {
    if (!token_is(token, found->tex)) parser_respell(parser, parser->token_start, found->tex);
    const char *text = found->text;
    /* amsmath raises \dots before an operator or a relation. */
    const Token following = parser_peek(parser);
    const Symbol *const next = token_is(token, "\\dots") ? symbol_find(following.text) : NULL;
    if (next && (next->atom == ATOM_BINARY || next->atom == ATOM_RELATION)) text = "⋯";
    Math *const math = math_upright(parser, text, found->atom);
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

void math_space_out(Math *row, bool is_script) {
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
