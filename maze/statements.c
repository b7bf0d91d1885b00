#include "maze/statements.h"

#include <inttypes.h>

#include "maze/plugin.h"
#include "maze/statement/notation_text.h"
#include "maze/statement/rules_text.h"

#define NAME_PATTERN "^statement(?:\\.([a-z]{2,3}(?:-[A-Za-z]{2,4})?))?\\.(md|pdf)$"

static bool is_file_name(const char *name) {
    return g_regex_match_simple(NAME_PATTERN, name, G_REGEX_RAW, 0);
}

void maze_list_statements(Problem *problem) {
    g_autoptr(GDir) listing = g_dir_open(problem->folder, 0, NULL);
    for (const char *name; listing && (name = g_dir_read_name(listing));) {
        if (!is_file_name(name)) continue;
        g_auto(GStrv) parts = g_regex_split_simple(NAME_PATTERN, name, 0, 0);
        g_autofree char *path = g_build_filename(problem->folder, name, NULL);
        problem_add_statement(problem, *parts[1] ? parts[1] : "en",
                              g_str_equal(parts[2], "md") ? STATEMENT_MARKDOWN : STATEMENT_PDF,
                              path);
    }
}

static char *number(int64_t value) { return g_strdup_printf("%" PRId64, value); }

static void add_fields(const Problem *problem, const char *language, GPtrArray *fields) {
    const Spec *const spec = maze_spec(problem);
    fields_add(fields, "rows", number(spec->maze_limits.rows));
    fields_add(fields, "columns", number(spec->maze_limits.columns));
    fields_add(fields, "mazes", number(spec->maze_limits.mazes));
    if (spec->maze_limits.cells) fields_add(fields, "cells", number(spec->maze_limits.cells));
    fields_add(fields, "ties", rules_tie_text(spec, language));
    fields_add(fields, "task", notation_task_text(spec, language));
    fields_add(fields, "input_format", notation_input_text(spec, language));
    fields_add(fields, "output_format", notation_output_text(spec, language));
}

static char *output_rule(const Problem *problem, const char *language) {
    return rules_tie_text(maze_spec(problem), language);
}

static char *describe_group(const Problem *problem, guint index, const char *language,
                            char **place) {
    const Spec *const spec = maze_spec(problem);
    const Group *const group = spec_group_named(spec, problem_group(problem, index)->name);
    if (!group || group->is_sample) return NULL;
    const char *const description = group_description(group, language);
    if (!description) return rules_subtask_text(spec, group, language);
    *place = g_strdup_printf(PLACE_FORMAT "the description of '%s'",
                             PLACE_IN(spec->spec_path, group->description_place), group->name);
    return g_strdup(description);
}

static bool check_names(const char *folder, const Observer *observer, GError **error) {
    g_autoptr(GDir) listing = g_dir_open(folder, 0, error);
    if (!listing) return false;
    for (const char *name; (name = g_dir_read_name(listing));) {
        g_autofree char *shown = g_utf8_make_valid(name, -1);
        g_autofree char *path = g_build_filename(folder, shown, NULL);
        if (!is_file_name(name) && g_regex_match_simple("^statement.*\\.(md|markdown|txt|pdf)$",
                                                        shown, G_REGEX_CASELESS, 0))
            observer_warn(observer, "%s: left out; name it like statement.md or statement.zh.md",
                          path);
        if (!is_file_name(name) || !g_str_has_prefix(name, "statement.en.")) continue;
        const char *const suffix = strrchr(name, '.');
        g_autofree char *twin = g_strconcat(folder, "/statement", suffix, NULL);
        if (g_file_test(twin, G_FILE_TEST_EXISTS))
            return FAIL(error, STATUS_UNABLE,
                        "%s: statement%s and statement.en%s are both English; keep one", folder,
                        suffix, suffix);
    }
    return true;
}

static void warn_of_classic_text(const Statement *statement, const Spec *spec,
                                 const Observer *observer) {
    const char *const classic_end = strstr(statement->source, "`0 0`");
    if (variant_is_classic(spec->variant) && !spec->input_file && !spec->output_file) return;
    if (!classic_end || strstr(statement->source, "input_format")) return;
    const Place place = statement_place(statement, classic_end);
    observer_warn(observer,
                  PLACE_FORMAT "the notation is not the classic one; check the Input and Output "
                               "sections, or use {{input_format}} and {{output_format}}",
                  PLACE_IN(statement->path, place));
}

static bool review(const Problem *problem, StatementList *statements, const Observer *observer,
                   GError **error) {
    const Spec *const spec = maze_spec(problem);
    if (!check_names(problem->folder, observer, error)) return false;
    for (guint i = 0; i < statements->len;) {
        const Statement *const statement = statement_at(statements, i);
        if (!statement->has_text) {
            observer_warn(observer, "%s: left out, as there is no .md statement in that language",
                          statement->path);
            g_ptr_array_remove_index(statements, i);
            continue;
        }
        warn_of_classic_text(statement, spec, observer);
        if (!g_regex_match_simple("^(en|zh)(-|$)", statement->language, 0, 0))
            observer_warn(observer, "%s: the subtasks and the tie rule are added in English",
                          statement->path);
        if (statement->own_pdf && spec->ties == TIES_CANONICAL &&
            spec->variant->asks == ANSWER_ROUTE)
            observer_warn(observer,
                          "%s: the PDF beside it goes in as it is; see that it gives the rule of "
                          "'ties: canonical'",
                          statement->path);
        i++;
    }
    return statements->len > 0 ||
           FAIL(error, STATUS_UNABLE, "%s: there is no statement.md, and a package needs one",
                problem->folder);
}

const StatementHooks maze_statement_hooks = {.is_file_name = is_file_name,
                                             .add_fields = add_fields,
                                             .output_rule = output_rule,
                                             .describe_group = describe_group,
                                             .review = review};
