/* The kind of task, the validators and the jury's submissions of a package: see carry.h. */
#include "toolkit/formats/common/carry.h"

#include "toolkit/base/resource.h"
#include "toolkit/formats/common/adapter.h"

#define VALIDATOR_FLAGS offsetof(TestCase, validator_flags)

bool flags_are_equal(GStrv one, GStrv other) {
    if (!one || !other) return !(one && *one) && !(other && *other);
    return g_strv_equal((const char *const *)one, (const char *const *)other);
}

bool tests_share_flags(const Problem *problem, size_t offset, bool by_subtask) {
    for (guint i = 1; i < problem->tests->len; i++) {
        const TestCase *const one = problem_test(problem, i - 1), *const other =
                                                                      problem_test(problem, i);
        if ((!by_subtask || one->group == other->group) &&
            !flags_are_equal(G_STRUCT_MEMBER(GStrv, one, offset),
                             G_STRUCT_MEMBER(GStrv, other, offset)))
            return false;
    }
    return true;
}

Sources *carried_sources(const PackageBuilder *builder, const ProgramSource *source,
                         GError **error) {
    g_autoptr(Sources) sources =
        sources_load(source, NULL, builder->materials->judging->languages, error);
    if (sources && sources->refusal) {
        g_set_error(error, PUSHKIT_ERROR, STATUS_UNABLE, "%s: %s", source->path, sources->refusal);
        return NULL;
    }
    return g_steal_pointer(&sources);
}

/* ---- The kind of task */

static void check_tests(PackageBuilder *builder) {
    const Problem *const source = builder->source;
    const char *const judge = builder->format->judge;
    const char *limited = NULL, *supplied = NULL;
    for (guint i = source->tests->len; i--;) {
        const TestCase *const test = problem_test(source, i);
        if ((test->limits.time_ms && test->limits.time_ms != source->limits.time_ms) ||
            (test->limits.memory_bytes && test->limits.memory_bytes != source->limits.memory_bytes))
            limited = test->name;
        if ((test->arguments && *test->arguments) || test->files_folder) supplied = test->name;
    }
    if (limited)
        builder_differ(builder,
                       "the test %s has limits of its own, and the package for %s has one "
                       "for all tests",
                       limited, judge);
    if (supplied && !builder->format->has_test_supplies)
        builder_differ(builder,
                       "the test %s gives a program arguments or files, which the package "
                       "for %s does not",
                       supplied, judge);
}

static void check_rules(PackageBuilder *builder) {
    const SourceRules *const rules = &builder->source->source_rules;
    const PackageFormat *const format = builder->format;
    if (builder->source->has_total_time_limit && builder->source->tests->len > 1 &&
        !format->can_total_times)
        builder_differ(builder, "the time limit is for all tests together here, and for each on %s",
                       format->judge);
    if (builder->source->forbids_writing && !format->can_forbid_writing)
        builder_differ(builder,
                       "a program may write no file here, which a package for %s cannot say",
                       format->judge);
    if (builder->source->task.ignores_crash && !format->can_ignore_crash)
        builder_differ(
            builder,
            "a program that crashes once the interactor is content passes here, and fails on %s",
            format->judge);
    if (rules->bans_big_numbers && !format->can_ban_big_numbers)
        builder_differ(builder,
                       "Java programs may not use BigInteger or BigDecimal here, and may on %s",
                       format->judge);
    if (rules->is_unbuffered && builder->source->interactor.path && !format->can_unbuffer)
        builder_differ(builder, "a submission need not flush its output here, and must on %s",
                       format->judge);
}

void carry_task(PackageBuilder *builder) {
    const Problem *const source = builder->source;
    const PackageFormat *const format = builder->format;
    const Task *const task = &source->task;
    if (task->is_output_only && !format->has_output_only)
        builder_differ(builder,
                       "contestants hand in outputs, and the package for %s takes programs",
                       format->judge);
    if (source->lowest_wins && builder->problem->is_scored)
        builder_differ(builder, "the lowest score wins here, and the highest on %s", format->judge);
    if (builder_uses_files(builder) && source->also_uses_streams != format->links_files)
        builder_differ(builder,
                       "a program that uses the standard streams in place of the named files "
                       "passes %s, and fails %s",
                       format->links_files ? "there" : "here",
                       format->links_files ? "here" : "there");
    check_tests(builder);
    check_rules(builder);
}

