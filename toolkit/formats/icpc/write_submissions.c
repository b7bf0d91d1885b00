#include "toolkit/formats/icpc/write_submissions.h"

/* The ICPC format's default for limits.code. */
enum { CODE_MAX_BYTES = 128 << 10 };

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
    EXPORT_RESULT_COUNT
} ExportResult;

static const char *const reasons[EXPORT_RESULT_COUNT] = {
    [LEFT_FOR_NOTATION] = "they are written for the classic notation and rules",
    [LEFT_FOR_LANGUAGE] = "this judge has one time limit, which suits only C and C++",
    [LEFT_FOR_HEAP] = "the memory limit leaves Java no heap",
    [LEFT_FOR_VERDICT] = "the verdict is not one that a folder stands for under every compiler",
    [LEFT_FOR_SCORE] = "the folder depends on the score, which 'expect' does not give",
    [LEFT_FOR_POINTS] = "this package has no points",
    [LEFT_FOR_PARTIAL] = "this judge has no folder for a partial score",
    [LEFT_FOR_SIZE] = "the judge takes 128 KiB of code",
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

static ExportResult choose_folder(const PackageBuilder *builder, const JuryProgram *entry,
                                  PartialVerdict partial, JuryKind *folder) {
    const bool is_scored = builder->problem->is_scored;
    const bool score_decides = is_scored && partial == PARTIAL_IS_ACCEPTED;
    *folder = entry->kind;
    if (entry->kind == KIND_ACCEPTED) return EXPORTED;
    if (entry->kind == KIND_PARTIALLY_ACCEPTED)
        return !is_scored ? LEFT_FOR_POINTS : score_decides ? EXPORTED : LEFT_FOR_PARTIAL;
    if (score_decides && !entry->has_score) return LEFT_FOR_SCORE;
    if (score_decides && entry->least_score > 0) *folder = KIND_PARTIALLY_ACCEPTED;
    return entry->verdicts & ~verdicts_of_folder[entry->kind] ? LEFT_FOR_VERDICT : EXPORTED;
}

/* A folder inside a verdict's would be taken for one program, so the path is flattened. */
static char *packaged_name(const JuryProgram *entry, JuryKind folder) {
    g_autofree char *name = g_strdup(strchr(entry->name, '/') + 1);
    g_strcanon(name, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_.-", '_');
    if (!g_ascii_isalnum(*name)) *name = '_';
    return g_build_filename(SUBMISSIONS_FOLDER, jury_kind_folder(folder), name, NULL);
}

static ExportResult export(PackageBuilder *builder, const JuryProgram *entry, GBytes *source,
                           LanguageChoice languages, PartialVerdict partial) {
    const Language *const language =
        language_of_file(builder->materials->judging->languages, entry->name);
    if (entry->translation) return LEFT_FOR_NOTATION;
    if (languages == LANGUAGES_NATIVE && !is_native(language)) return LEFT_FOR_LANGUAGE;
    if (languages == LANGUAGES_WITHOUT_JVM && runs_on_jvm(language)) return LEFT_FOR_HEAP;
    if (g_bytes_get_size(source) > CODE_MAX_BYTES) return LEFT_FOR_SIZE;
    JuryKind folder;
    const ExportResult result = choose_folder(builder, entry, partial, &folder);
    if (result != EXPORTED) return result;
    g_autofree char *name = packaged_name(entry, folder);
    if (builder_find(builder, name)) return LEFT_FOR_NAME;
    builder_add(builder, source, "%s", name);
    return EXPORTED;
}

static void note_left_out(PackageBuilder *builder, const GArray *results) {
    const JuryList *const catalogue = builder->source->jury;
    for (ExportResult result = EXPORTED + 1; result < EXPORT_RESULT_COUNT; result++) {
        g_autoptr(GString) names = g_string_new(NULL);
        for (guint i = 0; i < results->len; i++)
            if (g_array_index(results, ExportResult, i) == result)
                g_string_append_printf(names, "%s%s", names->len ? ", " : "",
                                       jury_at(catalogue, i)->name);
        if (names->len)
            builder_note(builder, "left out, since %s: %s", reasons[result], names->str);
    }
}

bool builder_add_submissions(PackageBuilder *builder, LanguageChoice languages,
                             PartialVerdict partial, GError **error) {
    const JuryList *const catalogue = builder->source->jury;
    builder_add(builder, program_text(builder->solution),
                SUBMISSIONS_FOLDER "/accepted/pushkit_reference.c");
    g_autoptr(GArray) results = g_array_new(FALSE, FALSE, sizeof(ExportResult));
    for (guint i = 0; i < catalogue->len; i++) {
        const JuryProgram *const entry = jury_at(catalogue, i);
        g_autoptr(GBytes) source =
            entry->source.text ? g_bytes_ref(entry->source.text)
                               : bytes_of_file(entry->source.path, CODE_MAX_BYTES + 1, error);
        if (!source) return false;
        const ExportResult result = export(builder, entry, source, languages, partial);
        g_array_append_val(results, result);
    }
    note_left_out(builder, results);
    guint exported = 0;
    for (guint i = 0; i < results->len; i++)
        exported += g_array_index(results, ExportResult, i) == EXPORTED;
    if (exported > 0)
        builder_note(builder, "the submissions in it were not judged; 'pushkit verify' of the "
                              "problem or the package does that");
    return true;
}
