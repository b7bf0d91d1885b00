#include "toolkit/formats/common/fit_program.h"

#include <elf.h>

#include "toolkit/formats/common/carry.h"
#include "toolkit/formats/common/subtasks.h"
#include "toolkit/judge/checkers/convention.h"

#define CHECKER_FLAGS offsetof(TestCase, checker_flags)

/* Of the different answers that an adapter holds. With them it must still be a source of 1 MiB. */
enum { HELD_ANSWERS_MAX_KIB = 256 };

const char *adapted_role_name(AdaptedRole role) {
    return role == ADAPT_INTERACTOR ? "interactor" : role == ADAPT_MANAGER ? "manager" : "checker";
}

static FileSet *place_of(const Carried *carried) {
    const PackageBuilder *const builder = carried->builder;
    if (carried->to_role == ADAPT_MANAGER) return builder->manager;
    return carried->to_role == ADAPT_INTERACTOR ? builder->interactor : builder->checker;
}

/* ---- Flags */

void drop_test_flags(Problem *problem) {
    for (guint i = 0; i < problem->tests->len; i++)
        g_clear_pointer(&problem_test(problem, i)->checker_flags, g_strfreev);
}

/* A test that another subtask repeats would get that one's flags. */
static bool may_tell_subtasks(const PackageBuilder *builder) {
    const PackageFormat *const format = builder->format;
    if (!builder->problem->is_scored) return format->has_folder_flags;
    return format->has_subtask_flags &&
           (format->has_needs || !subtasks_have_needs(builder->problem));
}

/* Has the judge pass the tests' flags, if it can: the same to all, or each subtask's own. */
bool let_judge_pass_flags(PackageBuilder *builder) {
    Problem *const problem = builder->problem;
    for (guint i = 0; i < problem->tests->len; i++)
        for (GStrv flag = problem_test(problem, i)->checker_flags; flag && *flag; flag++)
            if (!g_regex_match_simple("^[\\w.,:=+/-]+$", *flag, G_REGEX_RAW, 0)) return false;
    if (!tests_share_flags(problem, CHECKER_FLAGS, false))
        return may_tell_subtasks(builder) && tests_share_flags(problem, CHECKER_FLAGS, true);
    builder->checker_flags = g_strdupv(problem_test(problem, 0)->checker_flags);
    drop_test_flags(problem);
    return true;
}

/* ---- Partial scores */

/* The restating is compared with the source only on tests that pass or fail as a whole. */
static void check_partial_scoring(const Carried *carried, CallForm to) {
    PackageBuilder *const builder = carried->builder;
    const Problem *const source = builder->source;
    const char *const role = adapted_role_name(carried->role), *const judge =
                                                                   builder->format->judge;
    if (subtasks_have_needs(builder->problem) &&
        (!builder->format->has_needs || to.partial_fails != carried->from.partial_fails))
        builder_differ(builder,
                       "the %s may give part of a test's points, and on %s that has "
                       "another effect on the subtasks that need the test",
                       role, judge);
    for (guint i = 0; i < source->tests->len; i++) {
        const TestCase *const test = problem_test(source, i);
        const TestGroup *const group = problem_group(source, test->group);
        const ScoreRule rule = group->rules.score;
        if (rule == SCORE_PRODUCT || rule == SCORE_MAX)
            builder_differ(builder,
                           "the %s may give part of a test's points, and %s does not "
                           "combine such parts as the group '%s' does",
                           role, judge, group->name);
        else if (source->checker_style.scores == SCORES_REQUIRED && !test->is_sample &&
                 (rule == SCORE_SUM || rule == SCORE_AVERAGE) && i > 0 &&
                 problem_test(source, i - 1)->group == test->group)
            builder_differ(builder,
                           "the %s gives each test of '%s' points that have no known most, "
                           "so they cannot be restated as subtasks; --test-points gives the most",
                           role, group->name);
    }
}

/* How the judge calls it where it may give a part. The operands are NULL if it may not. */
static CallForm partial_call_for(const Carried *carried) {
    const PackageFormat *const format = carried->builder->format;
    if (carried->to_role == ADAPT_MANAGER) return format->manager.call;
    const bool is_plain =
        carried->to_role == ADAPT_CHECKER && !carried->builder->problem->task.passes;
    return !is_plain && format->floored_call.operands ? format->floored_call : format->partial_call;
}

