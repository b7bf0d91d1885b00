#include "toolkit/contest/choice.h"

#include "toolkit/contest/file_names.h"

typedef struct {
    const Contest *contest;
    const GArray *files;
    const GPtrArray *starts; /* those that are still left */
    GPtrArray *projects;     /* one for each of those, once a rule needs them */
} Choice;

/* How much speaks against a file. Those with the least are kept. */
typedef guint (*Doubt)(Choice *choice, SubmittedFile *file);

static guint is_not_jurys(G_GNUC_UNUSED Choice *choice, SubmittedFile *file) {
    return !file->assigned;
}

static guint is_misplaced(G_GNUC_UNUSED Choice *choice, SubmittedFile *file) {
    return !file->is_placed;
}

/* A problem may be called "copy" or "test". */
static bool bears_label(const Choice *choice, const SubmittedFile *file) {
    g_autofree char *stem = g_path_get_basename(file->name);
    if (strchr(stem, '.')) *strrchr(stem, '.') = '\0';
    return contest_find_problem(choice->contest, stem) == file->problem;
}

static guint is_backup(Choice *choice, SubmittedFile *file) {
    return backup_marks(file->name) -
           (bears_label(choice, file) ? backup_marks(last_part(file->name)) : 0);
}

static guint is_unit_test(G_GNUC_UNUSED Choice *choice, SubmittedFile *file) {
    return submitted_file_outline(file)->is_unit_test;
}

/* Where a grader brings the main function, it is the other way round. */
static guint cannot_start(Choice *choice, SubmittedFile *file) {
    const Problem *problem = contest_problem(choice->contest, (guint)file->problem)->problem;
    const SourceRules *rules = problem ? &problem->source_rules : NULL;
    const bool has_grader =
        rules && source_rules_grader(rules, file->language) && !rules->are_graders_optional;
    return submitted_file_outline(file)->may_start == has_grader;
}

static guint is_template(G_GNUC_UNUSED Choice *choice, SubmittedFile *file) {
    return submitted_file_outline(file)->is_template;
}

static guint is_unnamed(Choice *choice, SubmittedFile *file) {
    g_autofree char *stem = file_stem(file->name);
    return contest_problem_of_file(choice->contest, stem) != file->problem &&
           contest_problem_of_file(choice->contest, last_part(file->name)) != file->problem;
}

static guint is_aid(Choice *choice, SubmittedFile *file) {
    g_autofree char *folder = g_strndup(file->name, (size_t)(last_part(file->name) - file->name));
    return is_named_as_aid(bears_label(choice, file) ? folder : file->name);
}

static const Project *project_at(Choice *choice, guint index) {
    while (choice->projects->len <= index)
        g_ptr_array_add(
            choice->projects,
            project_of_start(choice->files, choice->starts->pdata[choice->projects->len]));
    return choice->projects->pdata[index];
}

/* Any file of Python could start a program, and any class of Java may have a main method. */
static guint is_part_of_another(Choice *choice, SubmittedFile *file) {
    for (guint i = 0; i < choice->starts->len; i++)
        if (choice->starts->pdata[i] != file && project_uses(project_at(choice, i), file)) return 1;
    return 0;
}

static bool mentions(GBytes *text, const char *name) {
    const char *start = bytes_start(text), *end = start + g_bytes_get_size(text);
    const size_t length = strlen(name);
    for (const char *at = start; (at = memmem(at, (size_t)(end - at), name, length)); at++)
        if ((at == start || strchr(" \t\n\"=/\\(", at[-1])) &&
            (at + length == end || !g_ascii_isalnum(at[length])))
            return true;
    return false;
}

static guint is_in_no_project_file(Choice *choice, SubmittedFile *file) {
    for (guint i = 0; i < choice->files->len; i++) {
        SubmittedFile *other = submitted_file_at(choice->files, i);
        if (other->path && !other->ignored && is_project_file(other->name) &&
            !strchr(other->name + common_folder(other->name, file->name), '/') &&
            mentions(submitted_file_text(other), last_part(file->name)))
            return 0;
    }
    return 1;
}

/* Some rules weigh only the files under one name against each other, so that A-2.c does not lose to
 * A.c where a pattern makes a submission of each. */
static const struct {
    Doubt doubt;
    bool is_within_key;
} rules[] = {{is_not_jurys, false},        {is_misplaced, false}, {cannot_start, false},
             {is_unit_test, false},        {is_backup, false},    {is_aid, true},
             {is_part_of_another, false},  {is_template, false},  {is_unnamed, true},
             {is_in_no_project_file, true}};

