#include "toolkit/contest/entry_builder.h"

#include "toolkit/contest/choice.h"
#include "toolkit/contest/copies.h"
#include "toolkit/contest/decisions.h"
#include "toolkit/contest/file_names.h"
#include "toolkit/contest/handed_files.h"
#include "toolkit/contest/output_sets.h"

static const char *in_table(const LanguageTable *table, const char *name) {
    const Language *language = language_named(table, name, NULL);
    return language ? language->name : NULL;
}

/* Our language for one that CLICS or Hydro names, or NULL to go by the extensions. A standard of
 * C++ that the table lacks is compiled as the nearest that it has. */
static const char *find_language(const LanguageTable *table, const char *word) {
    static const struct {
        const char *start, *name;
    } spellings[] = {{"cc.cc98", "cpp98"}, {"cc.cc11", "cpp11"},  {"cc.cc14", "cpp14"},
                     {"cc.cc23", "cpp23"}, {"cc.cc2", "cpp20"},   {"cc", "cpp"},
                     {"c++", "cpp"},       {"py.py2", "python2"}, {"py2", "python2"},
                     {"py.pypy", "pypy"},  {"pypy", "pypy"},      {"py.py3", "python"},
                     {"kt", "kotlin"}};
    const char *language = in_table(table, word);
    for (size_t i = 0; !language && i < G_N_ELEMENTS(spellings); i++)
        if (g_ascii_strncasecmp(word, spellings[i].start, strlen(spellings[i].start)) == 0)
            language = in_table(table, spellings[i].name);
    return language;
}

/* Contestants get a grader to try their code with, and hand it back. */
static bool is_graders_file(const Contest *contest, const SubmittedFile *file) {
    const Problem *problem =
        file->problem == NOT_KNOWN ? NULL : contest_problem(contest, (guint)file->problem)->problem;
    const GArray *graders = problem ? problem->source_rules.graders : NULL;
    for (guint i = 0; graders && i < graders->len; i++)
        for (GStrv path = g_array_index(graders, Grader, i).files; path && *path; path++)
            if (g_str_equal(last_part(*path), last_part(file->name))) return true;
    return false;
}

/* Works out which problem each file is for, and whether it is a source. */
static void sort_files(const HandIn *hand_in) {
    const bool is_alone = hand_in->files->len == 1 && is_one_submission(hand_in);
    for (guint i = 0; i < hand_in->files->len; i++) {
        SubmittedFile *file = submitted_file_at(hand_in->files, i);
        file->problem = contest_problem_of_file(hand_in->contest, file->label);
        file->ignored =
            decision_to_ignore(hand_in->contest, file->shown, (int)hand_in->submitted->contestant);
        file->assigned = decision_to_assign(hand_in->contest, file->shown);
        /* What a list or a judge says of a submission stands, unless it names no problem. */
        if (file->assigned && file->assigned->problem != NOT_KNOWN &&
            (file->problem == NOT_KNOWN || !is_one_submission(hand_in)))
            file->problem = file->assigned->problem;
        if (file->problem == NOT_KNOWN && !is_one_submission(hand_in))
            file->problem = problem_asking_for(hand_in->contest, file->name);
        if (!is_alone && !file->fault && is_graders_file(hand_in->contest, file)) {
            file->fault = "the problem's own grader has a file of that name";
            file->path = NULL;
            file->is_litter = true;
        }
        if (file->fault || file->ignored || (!is_alone && is_tools_file(file->name)) ||
            is_for_outputs(hand_in->contest, file->problem))
            continue;
        file->language = is_alone && hand_in->language
                             ? language_named(hand_in->languages, hand_in->language, NULL)
                             : language_of_file(hand_in->languages, file->name);
    }
}

/* ---- Entries */

