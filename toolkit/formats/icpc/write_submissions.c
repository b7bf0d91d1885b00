#include "toolkit/formats/icpc/write_submissions.h"

#include "toolkit/formats/common/carry.h"
#include "toolkit/run/language/java_names.h"

typedef enum {
    EXPORTED,
    LEFT_FOR_NOTATION,
    LEFT_FOR_LANGUAGE,
    LEFT_FOR_HEAP,
    LEFT_FOR_VERDICT,
    LEFT_FOR_SCORE,
    LEFT_FOR_POINTS,
    LEFT_FOR_PARTIAL,
    LEFT_FOR_SIZE,
    LEFT_FOR_NAME,
    LEFT_AND_NOTED
} ExportResult;

static const char *const reasons[LEFT_AND_NOTED] = {
    [LEFT_FOR_NOTATION] = "they are written for the classic notation and rules",
    [LEFT_FOR_LANGUAGE] = "this judge has one time limit, which suits only C and C++",
    [LEFT_FOR_HEAP] = "the memory limit leaves Java no heap",
    [LEFT_FOR_VERDICT] = "no folder stands for all the verdicts that it may get",
    [LEFT_FOR_SCORE] = "the folder depends on the score, which the problem does not give",
    [LEFT_FOR_POINTS] = "this package has no points",
    [LEFT_FOR_PARTIAL] = "this judge has no folder for a partial score",
    [LEFT_FOR_SIZE] = "the code is longer than the judge takes",
    [LEFT_FOR_NAME] = "the file name is taken",
};

/* The ICPC format counts running out of memory as a run-time error. */
static const VerdictSet verdicts_of_folder[KIND_COUNT] = {
    [KIND_ACCEPTED] = 1U << VERDICT_AC,
    [KIND_WRONG_ANSWER] = 1U << VERDICT_WA,
    [KIND_TIME_LIMIT_EXCEEDED] = 1U << VERDICT_TLE,
    [KIND_RUN_TIME_ERROR] = 1U << VERDICT_RE | 1U << VERDICT_MLE,
};

static bool is_native(const Language *language) {
    return g_str_equal(language->name, "c") || g_str_equal(language->name, "cpp");
}

static bool runs_on_jvm(const Language *language) {
    return g_str_equal(language->name, "java") || g_str_equal(language->name, "kotlin");
}

/* The format has no folder for too much output, so any failing folder may hold it. */
static bool fits_own_folder(const JuryProgram *entry) {
    VerdictSet fitting = verdicts_of_folder[entry->kind];
    if (entry->verdicts & fitting) fitting |= 1U << VERDICT_OLE;
    return !(entry->verdicts & ~fitting);
}

/* Where submissions.yaml can give any folder a meaning, every program has a place. */
static JuryKind choose_stated_folder(const PackageBuilder *builder, const JuryProgram *entry) {
    if (entry->kind == KIND_ACCEPTED || fits_own_folder(entry)) return entry->kind;
    if (entry->kind == KIND_PARTIALLY_ACCEPTED)
        return builder->problem->is_scored ? entry->kind : KIND_REJECTED;
    return entry->verdicts & ONLY(AC) ? KIND_OTHER : KIND_REJECTED;
}

static ExportResult choose_folder(const PackageBuilder *builder, const JuryProgram *entry,
                                  PartialVerdict partial, JuryKind *folder) {
    const bool is_scored = builder->problem->is_scored;
    const bool score_decides = is_scored && partial == PARTIAL_IS_ACCEPTED;
    *folder = partial == PARTIAL_AS_STATED ? choose_stated_folder(builder, entry) : entry->kind;
    if (partial == PARTIAL_AS_STATED) return EXPORTED;
    /* Its folder means there what it means here. */
    const bool is_at_home = g_str_equal(builder->source->format, builder->format->name) &&
                            is_scored == builder->source->is_scored && entry->kind != KIND_OTHER;
    if (entry->kind == KIND_ACCEPTED || is_at_home) return EXPORTED;
    if (entry->kind == KIND_PARTIALLY_ACCEPTED)
        return !is_scored ? LEFT_FOR_POINTS : score_decides ? EXPORTED : LEFT_FOR_PARTIAL;
    if (score_decides && !entry->has_score) return LEFT_FOR_SCORE;
    if (score_decides && entry->least_score > 0) *folder = KIND_PARTIALLY_ACCEPTED;
    return fits_own_folder(entry) ? EXPORTED : LEFT_FOR_VERDICT;
}

static ExportResult check_language(const PackageBuilder *builder, const JuryProgram *entry,
                                   LanguageChoice languages) {
    const Language *const language =
        language_of_file(builder->materials->judging->languages, entry->name);
    if (entry->translation) return LEFT_FOR_NOTATION;
    if (languages == LANGUAGES_NATIVE && builder->source->has_language_factors &&
        !(language && is_native(language)))
        return LEFT_FOR_LANGUAGE;
    return languages == LANGUAGES_WITHOUT_JVM && language && runs_on_jvm(language) ? LEFT_FOR_HEAP
                                                                                   : EXPORTED;
}

/* ---- submissions.yaml */

typedef struct {
    GString *programs; /* the entries of single programs */
    bool permits_all[KIND_COUNT];
} Expectations;

/* By default a folder's programs may fail no test in any other way, where most formats name only
 * the first failure. */