TaskKind builder_task_kind(const PackageBuilder *builder) {
    if (builder->source->task.is_output_only) return TASK_OUTPUT_ONLY;
    if (builder->problem->task.passes) return TASK_MULTI_PASS;
    if (builder->manager->len) return TASK_MANAGED;
    return builder->interactor->len ? TASK_INTERACTIVE : TASK_BATCH;
}

/* ---- Validators */

static GStrv flags_for(const TestCase *test, const InputValidator *validator) {
    return test->flags_by_validator ? g_hash_table_lookup(test->flags_by_validator, validator->name)
                                    : test->validator_flags;
}

static bool judge_passes_flags(const PackageBuilder *builder) {
    for (guint i = 0; i < builder->problem->tests->len; i++)
        if (builder_test(builder, i)->flags_by_validator) return false;
    return builder->format->needs_validator &&
           tests_share_flags(builder->problem, VALIDATOR_FLAGS, true);
}

static void add_validator_file(PackageBuilder *builder, const char *folder, const char *name,
                               GBytes *bytes) {
    g_autofree char *path = g_build_filename(folder, name, NULL);
    file_set_add(builder->validator, path, bytes);
}

/* Each of these gives why the validator is left out, or NULL. */

static const char *copy_description(PackageBuilder *builder, const InputValidator *validator) {
    if (!builder->format->takes_folders) return "only the ICPC's tools read its language";
    g_autoptr(GBytes) text = bytes_of_file(validator->source.path, SOURCE_MAX_BYTES, NULL);
    g_autofree char *base = g_path_get_basename(validator->source.path), *name = safe_name(base);
    if (text) add_validator_file(builder, "", name, text);
    return text ? NULL : "it cannot be read";
}

static const char *add_validator(PackageBuilder *builder, const InputValidator *validator,
                                 bool is_told) {
    const PackageFormat *const format = builder->format;
    if (validator->style == VALIDATOR_ON_FILE || validator->files)
        return "it reads files that the judge would not give it";
    if (validator->style == VALIDATOR_CHECKTESTDATA || validator->style == VALIDATOR_VIVA)
        return copy_description(builder, validator);
    if (builder->validator->len && !format->takes_folders) return "the judge takes only one";
    const AdapterSetting setting = {
        .flags = is_told ? NULL : flags_for(builder_test(builder, 0), validator)};
    for (guint i = 1; !is_told && i < builder->problem->tests->len; i++)
        if (!flags_are_equal(setting.flags, flags_for(builder_test(builder, i), validator)))
            return "its flags differ between tests in a way that the judge cannot follow";
    g_autoptr(Sources) sources = carried_sources(builder, &validator->source, NULL);
    if (!sources) return "it cannot be read";
    g_autofree char *base = g_path_get_basename(validator->name), *safe = safe_name(base);
    const char *const folder = format->takes_folders ? g_strdelimit(safe, ".", '_') : "";
    if (format->takes_folders && validator->style == VALIDATOR_ICPC &&
        flags_are_equal(setting.flags, NULL)) {
        for (guint i = 0; i < sources->files->len; i++)
            add_validator_file(builder, folder, file_set_at(sources->files, i)->name,
                               file_set_at(sources->files, i)->bytes);
        return NULL;
    }
    const char *const extension = adapter_extension(sources);
    if (!extension || (*extension == 'p' && !format->takes_python) ||
        (setting.flags && g_strv_length(setting.flags) > ADAPTER_MOST_FLAGS))
        return "it cannot be adapted to the judge";
    g_autoptr(GArray) settings =
        g_array_append_val(g_array_new(FALSE, FALSE, sizeof setting), setting);
    const Adaptation adaptation = {.role = ADAPT_VALIDATOR,
                                   .to_role = ADAPT_VALIDATOR,
                                   .from.reply =
                                       validator->style == VALIDATOR_ICPC ? REPLY_42 : REPLY_STATUS,
                                   .to.reply = format->takes_folders ? REPLY_42 : REPLY_STATUS,
                                   .settings = settings,
                                   .is_told_setting = is_told};
    g_autoptr(GBytes) text = adapter_wrap(sources, &adaptation);
    g_autofree char *name = g_strconcat("validator.", extension, NULL);
    add_validator_file(builder, folder, name, text);
    return NULL;
}