static CallForm choose_call(const Carried *carried) {
    PackageBuilder *const builder = carried->builder;
    const PackageFormat *const format = builder->format;
    const char *const role = adapted_role_name(carried->role);
    CallForm whole = carried->to_role == ADAPT_MANAGER ? format->manager.call : format->call;
    whole.partial = PARTIAL_NONE;
    if (!carried->may_be_partial || !builder->problem->is_scored) return whole;
    const CallForm partial = partial_call_for(carried);
    if (!adapter_operands(partial, carried->to_role)) {
        builder_differ(builder,
                       "the %s may give part of a test's points, and on %s that earns nothing",
                       role, format->judge);
        return whole;
    }
    builder->gives_partial = true;
    check_partial_scoring(carried, partial);
    if (partial.floors && !carried->from.floors)
        builder_differ(
            builder,
            "the %s may give part of a test's points, which %s rounds down to a whole number", role,
            format->judge);
    return partial;
}

/* ---- Adapting */

static bool must_hold_answers(const Carried *carried, CallForm to) {
    const bool is_read = strchr(adapter_operands(carried->from, carried->role), 'a') ||
                         (carried->checker && strchr(carried->from.operands, 'a'));
    return is_read && !strchr(adapter_operands(to, carried->to_role), 'a');
}

/* Each test's answer, as GBytes. It is NULL where it equals the input, and empty if they are too
 * many. */
static GPtrArray *load_answers(const Carried *carried) {
    PackageBuilder *const builder = carried->builder;
    const size_t most = (size_t)HELD_ANSWERS_MAX_KIB * KIBIBYTE;
    GPtrArray *const answers = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    size_t total = 0;
    for (guint i = 0; i < builder->problem->tests->len; i++) {
        const TestCase *const test = builder_test(builder, i);
        GError *error = NULL;
        if (size_of_file(test->answer_path) == size_of_file(test->input_path) &&
            g_str_equal(builder_digest(builder, test->answer_path).hex,
                        builder_digest(builder, test->input_path).hex)) {
            g_ptr_array_add(answers, NULL);
            continue;
        }
        g_autoptr(GBytes) answer =
            bytes_of_file(test->answer_path ? test->answer_path : "/dev/null", most + 1, &error);
        if (!answer) builder_fail(builder, error);
        bool is_known = false;
        for (guint k = 0; answer && !is_known && k < i; k++)
            is_known = answers->pdata[k] && g_bytes_equal(answer, answers->pdata[k]);
        if (answer && !is_known) total += g_bytes_get_size(answer);
        g_ptr_array_add(answers, answer && total <= most ? g_steal_pointer(&answer)
                                                         : g_bytes_new_static("", 0));
    }
    if (total > most)
        builder_differ(
            builder,
            "%s passes the %s no answer, and these are over the %d KiB that can be built into it",
            builder->format->judge, adapted_role_name(carried->role), HELD_ANSWERS_MAX_KIB);
    return answers;
}

static bool settings_are_equal(AdapterSetting one, AdapterSetting other) {
    return one.out_of == other.out_of && one.worth == other.worth &&
           flags_are_equal(one.flags, other.flags) &&
           (one.answer && other.answer ? g_bytes_equal(one.answer, other.answer)
                                       : one.answer == other.answer);
}

/* Gives each test's, as guint. `answers` may be NULL. */
static GArray *find_settings(const Carried *carried, CallForm to, const GPtrArray *answers,
                             GArray *settings) {
    const Problem *const problem = carried->builder->problem;
    const PartialForm from = carried->from.partial;
    const bool counts =
        carried->may_be_partial &&
        (from == PARTIAL_POINTS || from >= PARTIAL_ON_REJECTION || carried->from.floors);
    const bool is_counted = to.partial == PARTIAL_POINTS || to.partial >= PARTIAL_ON_REJECTION;
    GArray *const chosen = g_array_new(FALSE, FALSE, sizeof(guint));
    for (guint i = 0; i < problem->tests->len; i++) {
        const TestCase *const test = problem_test(problem, i);
        const double worth = problem_group(problem, test->group)->points;
        const AdapterSetting own = {!counts || !carried->builder->source->is_scored ? 0
                                    : worth > 0                                     ? test->points
                                                                                    : -1,
                                    is_counted ? worth : 0, test->checker_flags,
                                    answers ? answers->pdata[i] : NULL};
        guint index = 0;
        while (index < settings->len &&
               !settings_are_equal(own, g_array_index(settings, AdapterSetting, index)))
            index++;
        if (index == settings->len) g_array_append_val(settings, own);
        g_array_append_val(chosen, index);
    }
    return chosen;
}

