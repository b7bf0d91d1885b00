#include "toolkit/base/suggestion.h"

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

enum { LONGEST_WORD = 40 };

static bool alike(char a, char b) { return g_ascii_tolower(a) == g_ascii_tolower(b); }

/* Letters added, dropped, changed or swapped with a neighbour; case does not count. */
static size_t edit_distance(const char *a, const char *b) {
    const size_t a_length = strnlen(a, LONGEST_WORD), b_length = strnlen(b, LONGEST_WORD);
    size_t edits[LONGEST_WORD + 1][LONGEST_WORD + 1] = {{0}};
    for (size_t i = 0; i <= a_length; i++)
        for (size_t j = 0; j <= b_length; j++) {
            size_t best = i + j;
            if (i > 0 && j > 0)
                best = MIN(MIN(edits[i - 1][j], edits[i][j - 1]) + 1,
                           edits[i - 1][j - 1] + !alike(a[i - 1], b[j - 1]));
            if (i > 1 && j > 1 && alike(a[i - 1], b[j - 2]) && alike(a[i - 2], b[j - 1]))
                best = MIN(best, edits[i - 2][j - 2] + 1);
            edits[i][j] = best;
        }
    return edits[a_length][b_length];
}

static const char *closest(const char *word, const char *const *known) {
    const char *best = NULL;
    size_t best_distance = SIZE_MAX;
    for (; *known; known++) {
        const size_t distance = edit_distance(word, *known);
        /* "cols" for "columns", "time_limit" for "time". */
        const bool same_start = strlen(word) >= 3 && g_ascii_strncasecmp(word, *known, 3) == 0;
        if (distance < best_distance && (distance <= (strlen(word) + 1) / 3 || same_start)) {
            best = *known;
            best_distance = distance;
        }
    }
    return best;
}

char *suggestion_for(const char *word, const char *const *known) {
    const char *close = closest(word, known);
    if (close) return g_strdup_printf("did you mean '%s'?", close);
    GString *list = g_string_new("use ");
    for (; *known; known++) {
        g_string_append(list, *known);
        if (known[1]) g_string_append(list, known[2] ? ", " : " or ");
    }
    return g_string_free(list, FALSE);
}

const char *suggestion_nearest(const char *word, const char *const *known) {
    const char *best = NULL;
    for (size_t least = SIZE_MAX; *known; known++) {
        const size_t distance = edit_distance(word, *known);
        if (distance < least) best = *known;
        least = MIN(least, distance);
    }
    return best;
}
