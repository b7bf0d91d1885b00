#include "toolkit/statement/write/formula_html.h"

#define NARROW_SPACE "\u202F" /* no line breaks there */

/* A row of more items takes over half a line of print. */
enum { UNBROKEN_ITEMS = 24 };

void html_append_text(GString *html, const char *text) {
    static const char signs[] = "&<>\"";
    static const char *const entities[] = {"&amp;", "&lt;", "&gt;", "&quot;"};
    for (; *text; text++) {
        const char *const sign = strchr(signs, *text);
        if (sign) g_string_append(html, entities[sign - signs]);
        else g_string_append_c(html, *text);
    }
}

const char *math_space_before(const Math *row, guint index) {
    if (!math_item(row, index)->space_before) return "";
    const AtomClass left = math_item(row, index - 1)->atom;
    const bool may_break = left == ATOM_RELATION || left == ATOM_BINARY || left == ATOM_PUNCTUATION;
    return may_break && row->items->len > UNBROKEN_ITEMS ? " " : NARROW_SPACE;
}

// NOLINTBEGIN(misc-no-recursion): FORMULA_MAX_DEPTH bounds it.

static bool ends_in_script(const Math *math) {
    if (math->kind != MATH_ROW) return math->kind == MATH_SCRIPTS;
    return math->items->len && ends_in_script(math_item(math, math->items->len - 1));
}

bool math_is_flat(const Math *math) {
    switch (math->kind) {
    case MATH_SYMBOL:
        return !math->font.color && !math->is_large;
    case MATH_ROW:
        for (guint i = 0; i < math->items->len; i++)
            if (!math_is_flat(math_item(math, i))) return false;
        return true;
    case MATH_SCRIPTS:
        return !(math->above && math->below) && !math->base->has_limits &&
               !ends_in_script(math->base) && math_is_flat(math->base) &&
               math_is_flat(math->above ? math->above : math->below);
    case MATH_FENCED:
        return math_is_flat(math->base);
    default:
        return false;
    }
}

static void append_symbol_tags(GString *html, const Math *math) {
    static const char *const tags[] = {"b", "i", "tt"};
    const bool has[] = {math->font.is_bold, math->font.is_italic, math->font.is_monospace};
    for (size_t i = 0; i < G_N_ELEMENTS(tags); i++)
        if (has[i] && *math->text) g_string_append_printf(html, "<%s>", tags[i]);
    html_append_text(html, math->text);
    for (size_t i = G_N_ELEMENTS(tags); i--;)
        if (has[i] && *math->text) g_string_append_printf(html, "</%s>", tags[i]);
}

void math_append_tags(GString *html, const Math *math) {
    if (math->kind == MATH_SYMBOL) {
        append_symbol_tags(html, math);
    } else if (math->kind == MATH_ROW) {
        for (guint i = 0; i < math->items->len; i++) {
            g_string_append(html, math_space_before(math, i));
            math_append_tags(html, math_item(math, i));
        }
    } else if (math->kind == MATH_FENCED) {
        html_append_text(html, math->text);
        math_append_tags(html, math->base);
        html_append_text(html, math->closing);
    } else {
        g_assert(math->kind == MATH_SCRIPTS);
        math_append_tags(html, math->base);
        g_string_append(html, math->above ? "<sup>" : "<sub>");
        math_append_tags(html, math->above ? math->above : math->below);
        g_string_append(html, math->above ? "</sup>" : "</sub>");
    }
}

static void append_mathml(GString *xml, const Math *math);

/* The parser has spaced the formula, so no operator adds space of its own. */
static void append_operator(GString *xml, const char *attributes, const char *text) {
    if (!*text) return;
    g_string_append_printf(xml, "<mo lspace=\"0\" rspace=\"0\" %s>", attributes);
    html_append_text(xml, text);
    g_string_append(xml, "</mo>");
}

static void append_symbol(GString *xml, const Math *math) {
    if (math->is_large) {
        g_string_append(xml, "<mstyle displaystyle=\"true\">");
        append_operator(xml, "largeop=\"true\" movablelimits=\"false\"", math->text);
        g_string_append(xml, "</mstyle>");
        return;
    }
    /* By CSS, since the letters of Unicode's mathematical alphabets are missing in many fonts. */
    const MathFont font = math->font;
    g_string_append(xml, "<mtext");
    if (font.is_italic || font.is_bold || font.is_monospace || font.color)
        g_string_append_printf(xml, " style=\"%s%s%s%s%s\"",
                               font.is_italic ? "font-family:serif;font-style:italic;" : "",
                               font.is_bold ? "font-weight:bold;" : "",
                               font.is_monospace ? "font-family:monospace;" : "",
                               font.color ? "color:" : "", font.color ? font.color : "");
    g_string_append_c(xml, '>');
    html_append_text(xml, math->text);
    g_string_append(xml, "</mtext>");
}

/* Any of the parts may be NULL. */
static void append_element(GString *xml, const char *tag, const char *attributes, const Math *first,
                           const Math *second, const Math *third) {
    const Math *const parts[] = {first, second, third};
    g_string_append_printf(xml, "<%s%s>", tag, attributes);
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++)
        if (parts[i]) append_mathml(xml, parts[i]);
    g_string_append_printf(xml, "</%s>", tag);
}