static bool is_one_in_each_subtask(const Problem *problem, const GArray *chosen) {
    for (guint i = 1; i < chosen->len; i++)
        if (problem_test(problem, i)->group == problem_test(problem, i - 1)->group &&
            g_array_index(chosen, guint, i) != g_array_index(chosen, guint, i - 1))
            return false;
    return true;
}

static GArray *list_inputs(const Carried *carried, const GArray *chosen) {
    PackageBuilder *const builder = carried->builder;
    GArray *const inputs = g_array_new(FALSE, FALSE, sizeof(AdapterInput));
    g_autoptr(GHashTable) first = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    bool is_clear = true;
    /* A test that is worth nothing, as a sample may be, gives way to one with the same input. */
    for (guint i = chosen->len; i-- > 0 && !builder->failure;) {
        const TestCase *const test = builder_test(builder, i);
        AdapterInput input = {.setting = g_array_index(chosen, guint, i)};
        GError *error = NULL;
        if (!adapter_hash(test->input_path, &input.hash, &error)) builder_fail(builder, error);
        gpointer twin = NULL;
        if (!g_hash_table_lookup_extended(first, &input.hash, NULL, &twin)) {
            g_hash_table_insert(first, g_memdup2(&input.hash, sizeof input.hash),
                                GUINT_TO_POINTER(i));
            g_array_append_val(inputs, input);
        } else if (is_clear &&
                   g_array_index(chosen, guint, GPOINTER_TO_UINT(twin)) != input.setting &&
                   !(builder->problem->is_scored &&
                     subtask_is_samples(builder->problem, test->group))) {
            is_clear = false;
            builder_differ(
                builder,
                "%s and %s have one input but differ in their answers, flags or points, and "
                "%s does not tell the %s which of them it judges",
                test->name, builder_test(builder, GPOINTER_TO_UINT(twin))->name,
                builder->format->judge, adapted_role_name(carried->role));
        }
    }
    return inputs;
}

/* NULL, with the cause told, if the judge takes no program in its language. */
static const char *extension_on_judge(const Carried *carried) {
    const PackageFormat *const format = carried->builder->format;
    const char *const extension = adapter_extension(carried->sources);
    const bool is_python = g_strcmp0(extension, "py") == 0;
    if (extension && (!is_python || format->takes_python))
        return format->lends_testlib ? "cpp" : extension;
    builder_differ(carried->builder,
                   is_python ? "the %s is in %s, which %s does not take"
                             : "the %s is in %s, and only C, C++ and Python 3 can be adapted to %s",
                   adapted_role_name(carried->role), carried->sources->language->name,
                   format->judge);
    return NULL;
}

/* Gives false, with the cause told, if an adapter cannot hold them. */
static bool check_flag_count(const Carried *carried, const GArray *settings) {
    for (guint i = 0; i < settings->len; i++) {
        GStrv flags = g_array_index(settings, AdapterSetting, i).flags;
        if (!flags || g_strv_length(flags) <= ADAPTER_MOST_FLAGS) continue;
        builder_differ(carried->builder, "the %s has more than %d flags",
                       adapted_role_name(carried->role), ADAPTER_MOST_FLAGS);
        return false;
    }
    return true;
}

