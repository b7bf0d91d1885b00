/* The table of the commands that formulas know, and the parsers of those that set a font or a
 * color, or build a fraction, a root, an accent or brackets. */
#include "toolkit/statement/document/formula_parser.h"

/* `value`: the Letters. `text`: LaTeX's name for the command, if it has another. */
static Math *parse_font(Parser *parser, const Command *command) {
    if (command->text) parser_respell(parser, parser->token_start, command->text);
    Style style = parser->style;
    style.letters = (Letters)command->value;
    Math *const row = math_new(MATH_ROW, NULL);
    g_ptr_array_add(row->items, parse_argument(parser, style));
    return row;
}

/* \rm and its like, which some classes of LaTeX forbid. `text` opens the command that stands in. */
Math *parse_font_switch(Parser *parser, const Command *command) {
    parser_respell(parser, parser->token_start, command->text);
    parser->style.letters = (Letters)command->value;
    Math *const rest = parse_row(parser, NULL);
    parser_respell(parser, parser->next, "}");
    return rest;
}

/* `value`: whether the rest of the group is set as a displayed formula is. */
static Math *parse_style_switch(Parser *parser, const Command *command) {
    parser->style.is_displayed = command->value;
    return math_upright(parser, "", ATOM_SPACE);
}

/* LaTeX allows no size inside a formula, so every format shows it at the usual one. */
static Math *parse_size(Parser *parser, const Command *command) {
    (void)command;
    parser_respell(parser, parser->token_start, "{}");
    return math_upright(parser, "", ATOM_SPACE);
}

/* `text`: the space that stands for its argument. */
static Math *parse_phantom(Parser *parser, const Command *command) {
    math_free(parse_argument(parser, parser->style));
    return math_upright(parser, command->text, ATOM_ORDINARY);
}

/* With the values that CSS gives them, so that LaTeX shows what a browser does. */
const char *const formula_other_colors[][2] = {
    {"orange", "1,0.65,0"},  {"purple", "0.5,0,0.5"}, {"violet", "0.93,0.51,0.93"},
    {"gray", "0.5,0.5,0.5"}, {"grey", "0.5,0.5,0.5"}, {"brown", "0.65,0.16,0.16"},
    {"pink", "1,0.75,0.8"},  {"teal", "0,0.5,0.5"},   {"olive", "0.5,0.5,0"},
    {"lime", "0,1,0"},       {"gold", "1,0.84,0"},    {NULL, NULL}};

const char *parser_take_color(Parser *parser) {
    static const char *const colors[] = {"red",    "green", "blue",  "cyan", "magenta",
                                         "yellow", "black", "white", NULL};
    const char *const start = parser->token_start;
    /* A [ begins a color model, as in \color[HTML]{FF0000}. */
    g_autofree char *name = parser_take_if(parser, "[") ? g_strdup("") : parser_take_word(parser);
    bool is_known = g_strv_contains(colors, name);
    for (size_t i = 0; formula_other_colors[i][0]; i++)
        is_known |= g_str_equal(formula_other_colors[i][0], name);
    if (is_known) return g_intern_string(name);
    math_free(parser_fail(parser, start,
                          "give the color by its name, such as {red}, {green}, {blue}, {orange}, "
                          "{purple} or {gray}"));
    return NULL;
}

/* `value`: whether it takes the formula to color, or else colors the rest of the group. `text`: the
 * color, for KaTeX's \red and its like. */
static Math *parse_color(Parser *parser, const Command *command) {
    Style style = parser->style;
    style.color = command->text ? command->text : parser_take_color(parser);
    if (command->text) {
        g_autofree char *spelled = g_strdup_printf("\\textcolor{%s}", command->text);
        parser_respell(parser, parser->token_start, spelled);
    }
    if (command->value) return parse_argument(parser, style);
    parser->style = style;
    return math_upright(parser, "", ATOM_SPACE);
}

/* Nothing can refer to a label, so it is left out. */
static Math *parse_label(Parser *parser, const Command *command) {
    (void)command;
    const char *const start = parser->token_start;
    g_free(parser_take_word(parser));
    parser_respell(parser, start, "{}");
    return math_upright(parser, "", ATOM_SPACE);
}

/* `text`: what it stands for, in TeX that LaTeX and KaTeX share. */
static Math *parse_shorthand(Parser *parser, const Command *command) {
    parser_respell(parser, parser->token_start, command->text);
    g_autoptr(GString) unused = g_string_new(NULL);
    Parser inner = {command->text, command->text, command->text, unused, .style = parser->style};
    Math *const math = parse_atom(&inner);
    g_assert(!inner.error && !*inner.next);
    return math;
}

/* `value`: the AtomClass that it gives to its argument. */
static Math *parse_class(Parser *parser, const Command *command) {
    const bool is_name = g_str_equal(command->name, "\\operatorname");
    const bool takes_limits =
        is_name ? parser_take_if(parser, "*") : command->value == ATOM_OPERATOR;
    Style style = parser->style;
    if (is_name) style.letters = LETTERS_UPRIGHT;
    Math *const math = parse_argument(parser, style);
    math->atom = (AtomClass)command->value;
    math->has_limits = takes_limits && style.is_displayed;
    return math;
}

