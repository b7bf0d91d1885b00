#include "toolkit/formats/icpc/write_submissions.h"

#include "toolkit/formats/common/carry.h"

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
    /* Its folder means there what it means here. */
    const bool is_at_home = g_str_equal(builder->source->format, builder->format->name) &&
                            is_scored == builder->source->is_scored && entry->kind != KIND_OTHER;
    if (entry->kind == KIND_ACCEPTED || is_at_home) return EXPORTED;
    if (entry->kind == KIND_PARTIALLY_ACCEPTED)
        return !is_scored ? LEFT_FOR_POINTS : score_decides ? EXPORTED : LEFT_FOR_PARTIAL;
    if (score_decides && !entry->has_score) return LEFT_FOR_SCORE;
    if (score_decides && entry->least_score > 0) *folder = KIND_PARTIALLY_ACCEPTED;
    VerdictSet fitting = verdicts_of_folder[entry->kind];
    /* The format has no folder for too much output, so any failing folder may hold it. */
    if (fitting && entry->verdicts & fitting) fitting |= 1U << VERDICT_OLE;
    return entry->verdicts & ~fitting ? LEFT_FOR_VERDICT : EXPORTED;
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

static ExportResult export(PackageBuilder *builder, const JuryProgram *entry,
                           LanguageChoice languages, PartialVerdict partial) {
    JuryKind folder;
    ExportResult result = check_language(builder, entry, languages);
    if (result == EXPORTED) result = choose_folder(builder, entry, partial, &folder);
    if (result != EXPORTED) return result;
    g_autoptr(FileSet) files = carried_submission(builder, entry);
    if (!files) return LEFT_AND_NOTED;
    if ((int64_t)g_bytes_get_size(program_text(files)) >
        MAX(CODE_MAX_BYTES, builder->source->source_rules.max_bytes))
        return LEFT_FOR_SIZE;
    g_autofree char *own = carried_name(entry);
    g_autofree char *name =
        g_build_filename(SUBMISSIONS_FOLDER, jury_kind_folder(folder), own, NULL);
    return builder_add_submission(builder, files, name) ? EXPORTED : LEFT_FOR_NAME;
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
    guint exported = 0;
    for (guint i = 0; i < jury->len; i++) {
        const ExportResult result = export(builder, jury_at(jury, i), languages, partial);
        g_array_append_val(results, result);
        exported += result == EXPORTED;
    }
    note_left_out(builder, results);
    if (is_plugins && exported > 0)
        builder_note(builder, "the submissions in it were not judged; 'pushkit verify' of the "
                              "problem or the package does that");
    if (!is_plugins && !builder->solution->len && builder->format->needs_validator)
        builder_note(
            builder,
            "the format's tools demand an accepted submission, and the package may have none");
}