static void adapt(Carried program, CallForm to) {
    if (to.floors) program.from.floors = false;
    const Carried *const carried = &program;
    PackageBuilder *const builder = carried->builder;
    Problem *const problem = builder->problem;
    const char *const extension = extension_on_judge(carried);
    if (!extension) return;
    builder->reply = to.reply;
    g_autoptr(GPtrArray) answers = must_hold_answers(carried, to) ? load_answers(carried) : NULL;
    g_autoptr(GArray) settings = g_array_new(FALSE, FALSE, sizeof(AdapterSetting));
    g_autoptr(GArray) chosen = find_settings(carried, to, answers, settings);
    if (!check_flag_count(carried, settings)) return;
    const bool is_told =
        settings->len > 1 && may_tell_subtasks(builder) && is_one_in_each_subtask(problem, chosen);
    g_autoptr(GArray) inputs = settings->len > 1 && !is_told ? list_inputs(carried, chosen) : NULL;
    if (inputs && problem->task.passes)
        builder_differ(builder,
                       "the tests differ in their flags or points, and after the first pass "
                       "%s does not tell the %s which it judges",
                       builder->format->judge, adapted_role_name(carried->role));
    Task task = builder->source->task;
    task.passes = problem->task.passes;
    const Adaptation adaptation = {.role = carried->role,
                                   .to_role = carried->to_role,
                                   .from = carried->from,
                                   .to = to,
                                   .format = builder->format,
                                   .task = &task,
                                   .convention = carried->convention,
                                   .checker = carried->checker,
                                   .holds_answers = answers != NULL,
                                   .settings = settings,
                                   .is_told_setting = is_told,
                                   .inputs = inputs};
    g_autoptr(GBytes) text = adapter_wrap(carried->sources, &adaptation);
    g_autofree char *name = g_strconcat(adapted_role_name(carried->to_role), ".", extension, NULL);
    file_set_add(place_of(carried), name, text);
    if (!is_told) return;
    for (guint i = 0; i < chosen->len; i++) {
        g_autofree char *word = g_strdup_printf("setting_%u", g_array_index(chosen, guint, i));
        g_strfreev(problem_test(problem, i)->checker_flags);
        problem_test(problem, i)->checker_flags = g_strsplit(word, " ", -1);
    }
    builder->has_subtask_flags = true;
}

/* ---- Carrying it as it is */

/* Some judges flatten a program's folder, and compile only one source in it. */
void copy_program(const Carried *carried) {
    const Sources *const sources = carried->sources;
    const char *const extension = adapter_extension(sources);
    bool is_plain = !sources->compiled || g_strv_length(sources->compiled) <= 1;
    for (guint i = 0; i < sources->files->len; i++)
        is_plain = is_plain && !strchr(file_set_at(sources->files, i)->name, '/');
    if (extension && *extension == 'c' &&
        (!is_plain || sources->flags || !carried->builder->format->takes_folders)) {
        g_autoptr(GBytes) text = sources_joined(sources);
        g_autofree char *name = g_strconcat(adapted_role_name(carried->role), ".", extension, NULL);
        file_set_add(place_of(carried), name, text);
        return;
    }
    for (guint i = 0; i < sources->files->len; i++)
        file_set_add(place_of(carried), file_set_at(sources->files, i)->name,
                     file_set_at(sources->files, i)->bytes);
}

static bool is_built(const Sources *sources) {
    return sources->files->len == 1 && g_bytes_get_size(program_text(sources->files)) > SELFMAG &&
           memcmp(bytes_start(program_text(sources->files)), ELFMAG, SELFMAG) == 0;
}

static bool fits_as_it_is(const Carried *carried, CallForm to) {
    PackageBuilder *const builder = carried->builder;
    const CallForm from = carried->from;
    const Task *const task = &builder->source->task;
    if (from.reply != to.reply || carried->role != carried->to_role || carried->checker ||
        g_strcmp0(adapter_operands(from, carried->role), adapter_operands(to, carried->role)) !=
            0 ||
        (builder->problem->task.passes && task->pass_style != builder->format->pass_style))
        return false;
    /* A manager is called as before where the judge rounds as before. */
    const char *const extension = adapter_extension(carried->sources);
    const bool is_kept_manager = carried->role == ADAPT_MANAGER && extension && *extension == 'c';
    if (to.reply == REPLY_SHARE)
        return from.floors == to.floors &&
               (is_kept_manager || (is_built(carried->sources) && !to.floors)) &&
               (builder->gives_partial || !carried->may_be_partial || !builder->source->is_scored);
    /* A judge that takes a multiplier takes score.txt too, and each test keeps its most there. */
    const CheckerStyle style = builder->source->checker_style;
    const bool keeps_points = builder->gives_partial &&
                              (to.partial == PARTIAL_SHARE
                                   ? style.scores == SCORES_IN_SCORED_GROUPS && !style.is_unbounded
                                   : from.partial == to.partial && style.scores == SCORES_REQUIRED);
    if (!builder->format->takes_folders || (carried->may_be_partial && !keeps_points)) return false;
    const bool is_shared = tests_share_flags(builder->problem, CHECKER_FLAGS, false);
    if (!let_judge_pass_flags(builder)) return false;
    builder->has_subtask_flags = !is_shared;
    return true;
}

void fit_program(const Carried *carried) {
    const CallForm to = choose_call(carried);
    if (fits_as_it_is(carried, to)) copy_program(carried);
    else adapt(*carried, to);
}

void adapt_program(const Carried *carried) { adapt(*carried, choose_call(carried)); }
