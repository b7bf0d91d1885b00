#include "package/statement/formula.h"

#include <glib.h>

enum { MAX_NESTING = 16 };

#define THIN "\u202F" /* no line breaks there */
#define SPACED(sign) THIN sign THIN

static const struct {
    const char *tex, *html;
} symbols[] = {
    {"<", SPACED("&lt;")},
    {">", SPACED("&gt;")},
    {"=", SPACED("=")},
    {"+", SPACED("+")},
    {"-", "−"},
    {",", "," THIN},
    {"'", "′"},
    {"~", " "},
    {"\\le", SPACED("≤")},
    {"\\leq", SPACED("≤")},
    {"\\ge", SPACED("≥")},
    {"\\geq", SPACED("≥")},
    {"\\lt", SPACED("&lt;")},
    {"\\gt", SPACED("&gt;")},
    {"\\ne", SPACED("≠")},
    {"\\neq", SPACED("≠")},
    {"\\times", SPACED("×")},
    {"\\cdot", SPACED("·")},
    {"\\pm", "±"},
    {"\\in", SPACED("∈")},
    {"\\to", SPACED("→")},
    {"\\sim", SPACED("∼")},
    {"\\approx", SPACED("≈")},
    {"\\dots", "…"},
    {"\\ldots", "…"},
    {"\\cdots", "⋯"},
    {"\\sum", "∑"},
    {"\\infty", "∞"},
    {"\\lfloor", "⌊"},
    {"\\rfloor", "⌋"},
    {"\\lceil", "⌈"},
    {"\\rceil", "⌉"},
    {"\\min", "min"},
    {"\\max", "max"},
    {"\\log", "log" THIN},
    {"\\bmod", " mod "},
    {"\\left", ""},
    {"\\right", ""},
    {"\\,", THIN},
    {"\\;", " "},
    {"\\ ", " "},
    {"\\quad", "  "},
    {"\\{", "{"},
    {"\\}", "}"},
    {"\\#", "#"},
    {"\\%", "%"},
    {"\\_", "_"},
};

typedef enum { LETTERS_ITALIC, LETTERS_UPRIGHT, LETTERS_AS_TEXT } Letters;

static const struct {
    const char *tex, *before, *after;
    Letters letters;
} wrappers[] = {
    {"^", "<sup>", "</sup>", LETTERS_ITALIC},       {"_", "<sub>", "</sub>", LETTERS_ITALIC},
    {"\\sqrt", "√(", ")", LETTERS_ITALIC},          {"\\text", "", "", LETTERS_AS_TEXT},
    {"\\texttt", "<tt>", "</tt>", LETTERS_AS_TEXT}, {"\\mathtt", "<tt>", "</tt>", LETTERS_UPRIGHT},
    {"\\mathrm", "", "", LETTERS_UPRIGHT},          {"\\mathbf", "<b>", "</b>", LETTERS_UPRIGHT},
};

/* What is open at some point of a formula. It ends at its brace, or else after one token. */
typedef struct {
    const char *after;
    Letters letters;
    bool is_braced;
} Scope;

static char *take_token(const char **tex) {
    const char *const start = *tex;
    const char *end = g_utf8_next_char(start);
    if (*start == '\\' && g_ascii_isalpha(*end))
        while (g_ascii_isalpha(*end)) end++;
    else if (*start == '\\' && *end) end = g_utf8_next_char(end);
    *tex = end;
    return g_strndup(start, (gsize)(end - start));
}

static bool append_atom(GString *html, const char *token, Letters letters) {
    const bool is_command = *token == '\\';
    for (size_t i = 0; i < G_N_ELEMENTS(symbols); i++) {
        if (strcmp(symbols[i].tex, token) != 0) continue;
        if (letters == LETTERS_AS_TEXT && !is_command) break;
        g_string_append(html, symbols[i].html);
        return true;
    }
    g_autofree char *text = g_markup_escape_text(token, -1);
    const bool is_italic = letters == LETTERS_ITALIC && g_ascii_isalpha(*token);
    g_string_append_printf(html, is_italic ? "<i>%s</i>" : "%s", text);
    return !is_command;
}

static bool open_wrapper(GString *html, const char *token, Scope *scope) {
    for (size_t i = 0; i < G_N_ELEMENTS(wrappers); i++) {
        if (strcmp(wrappers[i].tex, token) != 0) continue;
        g_string_append(html, wrappers[i].before);
        *scope = (Scope){wrappers[i].after, wrappers[i].letters, false};
        return true;
    }
    return false;
}

char *formula_to_html(const char *tex) {
    g_autoptr(GString) html = g_string_new(NULL);
    Scope scopes[MAX_NESTING] = {{"", LETTERS_ITALIC, true}};
    int depth = 0;
    while (*tex) {
        g_autofree char *token = take_token(&tex);
        const Scope scope = scopes[depth];
        if (depth + 1 == MAX_NESTING) return NULL;
        if (*token == ' ' && !(scope.letters == LETTERS_AS_TEXT && scope.is_braced)) continue;
        if (*token == '{') {
            scopes[++depth] = (Scope){"", scope.letters, true};
            continue;
        }
        if (open_wrapper(html, token, &scopes[depth + 1])) {
            depth++;
            continue;
        }
        if (*token == '}') {
            if (depth == 0 || !scope.is_braced) return NULL;
            depth--;
        } else if (!append_atom(html, token, scope.letters)) {
            return NULL;
        }
        for (; !scopes[depth].is_braced; depth--) g_string_append(html, scopes[depth].after);
    }
    return depth == 0 ? g_strdup(html->str) : NULL;
}

bool formula_is_well_formed(const char *tex) {
    int depth = 0;
    while (*tex && depth >= 0) {
        g_autofree char *token = take_token(&tex);
        if (*token == '%' || *token == '#' || strcmp(token, "\\") == 0) return false;
        depth += (*token == '{') - (*token == '}');
    }
    return depth == 0;
}
