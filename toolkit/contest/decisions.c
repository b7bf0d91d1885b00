#include "toolkit/contest/decisions.h"

#include <inttypes.h>

#include "toolkit/base/file_tree.h"
#include "toolkit/base/suggestion.h"
#include "toolkit/base/yaml_value.h"
#include "toolkit/contest/people.h"
#include "toolkit/problem/problem_json.h"

/* In the order of DecisionKind. */
static const char *const actions[] = {"disqualified", "extra_time", "is",
                                      "ignored",      "verdict",    "score"};

/* ---- Reading */

static bool read_kind(const YamlNode *node, Decision *decision, GError **error) {
    decision->kind = DECISION_ASSIGNS;
    for (DecisionKind kind = 0; kind < DECISION_ASSIGNS; kind++) {
        const YamlNode *value = yaml_find(node, actions[kind]);
        if (value && decision->kind != DECISION_ASSIGNS)
            return FAIL_AT(error, value->key, "give '%s' and '%s' in two decisions",
                           actions[decision->kind], actions[kind]);
        if (value) decision->kind = kind;
    }
    const bool has_file = yaml_find(node, "file"), has_problem = yaml_find(node, "problem");
    const bool has_contestant = yaml_find(node, "contestant");
    if (decision->kind == DECISION_ASSIGNS)
        return (has_file && (has_problem || has_contestant)) ||
               FAIL_AT(error, node,
                       "this decides nothing; add disqualified, extra_time, is, ignored, verdict "
                       "or score, or give a file its problem");
    const char *action = actions[decision->kind];
    if (decision->kind <= DECISION_IS)
        return (has_contestant && !has_file && !has_problem) ||
               FAIL_AT(error, node, "'%s' takes a 'contestant', and no file or problem", action);
    if (decision->kind != DECISION_SCORE)
        return has_file ||
               FAIL_AT(error, node, "'%s' needs a 'file', as the reports name it", action);
    return has_file || (has_contestant && has_problem) ||
           FAIL_AT(error, node, "'score' needs a 'contestant' and a 'problem', or a 'file'");
}

static bool read_problem(const Contest *contest, const YamlNode *node, int *problem,
                         GError **error) {
    g_autofree char *label = NULL;
    if (!node || !yaml_read_text(node, &label, error)) return !node;
    if ((*problem = contest_find_problem(contest, label)) != NOT_KNOWN) return true;
    g_autofree char *message = contest_unknown_label(contest, label);
    return FAIL_AT(error, node, "%s", message);
}

static bool read_verdict(const YamlNode *node, Verdict *verdict, GError **error) {
    if (!node) return true;
    g_autofree char *name = g_ascii_strup(node->text ? node->text : "", -1);
    *verdict = verdict_named(name);
    return (*verdict >= VERDICT_AC && *verdict <= VERDICT_CE) ||
           FAIL_TYPE(error, node, "AC, WA, TLE, MLE, OLE, RE or CE");
}

/* As reports show paths, with a slash before it. */
static char *plain_path(const char *path) {
    g_autofree char *composed = text_composed(path), *rooted = g_strconcat("/./", composed, NULL);
    return g_canonicalize_filename(g_strdelimit(rooted, "\\", '/'), NULL);
}

static bool read_decision(Contest *contest, const YamlNode *node, GError **error) {
    static const char *const keys[] = {"contestant", "file",   "problem", "disqualified",
                                       "extra_time", "is",     "ignored", "verdict",
                                       "score",      "reason", NULL};
    bool holds = true;
    if (!yaml_check_map(node, keys, error) ||
        !yaml_read_flag(yaml_find(node, "disqualified"), &holds, error) ||
        !yaml_read_flag(yaml_find(node, "ignored"), &holds, error))
        return false;
    const Decision blank = {.problem = NOT_KNOWN, .concerns = NOT_KNOWN};
    g_array_append_val(contest->decisions, blank);
    Decision *decision = contest_decision(contest, contest->decisions->len - 1);
    decision->origin = g_strdup_printf("%s:%" PRId64 ":%" PRId64, node->tree->name,
                                       node->place.line, node->place.column);
    const YamlNode *extra = yaml_find(node, "extra_time"), *reason = yaml_find(node, "reason");
    if (extra && !(extra->text && duration_parse(extra->text, &decision->extra_ms)))
        return FAIL_TYPE(error, extra, "a length of time, such as 30m or 2d");
    if (reason && !reason->text) return FAIL_TYPE(error, reason, "a text");
    if (reason && !yaml_is_null(reason))
        decision->reason = g_strstrip(g_strdelimit(g_strdup(reason->text), "\r\n\t", ' '));
    const bool is_read =
        read_kind(node, decision, error) &&
        yaml_read_text(yaml_find(node, "contestant"), &decision->contestant, error) &&
        yaml_read_text(yaml_find(node, "file"), &decision->file, error) &&
        yaml_read_text(yaml_find(node, "is"), &decision->person, error) &&
        read_problem(contest, yaml_find(node, "problem"), &decision->problem, error) &&
        read_verdict(yaml_find(node, "verdict"), &decision->verdict, error) &&
        yaml_read_number(yaml_find(node, "score"), 0, PROBLEM_MAX_POINTS, &decision->score, error);
    if (!holds) g_array_set_size(contest->decisions, contest->decisions->len - 1);
    return is_read;
}