void carry_validator(PackageBuilder *builder) {
    const GArray *const validators = builder->source->validators;
    const bool is_told = judge_passes_flags(builder);
    for (guint i = 0; i < validators->len; i++) {
        const InputValidator *const validator = &g_array_index(validators, InputValidator, i);
        const char *const cause = builder->format->has_validator
                                      ? add_validator(builder, validator, is_told)
                                      : "the judge has no place for it";
        if (cause)
            builder_note(builder, "the validator %s is left out, since %s", validator->name, cause);
    }
    for (guint i = 0; !is_told && i < builder->problem->tests->len; i++)
        g_clear_pointer(&problem_test(builder->problem, i)->validator_flags, g_strfreev);
    if (builder->validator->len || !builder->format->needs_validator) return;
    const char *const source = resource_bytes("toolkit/formats/common/assets/accept.c", NULL);
    g_autoptr(GBytes) text = g_bytes_new_static(source, strlen(source));
    add_validator_file(builder, "", "accept_any.c", text);
    builder_note(builder,
                 "the format demands an input validator, so it gets one that accepts anything");
}

/* ---- Submissions */

char *carried_name(const JuryProgram *program) {
    const char *const slash = strchr(program->name, '/');
    g_autofree char *flat = g_strdelimit(g_strdup(slash ? slash + 1 : program->name), "/", '_');
    return safe_name(flat);
}

FileSet *carried_submission(PackageBuilder *builder, const JuryProgram *program) {
    g_autoptr(GError) error = NULL;
    g_autoptr(Sources) sources = carried_sources(builder, &program->source, &error);
    if (!sources) {
        builder_note(builder, "%s is left out: %s", program->name, error->message);
        return NULL;
    }
    const char *const extension = adapter_extension(sources);
    GBytes *const main_text = sources_main_text(sources);
    if (!main_text || g_file_test(program->source.path, G_FILE_TEST_IS_DIR))
        return g_ptr_array_ref(sources->files);
    g_autoptr(GBytes) text = extension && *extension == 'c' && sources->files->len > 1
                                 ? sources_joined(sources)
                                 : g_bytes_ref(main_text);
    FileSet *const files = file_set_new();
    file_set_add(files, "", text);
    return files;
}

bool builder_add_submission(PackageBuilder *builder, const FileSet *files, const char *name) {
    g_autofree char *start = g_strconcat(name, *program_name(files) ? "/" : "", NULL);
    g_autofree char *first = g_strconcat(start, program_name(files), NULL);
    if (builder_find(builder, first)) return false;
    builder_add_files(builder, files, start);
    return true;
}

void builder_add_jury(PackageBuilder *builder, const char *folder, bool is_flat) {
    const JuryList *const jury = builder->source->jury;
    for (guint i = 0; i < jury->len; i++) {
        const JuryProgram *const program = jury_at(jury, i);
        g_autoptr(FileSet) files = carried_submission(builder, program);
        g_autofree char *own = carried_name(program);
        g_autofree char *name = g_strconcat(folder, "/", jury_kind_folder(program->kind),
                                            is_flat ? "_" : "/", own, NULL);
        if (files && (is_flat ? *program_name(files) : program->kind == KIND_OTHER))
            builder_note(builder, "%s is left out, since the package has no place for it",
                         program->name);
        else if (files && !builder_add_submission(builder, files, name))
            builder_note(builder, "%s is left out, since its name is taken", program->name);
    }
}

void builder_note_jury_left_out(PackageBuilder *builder, bool has_solution) {
    const guint count = builder->source->jury->len;
    if (!package_hooks_of(builder->source) && count > has_solution)
        builder_note(builder, "the package has no place for the jury's submissions%s",
                     has_solution ? ", but for one solution" : "");
}

/* The best is the problem's own model, in C or C++. */
void carry_solution(PackageBuilder *builder) {
    const JuryList *const jury = builder->source->jury;
    int best = 0;
    for (guint i = 0; i < jury->len; i++) {
        const JuryProgram *const program = jury_at(jury, i);
        if (program->kind != KIND_ACCEPTED && !program->is_model) continue;
        g_autoptr(Sources) sources = carried_sources(builder, &program->source, NULL);
        const char *const extension = sources ? adapter_extension(sources) : NULL;
        if (!extension || (*extension == 'p' && sources->files->len > 1)) continue;
        const int rank = 1 + program->is_model + 2 * (*extension == 'c');
        if (rank <= best) continue;
        best = rank;
        g_autoptr(GBytes) text =
            *extension == 'c' ? sources_joined(sources) : g_bytes_ref(sources_main_text(sources));
        g_autofree char *name = g_strconcat("solution.", extension, NULL);
        g_ptr_array_set_size(builder->solution, 0);
        file_set_add(builder->solution, name, text);
    }
}
