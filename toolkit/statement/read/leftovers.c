#include "toolkit/statement/read/leftovers.h"

#include "toolkit/statement/document/formula.h"

#define UNESCAPED "(?!" MARK_ESCAPED ")"
#define TEX_ADVICE                                                                                 \
    "this TeX stands outside a formula; put it between $ signs, or between ` signs to show it as " \
    "code"

/* Each pattern is narrow enough to let ordinary text pass: $5, a[i][j], 2**10, C:\data. */
static const struct {
    const char *pattern, *advice;
} leftovers[] = {
    {"\\$\\$" UNESCAPED "|\\$(?=[A-Za-z](?![A-Za-z0-9])|\\\\[A-Za-z]|[0-9][^\\s$]{0,20}[\\^_])|"
     "(?<=[\\s(][A-Za-z]|[\\^_][A-Za-z0-9]|\\})\\$" UNESCAPED,
     "this $ has no partner in its paragraph; close the formula, or write \\$ for the sign"},
    {"!\\[" UNESCAPED, "this is not a picture; write ![description](file.png), and after it a "
                       "size such as {width=50%} if you want one"},
    {"\\]\\((?=https?:|[^()]{0,200}\\.[a-z]{2,4}\\))",
     "this is not a link; write [text](https://address), with %20 for a space"},
    {"\\[\\^[0-9]+\\]|\\^\\[(?=\\pL+ )",
     "this footnote has no text; write [^1] here, and a line that begins with [^1]:"},
    {"(?<![A-Za-z0-9_\\]])\\[(?=[^\\[\\]]{0,200}\\pL{3})[^\\[\\]]+\\]\\[[^\\[\\]]*\\]" UNESCAPED,
     "no line gives this link's address, as '[label]: https://address' does; write \\[ for the "
     "sign"},
    {"(?<![A-Za-z0-9*)\\]" MARK_FORMULA "])\\*\\*(?![\\s*])" UNESCAPED "|^\\*\\* [^*]+\\*\\*|"
     "(?<=\\p{Han})\\*\\*(?!\\*)|(?<![\\w~])~~(?=\\pL)",
     "these marks are never closed; leave no space just inside them, or put \\ before each"},
    {"^(?=.*\\|)(?=.*--)[ :|-]++$",
     "this line does not make a table; it needs as many cells as the line above it"},
    {"&[A-Za-z][A-Za-z0-9]{1,30};", "HTML has no such entity; write \\& for the sign"},
    {"^#{2,6}(?=\\p{Lu}\\p{Ll}{2}|\\p{Han}{2,6}$)|^#(?=(?:Input|Output|输入|输出)\\w*$)",
     "a heading needs a space after its #"},
    {"^:{2,}[ A-Za-z]|^\\[!\\p{Lu}+\\]|^\\[(?i:toc)\\]$|\\[/(?:math|tex|b|i|u|url|img|code)\\]|"
     "(?<![\\w=])==(?=\\pL)[^=]+(?<! )==|\\{[#.][A-Za-z][\\w-]*\\}$|\\{(?:width|height) *=",
     "this is some other site's markup, which judges would show as text; remove it, or put \\ "
     "before its first sign"},
    {"\\\\(?:[A-Za-z]+\\{|(?:item|par|newline|noindent|right|end|over|limits)\\b)|"
     "(?<![A-Za-z0-9:.%\\\\" MARK_ESCAPED "])\\\\[A-Za-z]{3}",
     TEX_ADVICE},
};

enum { LEFTOVER_COUNT = G_N_ELEMENTS(leftovers) };

static gpointer compile_all(gpointer unused) {
    (void)unused;
    GRegex **const patterns = g_new(GRegex *, LEFTOVER_COUNT);
    for (size_t i = 0; i < LEFTOVER_COUNT; i++)
        patterns[i] = g_regex_new(leftovers[i].pattern, 0, 0, NULL);
    return patterns;
}

/* A command of one letter is more often an escape in C, such as \n. */
static const char *find_command(const char *text) {
    for (const char *at = text; (at = strchr(at, '\\')); at++) {
        const size_t letters = strspn(at + 1, G_CSET_a_2_z G_CSET_A_2_Z);
        g_autofree char *command = g_strndup(at, letters + 1);
        if (letters > 1 && formula_knows(command)) return at;
    }
    return NULL;
}

const char *leftover_find(const char *text, const char **advice) {
    static GOnce once = G_ONCE_INIT;
    GRegex *const *const patterns = g_once(&once, compile_all, NULL);
    const char *first = find_command(text);
    *advice = TEX_ADVICE;
    for (size_t i = 0; i < LEFTOVER_COUNT; i++) {
        g_autoptr(GMatchInfo) match = NULL;
        if (!g_regex_match(patterns[i], text, 0, &match)) continue;
        if (first && first <= text + match_start(match, 0)) continue;
        first = text + match_start(match, 0);
        *advice = leftovers[i].advice;
    }
    return first;
}

void leftovers_warn(const Source *source, const char *prose) {
    static const char *const doubts[][2] = {
        {"^%", "this line is shown; a comment is written <!-- so -->"},
        {"(?<=[A-Za-z]{2}|[A-Za-z]\\.)~(?=[A-Za-z0-9]|  )",
         "this ~ is shown; a space that never breaks is written &nbsp;"},
        {"(?<=\\|) *\\K[\\^<](?= *\\|)", "cells cannot be merged, so this sign is shown; repeat "
                                         "the cell's text, or put \\ before it"},
        {"^(?:(?=.*[#.]{2})[#.*@A-Z]{3,}\\n[#.*@A-Z]{3,}|\\d+(?: \\d+)+\\n\\d+(?: \\d+)+)$",
         "these lines are joined into one; put a line of ``` above and below them"}};
    for (size_t i = 0; source->observer && i < G_N_ELEMENTS(doubts); i++) {
        g_autoptr(GRegex) pattern =
            g_regex_new(doubts[i][0], G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL);
        g_autoptr(GMatchInfo) match = NULL;
        if (g_regex_match(pattern, prose, 0, &match))
            source_warn(source, match_start(match, 0), doubts[i][1]);
    }
}