bool decisions_read(Contest *contest, const YamlNode *list, GError **error) {
    for (guint i = 0; i < yaml_count(list); i++)
        if (!read_decision(contest, yaml_each(list, i), error)) return false;
    return true;
}

/* ---- While the files are collected */

/* Whether `path` is `folder`, or lies in it. */
static bool is_within(const char *path, const char *folder) {
    g_autofree char *plain = plain_path(path), *plain_folder = plain_path(folder);
    return lies_in(plain, plain_folder);
}

/* A list may name one file for several contestants, and a decision may then say whose it means. */
static bool is_for(const Contest *contest, const Decision *decision, int contestant) {
    return !decision->contestant || contestant == NOT_KNOWN ||
           contest_find_contestant(contest, decision->contestant) == contestant;
}

const Decision *decision_to_ignore(const Contest *contest, const char *path, int contestant) {
    const Decision *found = NULL;
    for (guint i = 0; i < contest->decisions->len; i++) {
        Decision *decision = contest_decision(contest, i);
        if (decision->kind != DECISION_IGNORED || !is_within(path, decision->file) ||
            !is_for(contest, decision, contestant))
            continue;
        decision->is_used = true;
        decision->concerns = contestant;
        found = decision;
    }
    return found;
}

char *decision_ignoring_reason(const Decision *decision) {
    return g_strconcat("the jury ignores it", decision->reason ? ": " : NULL, decision->reason,
                       NULL);
}

const Decision *decision_to_assign(const Contest *contest, const char *path) {
    for (guint i = 0; i < contest->decisions->len; i++) {
        const Decision *decision = contest_decision(contest, i);
        if (decision->file && decision->kind != DECISION_IGNORED &&
            (decision->problem != NOT_KNOWN || decision->contestant) &&
            is_within(path, decision->file))
            return decision;
    }
    return NULL;
}

/* ---- Afterwards */

#define FAIL_DECISION(error, decision, format, ...)                                                \
    FAIL(error, STATUS_UNABLE, "%s: " format, (decision)->origin, __VA_ARGS__)

static bool fail_as_unknown(const Contest *contest, const Decision *decision, const char *word,
                            GError **error) {
    const char *nearest = contest_nearest_contestant(contest, word);
    return FAIL_DECISION(error, decision, "'%.60s' names no one contestant%s%s%s", word,
                         nearest ? "; the nearest is '" : "", nearest ? nearest : "",
                         nearest ? "'" : "");
}

static bool fail_without_file(const Contest *contest, const Decision *decision, GError **error) {
    g_autoptr(GPtrArray) paths = g_ptr_array_new();
    for (guint i = 0; i < contest->entries->len; i++)
        g_ptr_array_add(paths, contest_entry(contest, i)->path);
    for (guint i = 0; i < contest->unjudged->len; i++)
        g_ptr_array_add(paths, contest_unjudged(contest, i)->path);
    if (paths->len == 0) return FAIL_DECISION(error, decision, "%s", "nothing was handed in");
    g_ptr_array_add(paths, NULL);
    return FAIL_DECISION(error, decision,
                         "no such file as '%.200s' was handed in%s; the nearest is '%s'",
                         decision->file,
                         decision->contestant             ? " by that contestant"
                         : decision->problem != NOT_KNOWN ? " for that problem"
                                                          : "",
                         suggestion_nearest(decision->file, (const char *const *)paths->pdata));
}

static bool take_place(const Decision **place, const Decision *decision, GError **error) {
    if (*place)
        return FAIL_DECISION(error, decision, "the decision at %s is about the same",
                             (*place)->origin);
    *place = decision;
    return true;
}

static bool check_score(const Contest *contest, const Decision *decision, guint index,
                        GError **error) {
    const ContestProblem *problem = contest_problem(contest, index);
    const double full = contest_full_score(problem);
    return decision->kind != DECISION_SCORE || full <= 0 || decision->score <= full ||
           FAIL_DECISION(error, decision, "problem %s is worth only %s", problem->label,
                         score_text(full).text);
}

/* Gives the decision to one submission, if it is about that one. */
static bool offer(const Contest *contest, Decision *decision, int contestant, int problem,
                  const Decision **place, GError **error) {
    if (!is_for(contest, decision, contestant) ||
        (decision->problem != NOT_KNOWN && decision->problem != problem))
        return true;
    if (contestant == NOT_KNOWN || problem == NOT_KNOWN)
        return FAIL_DECISION(error, decision, "add the '%s' that this file belongs to",
                             contestant == NOT_KNOWN ? "contestant" : "problem");
    decision->is_used = true;
    decision->concerns = contestant;
    return decision->kind == DECISION_ASSIGNS ||
           (check_score(contest, decision, (guint)problem, error) &&
            take_place(place, decision, error));
}

