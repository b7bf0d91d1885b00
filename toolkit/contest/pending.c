#include "toolkit/contest/pending.h"

#include "toolkit/contest/decisions.h"

/* How likely the likeliest thing is that a contestant has in one cell. */
typedef enum {
    SEEN_NOTHING,
    SEEN_LITTER,
    SEEN_DOCUMENT,
    SEEN_IGNORED,
    SEEN_SOURCE,
    SEEN_SUBMISSION
} Seen;

static Seen seen_of(const Unjudged *file) {
    static const Seen by_kind[] = {
        [UNJUDGED_STRAY] = SEEN_NOTHING, [UNJUDGED_IGNORED] = SEEN_IGNORED,
        [UNJUDGED_LITTER] = SEEN_LITTER, [UNJUDGED_DOCUMENT] = SEEN_DOCUMENT,
        [UNJUDGED_SOURCE] = SEEN_SOURCE, [UNJUDGED_SUBMISSION] = SEEN_SUBMISSION};
    return file->decision && file->kind != UNJUDGED_IGNORED ? SEEN_SUBMISSION : by_kind[file->kind];
}

/* `row` has one for each problem, and one more for the files that have none. */
static bool is_pending(const Contest *contest, const Unjudged *file, const Seen *row) {
    const guint width = contest->problems->len;
    const Seen own = seen_of(file);
    bool may_fill_a_cell = false;
    for (guint i = 0; i <= width; i++) {
        if (file->problem != NOT_KNOWN && i != (guint)file->problem) continue;
        /* A source may be for any problem, whatever the others have. Less than that may not. */
        if (row[i] > own && own < SEEN_SOURCE) return false;
        may_fill_a_cell =
            may_fill_a_cell ||
            (i < width && row[i] <= own && !decision_on_cell(contest, (guint)file->contestant, i));
    }
    return may_fill_a_cell;
}

void contest_mark_pending(Contest *contest) {
    const size_t width = contest->problems->len + 1;
    g_autofree Seen *seen = g_new0(Seen, width * (contest->contestants->len + 1));
    for (guint i = 0; i < contest->entries->len; i++) {
        const Entry *entry = contest_entry(contest, i);
        seen[entry->contestant * width + entry->problem] = SEEN_SUBMISSION;
    }
    for (guint i = 0; i < contest->unjudged->len; i++) {
        const Unjudged *file = contest_unjudged(contest, i);
        if (file->contestant == NOT_KNOWN) continue;
        Seen *cell = &seen[(size_t)file->contestant * width +
                           (file->problem == NOT_KNOWN ? width - 1 : (size_t)file->problem)];
        *cell = MAX(*cell, seen_of(file));
    }
    for (guint i = 0; i < contest->unjudged->len; i++) {
        Unjudged *file = contest_unjudged(contest, i);
        if (file->decision || file->kind < UNJUDGED_LITTER) continue;
        file->is_pending =
            file->contestant == NOT_KNOWN
                ? file->kind >= UNJUDGED_SOURCE
                : contest_counts(contest, (guint)file->contestant, &file->moment) &&
                      is_pending(contest, file, &seen[(size_t)file->contestant * width]);
    }
}
