/* The forms that a contest's results take. Each writer leaves it to the caller to see whether the
 * stream failed. docs/contest.md describes them. */
#ifndef TOOLKIT_REPORT_CONTEST_WRITERS_H
#define TOOLKIT_REPORT_CONTEST_WRITERS_H

#include <stdio.h>

#include "toolkit/contest/standings.h"
#include "toolkit/report/reveal.h"

typedef struct {
    const Contest *contest;
    const Standings *standings;
    const json_t *changes; /* what --since found, or NULL */
    const char *part;      /* "3/40" if only a part was judged, which then has no standings */
    Reveal reveal;
} ContestReport;

void contest_write_json(const ContestReport *report, FILE *stream);
void contest_write_csv(const ContestReport *report, FILE *stream);
void contest_write_gradebook(const ContestReport *report, FILE *stream);
void contest_write_scoreboard(const ContestReport *report, FILE *stream);
void contest_write_public(const ContestReport *report, FILE *stream);
bool contest_write_html(const ContestReport *report, FILE *stream, GError **error);

void contest_write_table(const ContestReport *report, FILE *stream);
void contest_write_copies(const Contest *contest, FILE *stream);

/* Names each contestant who is not on the roster, and each file that is neither judged nor pending.
 */
void contest_write_warnings(const Contest *contest, FILE *stream);

/* What keeps the standings from being final, if anything does. */
void contest_write_hindrances(const Standings *standings, FILE *stream);

/* The lists that the JSON and the page share. */
json_t *contest_unjudged_json(const Contest *contest, const Unjudged *file);
json_t *contest_copies_json(const Contest *contest);

/* Why an entry does not count: "late", "early", "hidden" or "disqualified". NULL if it counts. */
const char *contest_why_uncounted(const Contest *contest, const Entry *entry);

/* Call it before the work: makes the folder, and sees that no page would replace another file. */
bool contest_prepare_feedback(const Contest *contest, const char *folder, GError **error);

/* A page for each contestant, which holds nothing of any other. Any other page of feedback in the
 * folder is removed. */
bool contest_write_feedback(const ContestReport *report, const char *folder, GError **error);

#endif
