#include "toolkit/contest/hand_in.h"

#include "toolkit/base/archive.h"
#include "toolkit/contest/decisions.h"
#include "toolkit/contest/file_names.h"
#include "toolkit/contest/output_sets.h"

void hand_in_leave(const HandIn *hand_in, const char *path, int problem, const char *reason,
                   UnjudgedKind kind) {
    contest_leave_unjudged(hand_in->contest,
                           (Unjudged){.path = (char *)path,
                                      .reason = (char *)reason,
                                      .contestant = (int)hand_in->submitted->contestant,
                                      .problem = problem,
                                      .kind = kind,
                                      .moment = hand_in->submitted->moment});
}

/* The problem that a word of the file's name calls, as in "ann_A.c" or "A_old.c". */
static int hinted_problem(const Contest *contest, const SubmittedFile *file) {
    g_autofree char *stem = file_stem(file->name);
    int problem = contest_problem_of_file(contest, stem);
    g_auto(GStrv) words = g_strsplit_set(stem, " -_", -1);
    for (GStrv word = words; problem == NOT_KNOWN && *word; word++)
        problem = contest_find_problem(contest, *word);
    return problem;
}

static void leave_source(const HandIn *hand_in, SubmittedFile *file) {
    const int hinted =
        is_one_submission(hand_in) ? NOT_KNOWN : hinted_problem(hand_in->contest, file);
    if (file->is_rival) {
        hand_in_leave(hand_in, file->shown, file->problem,
                      "it is not clear which of the sources are the program that was meant",
                      UNJUDGED_SUBMISSION);
    } else if (file->problem == NOT_KNOWN) {
        g_autofree char *reason = contest_unknown_label(hand_in->contest, file->label);
        const Outline *outline = submitted_file_outline(file);
        const bool is_aid =
            is_named_as_aid(file->name) || outline->is_template || outline->is_unit_test;
        hand_in_leave(hand_in, file->shown, hinted, reason,
                      is_aid ? UNJUDGED_DOCUMENT : UNJUDGED_SOURCE);
    } else if (hinted != NOT_KNOWN && hinted != file->problem) {
        hand_in_leave(hand_in, file->shown, hinted,
                      "it is named after one problem, in the folder of another", UNJUDGED_SOURCE);
    } else {
        hand_in_leave(hand_in, file->shown, file->problem,
                      backup_marks(file->name) ? "it is a backup"
                                               : "it is no part of the program that was meant",
                      UNJUDGED_STRAY);
    }
}

static void leave_file(const HandIn *hand_in, SubmittedFile *file) {
    if (file->ignored) {
        g_autofree char *reason = decision_ignoring_reason(file->ignored);
        hand_in_leave(hand_in, file->shown, file->problem, reason, UNJUDGED_IGNORED);
        contest_unjudged(hand_in->contest, hand_in->contest->unjudged->len - 1)->decision =
            file->ignored;
    } else if (file->language) {
        leave_source(hand_in, file);
    } else if (file->is_litter || is_tools_file(file->name)) {
        hand_in_leave(hand_in, file->shown, file->problem,
                      file->is_litter ? file->fault : TOOL_REASON, UNJUDGED_LITTER);
    } else if (!file->fault && is_for_outputs(hand_in->contest, file->problem)) {
        hand_in_leave(
            hand_in, file->shown, file->problem,
            file->is_rival
                ? "there are outputs in several folders, and it is not clear which are meant"
            : backup_marks(file->name) ? "it is a backup"
                                       : "the problem takes outputs, and no test's is named so",
            file->is_rival ? UNJUDGED_SUBMISSION : UNJUDGED_DOCUMENT);
    } else if (file->fault) {
        const bool may_be_program =
            archive_suffix_length(file->name) || language_of_file(hand_in->languages, file->name);
        hand_in_leave(hand_in, file->shown, file->problem, file->fault,
                      !may_be_program ? UNJUDGED_DOCUMENT
                      : file->problem == NOT_KNOWN || backup_marks(file->name)
                          ? UNJUDGED_SOURCE
                          : UNJUDGED_SUBMISSION);
    } else {
        hand_in_leave(hand_in, file->shown, file->problem,
                      is_header_file(file->name) ? "it is a header that no program includes"
                                                 : "its extension is that of no known language",
                      is_foreign_source(file->name) ? UNJUDGED_SOURCE : UNJUDGED_DOCUMENT);
    }
}

void hand_in_leave_unused(const HandIn *hand_in) {
    for (guint i = 0; i < hand_in->files->len; i++)
        if (!submitted_file_at(hand_in->files, i)->is_used)
            leave_file(hand_in, submitted_file_at(hand_in->files, i));
}

void hand_in_keep_pending(const HandIn *hand_in, guint first_unjudged) {
    Unjudged *likeliest = NULL;
    bool is_ignored = false;
    for (guint i = first_unjudged; i < hand_in->contest->unjudged->len; i++) {
        Unjudged *file = contest_unjudged(hand_in->contest, i);
        if (!likeliest || file->kind > likeliest->kind) likeliest = file;
        is_ignored = is_ignored || file->kind == UNJUDGED_IGNORED;
    }
    if (likeliest && (!is_ignored || likeliest->kind >= UNJUDGED_SOURCE))
        likeliest->kind = UNJUDGED_SUBMISSION;
}