static bool fails_in_one_way(const JuryProgram *entry) {
    const VerdictSet permitted = ONLY(AC) | ONLY(OLE) | verdicts_of_folder[entry->kind];
    for (guint i = 0; i < entry->on_tests->len; i++) {
        const TestExpectation *const rule = &g_array_index(entry->on_tests, TestExpectation, i);
        if (!rule->scope && !(rule->permitted & ~permitted)) return true;
    }
    return false;
}

static void expect(Expectations *expected, const PackageBuilder *builder, const JuryProgram *entry,
                   JuryKind folder, const char *name) {
    if (folder != KIND_ACCEPTED && folder != KIND_REJECTED &&
        !(verdicts_of_folder[folder] && fails_in_one_way(entry)))
        expected->permits_all[folder] = true;
    g_autoptr(GString) keys = g_string_new(NULL);
    if (entry->has_score && builder->problem->is_scored && !builder->has_other_points)
        g_string_append_printf(keys, "  score: [%s, %s]\n", score_text(entry->least_score).text,
                               score_text(entry->most_score).text);
    if (entry->is_model && folder == KIND_ACCEPTED)
        g_string_append(keys, "  model_solution: true\n");
    append_yaml_line(keys, "  entrypoint: ", entry->source.entry_point);
    if (keys->len) g_string_append_printf(expected->programs, "%s:\n%s", name, keys->str);
}

static void add_expectations(PackageBuilder *builder, const Expectations *expected) {
    g_autoptr(GString) yaml = g_string_new(NULL);
    for (JuryKind kind = 0; kind < KIND_COUNT; kind++)
        if (expected->permits_all[kind])
            g_string_append_printf(yaml, "%s:\n  permitted: [AC, WA, TLE, RTE]\n",
                                   jury_kind_folder(kind));
    g_string_append(yaml, expected->programs->str);
    if (yaml->len) builder_add_text(builder, yaml->str, SUBMISSIONS_FOLDER "/submissions.yaml");
}

/* ---- The whole */

/* The tools compile a file under its own name, so a public class of another name needs a folder. */
static char *name_of(const JuryProgram *entry, const FileSet *files) {
    g_autofree char *own = carried_name(entry);
    if (*program_name(files) || !g_str_has_suffix(own, ".java")) return g_steal_pointer(&own);
    g_auto(JavaNames) names = java_names_of(program_text(files));
    g_autofree char *stem = g_strndup(own, strlen(own) - strlen(".java"));
    if (!g_str_equal(names.public_class, names.main_class) || g_str_equal(names.public_class, stem))
        return g_steal_pointer(&own);
    g_autofree char *class = safe_name(names.public_class);
    return g_strconcat(stem, "/", class, ".java", NULL);
}

static ExportResult export(PackageBuilder *builder, const JuryProgram *entry,
                           LanguageChoice languages, PartialVerdict partial,
                           Expectations *expected) {
    JuryKind folder;
    ExportResult result = check_language(builder, entry, languages);
    if (result == EXPORTED) result = choose_folder(builder, entry, partial, &folder);
    if (result != EXPORTED) return result;
    g_autoptr(FileSet) files = carried_submission(builder, entry);
    if (!files) return LEFT_AND_NOTED;
    if ((int64_t)g_bytes_get_size(program_text(files)) > icpc_code_bytes(builder))
        return LEFT_FOR_SIZE;
    g_autofree char *own = name_of(entry, files);
    g_autofree char *name =
        g_build_filename(SUBMISSIONS_FOLDER, jury_kind_folder(folder), own, NULL);
    if (!builder_add_submission(builder, files, name)) return LEFT_FOR_NAME;
    if (strchr(own, '/')) *strrchr(name, '/') = '\0';
    expect(expected, builder, entry, folder, name + strlen(SUBMISSIONS_FOLDER "/"));
    return EXPORTED;
}

static void note_left_out(PackageBuilder *builder, const GArray *results) {
    const JuryList *const jury = builder->source->jury;
    for (ExportResult result = EXPORTED + 1; result < LEFT_AND_NOTED; result++) {
        g_autoptr(GString) names = g_string_new(NULL);
        for (guint i = 0; i < results->len; i++)
            if (g_array_index(results, ExportResult, i) == result)
                g_string_append_printf(names, "%s%s", names->len ? ", " : "",
                                       jury_at(jury, i)->name);
        if (names->len)
            builder_note(builder, "left out, since %s: %s", reasons[result], names->str);
    }
}

void builder_add_submissions(PackageBuilder *builder, LanguageChoice languages,
                             PartialVerdict partial) {
    const JuryList *const jury = builder->source->jury;
    const bool is_plugins = package_hooks_of(builder->source);
    if (is_plugins)
        builder_add(builder, program_text(builder->solution),
                    SUBMISSIONS_FOLDER "/accepted/pushkit_reference.c");
    g_autoptr(GArray) results = g_array_new(FALSE, FALSE, sizeof(ExportResult));
    g_autoptr(GString) entries = g_string_new(NULL);
    Expectations expected = {.programs = entries};
    guint exported = 0;
    for (guint i = 0; i < jury->len; i++) {
        const ExportResult result =
            export(builder, jury_at(jury, i), languages, partial, &expected);
        g_array_append_val(results, result);
        exported += result == EXPORTED;
    }
    note_left_out(builder, results);
    if (partial == PARTIAL_AS_STATED) add_expectations(builder, &expected);
    if (is_plugins && exported > 0)
        builder_note(builder, "the submissions in it were not judged; 'pushkit verify' of the "
                              "problem or the package does that");
    if (!is_plugins && !builder->solution->len && builder->format->needs_validator)
        builder_note(
            builder,
            "the format's tools demand an accepted submission, and the package may have none");
}