static char *shown_path(const HandIn *hand_in, const Project *project) {
    const SubmittedFile *start = project->start;
    if (hand_in->submitted->path) return g_strdup(hand_in->submitted->path);
    size_t length = SIZE_MAX;
    bool has_own_folder = project->sources->len > 1;
    for (guint i = 0; i < project->sources->len; i++) {
        const SubmittedFile *file = project->sources->pdata[i];
        length = MIN(length, common_folder(start->shown, file->shown));
        g_autofree char *ending = g_strconcat("/", file->name, NULL);
        has_own_folder =
            has_own_folder && file->key == start->key && g_str_has_suffix(file->shown, ending);
    }
    return has_own_folder && length > 0 ? g_strndup(start->shown, length - 1)
                                        : g_strdup(start->shown);
}

/* The language finds the start of a program by itself, unless several of its files could be that.
 */
static const char *entry_point_of(const HandIn *hand_in, const Project *project,
                                  const char *start_name) {
    const char *stated = hand_in->submitted->entry_point;
    /* A lone file is saved under another name, so only the name of a class can still hold. */
    if (project->sources->len == 1)
        return stated && g_str_has_suffix(start_name, ".java") && !g_str_has_suffix(stated, ".java")
                   ? stated
                   : NULL;
    if (stated) return stated;
    const bool is_c = g_regex_match_simple("\\.(c|cc|cpp|cxx|c\\+\\+)$", start_name,
                                           G_REGEX_CASELESS | G_REGEX_RAW, 0);
    return is_c ? NULL : start_name;
}

/* Whether it could have been put together in another way. */
static bool is_pieced(const HandIn *hand_in, const SubmittedFile *start) {
    for (guint i = 0; hand_in->submitted->holding != HOLDS_PROGRAM && i < hand_in->files->len;
         i++) {
        SubmittedFile *file = submitted_file_at(hand_in->files, i);
        if (file != start && file->language &&
            (file->problem == start->problem || file->problem == NOT_KNOWN ||
             !submitted_file_outline(file)->may_start))
            return true;
    }
    return false;
}

/* Marks its files as used, and gives their paths in reports. */
static GStrv use_files(const HandIn *hand_in, const Project *project) {
    g_autoptr(GStrvBuilder) paths = g_strv_builder_new();
    for (guint i = 0; i < hand_in->files->len; i++) {
        SubmittedFile *file = submitted_file_at(hand_in->files, i);
        if (!project_uses(project, file)) continue;
        file->is_used = true;
        g_strv_builder_add(paths, file->shown);
    }
    return g_strv_builder_end(paths);
}

/* Where the program is on disk: its one file, or a folder that is made for its files. */
static char *gather(const HandIn *hand_in, const Project *project, const char **start_name,
                    GError **error) {
    *start_name = project->start->name;
    if (project->sources->len + project->included->len == 1) return g_strdup(project->start->path);
    const bool mends = hand_in->submitted->holding != HOLDS_PROGRAM;
    g_autoptr(FileSet) files = project_files(project, mends ? hand_in->files : NULL, start_name);
    g_autofree char *folder = contest_new_folder(hand_in->contest, error);
    return folder && file_set_write(files, folder, error) ? g_steal_pointer(&folder) : NULL;
}

/* Adds the entry that the project makes, or says why it makes none. `starts` are those of all its
 * problem's entries. */