static void append_row(GString *xml, const Math *row) {
    g_string_append(xml, "<mrow>");
    for (guint i = 0; i < row->items->len; i++) {
        const int space = math_item(row, i)->space_before;
        if (space)
            g_string_append_printf(xml, "<mspace width=\"0.%dem\"></mspace>", space * 100 / 18);
        append_mathml(xml, math_item(row, i));
    }
    g_string_append(xml, "</mrow>");
}

static void append_grid(GString *xml, const Math *grid) {
    g_string_append(xml, "<mtable>");
    for (guint i = 0; i < grid->items->len; i++) {
        g_string_append(xml, "<mtr>");
        for (guint k = 0; k < math_item(grid, i)->items->len; k++) {
            const char *const side = grid->text[k] == 'l'   ? "left"
                                     : grid->text[k] == 'r' ? "right"
                                                            : "center";
            const guint32 lines = math_item(grid, i)->lines;
            g_autofree char *attributes =
                g_strdup_printf(" columnalign=\"%s\" style=\"text-align:-webkit-%s%s%s%s%s%s\"",
                                side, side, grid->is_tight ? ";padding-left:0;padding-right:0" : "",
                                lines & LINE_ABOVE ? ";border-top:1px solid" : "",
                                lines & LINE_BELOW ? ";border-bottom:1px solid" : "",
                                !k && math_has_line_before(grid, 0) ? ";border-left:1px solid" : "",
                                math_has_line_before(grid, k + 1) ? ";border-right:1px solid" : "");
            append_element(xml, "mtd", attributes, math_item(math_item(grid, i), k), NULL, NULL);
        }
        g_string_append(xml, "</mtr>");
    }
    g_string_append(xml, "</mtable>");
}

/* Few fonts can stretch a line, so a border draws it. */
static void append_accent(GString *xml, const Math *math) {
    if (g_str_equal(math->text, ACCENT_FRAME)) {
        append_element(xml, "mrow", " style=\"border:1px solid;padding:0.2em\"", math->base, NULL,
                       NULL);
        return;
    }
    if (g_str_equal(math->text, ACCENT_LINE)) {
        append_element(xml, "mrow",
                       math->is_under ? " style=\"border-bottom:1px solid;padding-bottom:0.1em\""
                                      : " style=\"border-top:1px solid;padding-top:0.1em\"",
                       math->base, NULL, NULL);
        return;
    }
    g_string_append(xml, math->is_under ? "<munder>" : "<mover accent=\"true\">");
    append_mathml(xml, math->base);
    append_operator(xml, math->is_wide ? "stretchy=\"true\"" : "stretchy=\"false\"", math->text);
    g_string_append(xml, math->is_under ? "</munder>" : "</mover>");
}

/* Always as one element. */
static void append_mathml(GString *xml, const Math *math) {
    static const char *const script_tags[][3] = {{"msub", "msup", "msubsup"},
                                                 {"munder", "mover", "munderover"}};
    static const char *const fraction_attributes[][2] = {
        {" displaystyle=\"false\"", " displaystyle=\"false\" linethickness=\"0\""},
        {" displaystyle=\"true\"", " displaystyle=\"true\" linethickness=\"0\""}};
    switch (math->kind) {
    case MATH_SYMBOL:
        append_symbol(xml, math);
        break;
    case MATH_ROW:
        append_row(xml, math);
        break;
    case MATH_SCRIPTS:
        append_element(xml,
                       script_tags[math->base->has_limits][!math->above   ? 0
                                                           : !math->below ? 1
                                                                          : 2],
                       "", math->base, math->below, math->above);
        break;
    case MATH_FRACTION:
        append_element(xml, "mfrac", fraction_attributes[math->is_large][math->has_no_bar],
                       math->above, math->below, NULL);
        break;
    case MATH_ROOT:
        append_element(xml, math->above ? "mroot" : "msqrt", "", math->base, math->above, NULL);
        break;
    case MATH_FENCED:
        g_string_append(xml, "<mrow>");
        append_operator(xml, "stretchy=\"true\"", math->text);
        append_mathml(xml, math->base);
        append_operator(xml, "stretchy=\"true\"", math->closing);
        g_string_append(xml, "</mrow>");
        break;
    case MATH_ACCENT:
        append_accent(xml, math);
        break;
    case MATH_GRID:
        append_grid(xml, math);
        break;
    }
}

// NOLINTEND(misc-no-recursion)

void formula_append_html(GString *html, const Formula *formula, bool is_displayed) {
    if (math_is_flat(formula->root)) {
        math_append_tags(html, formula->root);
        return;
    }
    /* Brackets grow only in a font for mathematics: these come with Linux, macOS and Windows. */
    g_string_append_printf(html,
                           "<math%s style=\"font-family:'Latin Modern Math','STIX Two Math',"
                           "'Cambria Math','DejaVu Math TeX Gyre',math\">",
                           is_displayed ? " display=\"block\"" : "");
    append_mathml(html, formula->root);
    g_string_append(html, "</math>");
}