typedef enum { SIZE_AS_AROUND, SIZE_LARGE, SIZE_SMALL } FractionSize;

/* `value`: the FractionSize. `text` is set for a binomial coefficient. */
static Math *parse_fraction(Parser *parser, const Command *command) {
    const bool is_large = command->value == SIZE_AS_AROUND ? parser->style.is_displayed
                                                           : command->value == SIZE_LARGE;
    Style style = parser_script_style(parser);
    style.is_script = !is_large;
    Math *const above = parse_argument(parser, style);
    return math_fraction(above, parse_argument(parser, style), is_large, command->text);
}

/* What stands between [ and ], if that comes next. */
static Math *parse_option(Parser *parser) {
    if (!parser_take_if(parser, "[")) return NULL;
    const char *const start = parser->token_start;
    const Style outer = parser->style;
    parser->style = parser_script_style(parser);
    Math *const option = parse_row(parser, "]");
    parser->style = outer;
    parser_expect(parser, "]", start);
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
        parse_argument(parser, parser_script_style(parser));
    Math *const base = command->text ? math_upright(parser, command->text, ATOM_RELATION)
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
    const Token token = parser_take(parser);
    const Symbol *const found = symbol_find(token.text);
    if (found && !token_is(&token, found->tex))
        parser_respell(parser, parser->token_start, found->tex);
    const char *const text = found ? found->text : "?";
    if (strchr(".<>", *text)) return *text == '.' ? "" : *text == '<' ? "⟨" : "⟩";
    if (!g_strv_contains(delimiters, text))
        math_free(parser_fail(parser, command,
                              "a bracket must follow this, such as ( or \\{, or . for none"));
    return text;
}

static Math *parse_left(Parser *parser, const Command *command) {
    (void)command;
    const char *const start = parser->token_start;
    const char *const opening = take_delimiter(parser);
    const Style outer = parser->style;
    Math *const base = parse_row(parser, NULL);
    parser->style = outer;
    parser_expect(parser, "\\right", start);
    return math_fenced(opening, base, take_delimiter(parser));
}

/* \big and its like, which are shown at the usual size. `value`: the AtomClass. */
static Math *parse_big(Parser *parser, const Command *command) {
    return math_upright(parser, take_delimiter(parser), (AtomClass)command->value);
}

static Math *parse_not(Parser *parser, const Command *command) {
    (void)command;
    const char *const start = parser->token_start;
    const Token token = parser_take(parser);
    const Symbol *const found = symbol_find(token.text);
    if (!found || (found->atom != ATOM_RELATION && !token_is(&token, "|")))
        return parser_fail(parser, start, "a relation must follow \\not");
    if (!token_is(&token, found->tex)) parser_respell(parser, parser->token_start, found->tex);
    g_autofree char *struck =
        g_strconcat(token_is(&token, "|") ? "∣" : found->text, "\u0338", NULL);
    g_autofree char *composed = g_utf8_normalize(struck, -1, G_NORMALIZE_NFC);
    return math_upright(parser, composed, ATOM_RELATION);
}

/* `value`: whether it has parentheses. */
static Math *parse_modulus(Parser *parser, const Command *command) {
    Math *const row = math_new(MATH_ROW, NULL);
    g_ptr_array_add(row->items,
                    math_upright(parser, command->value ? "\u2002(mod\u00A0" : "\u2002mod\u00A0",
                                 ATOM_ORDINARY));
    g_ptr_array_add(row->items, parse_argument(parser, parser->style));
    if (command->value) g_ptr_array_add(row->items, math_upright(parser, ")", ATOM_CLOSE));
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
        return parser_fail(parser, start, "this takes a length, such as 1em");
    g_autofree char *whole = g_match_info_fetch(match, 0), *length = g_match_info_fetch(match, 1);
    g_autofree char *spelled = g_strdup_printf("\\hspace{%s}", length);
    parser->next += strlen(whole);
    parser_respell(parser, start, spelled);
    return math_upright(parser, *length == '-' ? "" : "\u2002", ATOM_SPACE);
}

/* The one macro that may be set is the height of an array's rows, which only judges' TeX heeds. */
static Math *parse_definition(Parser *parser, const Command *command) {
    (void)command;
    const char *const start = parser->token_start;
    const bool is_braced = parser_take_if(parser, "{");
    const bool is_stretch =
        parser_take_if(parser, "\\arraystretch") && (!is_braced || parser_take_if(parser, "}"));
    g_autofree char *factor = is_stretch ? parser_take_word(parser) : g_strdup("");
    if (!g_regex_match_simple("^\\d*\\.?\\d+$", factor, 0, 0))
        return parser_fail(parser, start,
                           "macros cannot be defined; write out what this one stands for");
    g_autofree char *spelled = g_strdup_printf("\\def\\arraystretch{%s}", factor);
    parser_respell(parser, start, spelled);
    return math_upright(parser, "", ATOM_SPACE);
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

const Command *formula_command_named(const char *name) {
    for (size_t i = 0; *name == '\\' && i < G_N_ELEMENTS(commands); i++)
        if (g_str_equal(commands[i].name, name)) return &commands[i];
    return NULL;
}