static bool add_entry(const HandIn *hand_in, const Project *project, const GPtrArray *starts,
                      GError **error) {
    const char *start_name = NULL;
    g_autofree char *path = gather(hand_in, project, &start_name, error);
    if (!path) return false;
    const ProgramSource source = {.path = path,
                                  .language = (char *)hand_in->language,
                                  .entry_point =
                                      (char *)entry_point_of(hand_in, project, start_name)};
    g_autoptr(GError) refusal = NULL;
    g_autoptr(Sources) loaded = sources_load(&source, NULL, hand_in->languages, &refusal);
    g_autofree char *shown = shown_path(hand_in, project);
    g_auto(GStrv) files = use_files(hand_in, project);
    if (!loaded) {
        /* The message may begin with a temporary path. */
        const char *cause = refusal->message;
        if (g_str_has_prefix(cause, path))
            cause += strlen(path) + strspn(cause + strlen(path), ": ");
        hand_in_leave(hand_in, shown, project->start->problem, cause, UNJUDGED_SUBMISSION);
        return true;
    }
    const bool was_chosen = hand_in->submitted->holding != HOLDS_PROGRAM &&
                            !(is_one_submission(hand_in) && hand_in->files->len == 1);
    char *doubt =
        was_chosen ? choice_doubt(hand_in->contest, hand_in->files, starts, project) : NULL;
    const Entry entry = {.path = g_steal_pointer(&shown),
                         .contestant = hand_in->submitted->contestant,
                         .problem = (guint)project->start->problem,
                         .moment = hand_in->submitted->moment,
                         .source = program_source_copy(&source),
                         .files = g_steal_pointer(&files),
                         .language = loaded->language->name,
                         .is_pieced = is_pieced(hand_in, project->start),
                         .doubt = doubt,
                         .digest = loaded->digest,
                         .likeness = likeness_of(loaded->files)};
    g_array_append_val(hand_in->contest->entries, entry);
    return true;
}

/* Several programs can all be judged if their order does not matter, or their names give it. */
static bool are_attempts(const HandIn *hand_in, const GPtrArray *starts) {
    if (hand_in->submitted->holding != HOLDS_ATTEMPTS) return false;
    if (hand_in->contest->rules == RULES_BEST || hand_in->contest->rules == RULES_IOI) return true;
    for (guint i = 1; i < starts->len; i++) {
        const SubmittedFile *file = starts->pdata[i], *before = starts->pdata[i - 1];
        g_autofree char *stem = file_stem(file->name), *stem_before = file_stem(before->name);
        if (!are_numbered_attempts(before->name, file->name) &&
            (file->key == before->key || g_ascii_strcasecmp(stem, stem_before) == 0))
            return false;
    }
    return true;
}

/* A backup is not judged while a source lies outside it that may be the later program: one without
 * a problem, or one that is too broken to show its main function. */
static bool may_be_outdated(const HandIn *hand_in, const Project *project) {
    const SubmittedFile *start = project->start;
    const guint marks = start->assigned ? 0 : backup_marks(start->name);
    for (guint i = 0; marks > 0 && i < hand_in->files->len; i++) {
        SubmittedFile *file = submitted_file_at(hand_in->files, i);
        if (file->language && backup_marks(file->name) < marks && !project_uses(project, file) &&
            (file->problem == NOT_KNOWN ||
             (file->problem == start->problem && !submitted_file_outline(file)->may_start)))
            return true;
    }
    return false;
}

static bool add_entries(const HandIn *hand_in, int problem, GError **error) {
    g_autoptr(GPtrArray) starts = choose_starts(hand_in->contest, hand_in->files, problem);
    if (hand_in->submitted->holding == HOLDS_PROGRAM || hand_in->files->len == 1) {
        g_autoptr(Project) whole = project_of_all(hand_in->files, starts->pdata[0]);
        return add_entry(hand_in, whole, starts, error);
    }
    const bool is_clear = starts->len == 1 || are_attempts(hand_in, starts);
    for (guint i = 0; i < starts->len; i++) {
        SubmittedFile *start = starts->pdata[i];
        g_autoptr(Project) project = is_clear ? project_of_start(hand_in->files, start) : NULL;
        start->is_rival = !project || project->has_rival_part || may_be_outdated(hand_in, project);
        if (!start->is_rival && !add_entry(hand_in, project, starts, error)) return false;
    }
    return true;
}