static GPtrArray *apply_rule(Choice *choice, size_t rule) {
    const GPtrArray *starts = choice->starts;
    g_autofree guint *doubts = g_new(guint, starts->len);
    for (guint i = 0; i < starts->len; i++) doubts[i] = rules[rule].doubt(choice, starts->pdata[i]);
    GPtrArray *kept = g_ptr_array_new();
    for (guint i = 0; i < starts->len; i++) {
        const char *key = ((const SubmittedFile *)starts->pdata[i])->key;
        bool is_beaten = false;
        for (guint k = 0; k < starts->len && !is_beaten; k++)
            is_beaten =
                doubts[k] < doubts[i] && (!rules[rule].is_within_key ||
                                          ((const SubmittedFile *)starts->pdata[k])->key == key);
        if (!is_beaten) g_ptr_array_add(kept, starts->pdata[i]);
    }
    return kept;
}

/* As when a project is handed in beside its own zip. */
static GPtrArray *drop_repeats(Choice *choice) {
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    GPtrArray *kept = g_ptr_array_new();
    for (guint i = 0; i < choice->starts->len; i++) {
        const Project *project = project_at(choice, i);
        const char *name = NULL;
        g_autoptr(FileSet) files = project_files(project, NULL, &name);
        GChecksum *sum = digest_start();
        digest_add_text(sum, project->start->language->name);
        for (guint k = 0; k < files->len; k++) {
            GBytes *bytes = file_set_at(files, k)->bytes;
            digest_add_text(sum, digest_of_bytes(bytes_start(bytes), g_bytes_get_size(bytes)).hex);
        }
        if (g_hash_table_add(seen, g_strdup(digest_finish(sum).hex)))
            g_ptr_array_add(kept, project->start);
    }
    return kept;
}

GPtrArray *choose_starts(const Contest *contest, const GArray *files, int problem) {
    GPtrArray *starts = g_ptr_array_new();
    for (guint i = 0; i < files->len; i++) {
        SubmittedFile *file = submitted_file_at(files, i);
        if (file->language && file->problem == problem) g_ptr_array_add(starts, file);
    }
    /* More sources than a program may have are a whole collection, which the jury must look at. */
    for (size_t rule = 0; rule <= G_N_ELEMENTS(rules) && starts->len > 1; rule++) {
        if (rule > 0 && starts->len > SOURCES_MAX_FILES) break;
        g_autoptr(GPtrArray) left = starts;
        g_autoptr(GPtrArray) projects =
            g_ptr_array_new_with_free_func((GDestroyNotify)project_free);
        Choice choice = {contest, files, left, projects};
        starts = rule < G_N_ELEMENTS(rules) ? apply_rule(&choice, rule) : drop_repeats(&choice);
    }
    return starts;
}

/* ---- Doubts about the one that is left */

static bool has_stem(const SubmittedFile *file, const char *word) {
    g_autofree char *stem = file_stem(file->name);
    return g_ascii_strcasecmp(stem, word) == 0;
}

/* Whether `file` may be the program, though `start` looks like one too. */
static bool is_contender(Choice *choice, SubmittedFile *start, SubmittedFile *file) {
    /* A script of the shell's is there to build or run the program. */
    if (file->language ? cannot_start(choice, file) || is_template(choice, file)
                       : !is_foreign_source(file->name) || g_str_has_suffix(file->name, ".sh"))
        return false;
    if (is_backup(choice, file) != is_backup(choice, start))
        return is_backup(choice, file) < is_backup(choice, start);
    /* Beginners call any program "test". */
    if (is_aid(choice, file) && !has_stem(file, "test")) return false;
    if (is_unnamed(choice, start) && !has_stem(start, "main")) return true;
    /* Against sum.c stands only a name that says as much, such as sum_final.c or sum.js. */
    g_autofree char *stem = file_stem(start->name);
    return !is_unnamed(choice, file) ||
           g_ascii_strncasecmp(last_part(file->name), stem, strlen(stem)) == 0;
}

char *choice_doubt(const Contest *contest, const GArray *files, const GPtrArray *starts,
                   const Project *project) {
    Choice choice = {contest, files, starts, NULL};
    SubmittedFile *start = project->start;
    if (start->assigned || start->is_placed) return NULL;
    /* A rule keeps what it speaks against if there is nothing better. */
    const bool is_makeshift =
        is_unit_test(&choice, start) || is_aid(&choice, start) || is_template(&choice, start);
    for (guint i = 0; i < files->len; i++) {
        SubmittedFile *file = submitted_file_at(files, i);
        if (file->problem != start->problem || file->ignored || file->is_litter ||
            is_tools_file(file->name) || project_uses(project, file) ||
            g_ptr_array_find((GPtrArray *)starts, file, NULL) ||
            (file->language && g_bytes_equal(submitted_file_text(file), start->text)))
            continue;
        if (is_makeshift || is_contender(&choice, start, file))
            return g_strdup_printf("%s may be the program that was meant", file->shown);
    }
    return is_unit_test(&choice, start) ? g_strdup("it seems to be only a unit test") : NULL;
}