/* It is about the entries that it names or that lie in it; or else about a file that is not judged;
 * or else about the entry that holds it. */
static bool apply_to_file(Contest *contest, Decision *decision, GError **error) {
    for (guint i = 0; i < contest->entries->len; i++) {
        Entry *entry = contest_entry(contest, i);
        if (is_within(entry->path, decision->file) &&
            !offer(contest, decision, (int)entry->contestant, (int)entry->problem, &entry->decision,
                   error))
            return false;
    }
    for (guint i = 0; !decision->is_used && i < contest->unjudged->len; i++) {
        Unjudged *file = contest_unjudged(contest, i);
        if (is_within(file->path, decision->file) &&
            !offer(contest, decision, file->contestant, file->problem, &file->decision, error))
            return false;
    }
    for (guint i = 0; !decision->is_used && i < contest->entries->len; i++) {
        Entry *entry = contest_entry(contest, i);
        for (GStrv path = entry->files; !decision->is_used && path && *path; path++)
            if (is_within(*path, decision->file) &&
                !offer(contest, decision, (int)entry->contestant, (int)entry->problem,
                       &entry->decision, error))
                return false;
    }
    return decision->is_used || fail_without_file(contest, decision, error);
}

static bool apply_to_contestant(Contest *contest, Decision *decision, GError **error) {
    Contestant *contestant = contest_contestant(contest, (guint)decision->concerns);
    if (decision->kind == DECISION_DISQUALIFIED)
        return take_place(&contestant->disqualified, decision, error);
    if (decision->kind == DECISION_EXTRA_TIME)
        return clock_has_end(&contest->clock)
                   ? take_place(&contestant->extra_time, decision, error)
                   : FAIL_DECISION(error, decision, "%s",
                                   "extra time needs the contest's 'end' or 'duration'");
    const Decision *earlier =
        decision_on_cell(contest, (guint)decision->concerns, (guint)decision->problem);
    if (contest->rules == RULES_ICPC && decision->score > 0)
        return FAIL_DECISION(error, decision, "%s",
                             "under 'icpc' a solve needs its time; give a file the verdict AC");
    return (earlier == decision || take_place(&earlier, decision, error)) &&
           check_score(contest, decision, (guint)decision->problem, error);
}

static bool apply(Contest *contest, Decision *decision, GError **error) {
    if (decision->kind == DECISION_IS) {
        if (!decision->is_used)
            return FAIL_DECISION(error, decision, "no submission bears the name '%.60s'",
                                 decision->contestant);
        return !contest_contestant(contest, (guint)decision->concerns)->is_stranger ||
               fail_as_unknown(contest, decision, decision->person, error);
    }
    const int named =
        decision->contestant ? contest_find_contestant(contest, decision->contestant) : NOT_KNOWN;
    if (decision->contestant && named == NOT_KNOWN)
        return fail_as_unknown(contest, decision, decision->contestant, error);
    if (decision->kind == DECISION_IGNORED)
        return decision->is_used || fail_without_file(contest, decision, error);
    if (decision->file) return apply_to_file(contest, decision, error);
    decision->concerns = named;
    return apply_to_contestant(contest, decision, error);
}

bool decisions_apply(Contest *contest, GError **error) {
    for (guint i = 0; i < contest->decisions->len; i++)
        if (!apply(contest, contest_decision(contest, i), error)) return false;
    return true;
}

const Decision *decision_on_cell(const Contest *contest, guint contestant, guint problem) {
    for (guint i = 0; i < contest->decisions->len; i++) {
        const Decision *decision = contest_decision(contest, i);
        if (decision->kind == DECISION_SCORE && !decision->file &&
            decision->concerns == (int)contestant && decision->problem == (int)problem)
            return decision;
    }
    return NULL;
}

char *decision_effect(const Contest *contest, const Decision *decision) {
    const char *label = decision->problem == NOT_KNOWN
                            ? NULL
                            : contest_problem(contest, (guint)decision->problem)->label;
    g_autofree char *extra = elapsed_text(decision->extra_ms);
    switch (decision->kind) {
    case DECISION_EXTRA_TIME:
        return g_strdup_printf("%s of extra time", extra);
    case DECISION_IS:
        return g_strdup_printf("the same person as %s", decision->person);
    case DECISION_VERDICT:
        return g_strdup_printf("the verdict is set to %s", verdict_name(decision->verdict));
    case DECISION_SCORE:
        return g_strdup_printf("the score%s%s is set to %s", label ? " on " : "",
                               label ? label : "", score_text(decision->score).text);
    case DECISION_ASSIGNS:
        return label ? g_strdup_printf("taken as the program for %s", label)
                     : g_strdup_printf("taken as the program of %s", decision->contestant);
    default:
        return g_strdup(actions[decision->kind]);
    }
}

char *decision_describe(const Contest *contest, const Decision *decision) {
    g_autofree char *effect = decision_effect(contest, decision);
    return g_strconcat(effect, decision->reason ? ": " : NULL, decision->reason, NULL);
}