static void add_output_entry(const HandIn *hand_in, const OutputSet *set) {
    const SubmittedFile *first = set->files->pdata[0];
    g_autoptr(GStrvBuilder) paths = g_strv_builder_new();
    size_t length = SIZE_MAX;
    for (guint i = 0; i < set->files->len; i++) {
        SubmittedFile *file = set->files->pdata[i];
        file->is_used = true;
        g_strv_builder_add(paths, file->shown);
        length = MIN(length, common_folder(first->shown, file->shown));
    }
    /* The folder stands for them only if it is the problem's, and not the whole contestant's. */
    const bool has_own_folder = length > 0 && strchr(first->name, '/');
    const Entry entry = {
        .path = hand_in->submitted->path
                    ? g_strdup(hand_in->submitted->path)
                    : g_strndup(first->shown, has_own_folder ? length - 1 : strlen(first->shown)),
        .contestant = hand_in->submitted->contestant,
        .problem = (guint)first->problem,
        .moment = hand_in->submitted->moment,
        .source.path = g_strdup(set->folder),
        .files = g_strv_builder_end(paths),
        .digest = set->digest};
    g_array_append_val(hand_in->contest->entries, entry);
}

/* Where the best counts, outputs in several folders can all be judged. */
static bool add_output_entries(const HandIn *hand_in, int problem, GError **error) {
    g_autoptr(GArray) sets = output_sets_find(hand_in->contest, hand_in->files, problem, error);
    const ContestRules rules = hand_in->contest->rules;
    for (guint i = 0; sets && i < sets->len; i++) {
        const OutputSet *set = &g_array_index(sets, OutputSet, i);
        if (sets->len == 1 || rules == RULES_IOI ||
            (rules == RULES_BEST && hand_in->submitted->holding == HOLDS_ATTEMPTS))
            add_output_entry(hand_in, set);
        else ((SubmittedFile *)set->files->pdata[0])->is_rival = true;
    }
    return sets != NULL;
}

bool entry_builder_add(EntryBuilder *builder, const Submitted *submitted, GArray *files,
                       GError **error) {
    Contest *contest = builder->contest;
    const HandIn hand_in = {
        contest, builder->languages, submitted, files,
        submitted->language ? find_language(builder->languages, submitted->language) : NULL};
    const guint entries_before = contest->entries->len, unjudged_before = contest->unjudged->len;
    sort_files(&hand_in);
    bool is_done[CONTEST_MAX_PROBLEMS] = {false};
    for (guint i = 0; i < files->len; i++) {
        const SubmittedFile *file = submitted_file_at(files, i);
        const bool is_output = is_for_outputs(contest, file->problem);
        if ((!file->language && !is_output) || file->problem == NOT_KNOWN || is_done[file->problem])
            continue;
        is_done[file->problem] = true;
        if (!(is_output ? add_output_entries : add_entries)(&hand_in, file->problem, error))
            return false;
    }
    hand_in_leave_unused(&hand_in);
    if (is_one_submission(&hand_in) && contest->entries->len == entries_before)
        hand_in_keep_pending(&hand_in, unjudged_before);
    return true;
}

bool entry_builder_add_path(EntryBuilder *builder, const Submitted *submitted, const char *label,
                            const char *path, GError **error) {
    g_autoptr(GError) fault = NULL;
    g_autoptr(GArray) handed = handed_files_list(builder->contest, path, true, &fault);
    if (fault && fault->code != STATUS_WRONG)
        return FAIL(error, STATUS_UNABLE, "%s: %s", submitted->path, fault->message);
    g_autoptr(GArray) files = submitted_files_new();
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    if (fault || handed->len == 0) {
        const SubmittedFile whole = {.shown = submitted->path,
                                     .name = "",
                                     .fault = fault ? fault->message : "there is no file in it",
                                     .label = label};
        g_array_append_val(files, whole);
    }
    const bool is_one_file = !g_file_test(path, G_FILE_TEST_IS_DIR) && !archive_suffix_length(path);
    for (guint i = 0; handed && i < handed->len; i++) {
        const HandedFile *each = &g_array_index(handed, HandedFile, i);
        char *shown = g_build_filename(submitted->path, is_one_file ? NULL : each->name, NULL);
        const SubmittedFile file = {shown,       each->name,      each->path,
                                    each->fault, each->is_litter, .label = label};
        g_ptr_array_add(names, shown);
        g_array_append_val(files, file);
    }
    return entry_builder_add(builder, submitted, files, error);
}
