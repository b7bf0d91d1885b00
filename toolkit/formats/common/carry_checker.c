/* The checker and the interactor of a package: see carry.h. */
#include <elf.h>

#include "toolkit/base/resource.h"
#include "toolkit/formats/common/adapter.h"
#include "toolkit/formats/common/carry.h"
#include "toolkit/formats/common/subtasks.h"
#include "toolkit/judge/checkers/comparison.h"
#include "toolkit/judge/checkers/convention.h"

#define CHECKER_FLAGS offsetof(TestCase, checker_flags)

/* A program on its way to the judge. */
typedef struct {
    PackageBuilder *builder;
    AdaptedRole role;
    const Sources *sources;
    CallForm from;
    bool may_be_partial;
} Carried;

static const char *role_name(AdaptedRole role) {
    return role == ADAPT_INTERACTOR ? "interactor" : "checker";
}

static FileSet *place_of(const Carried *carried) {
    return carried->role == ADAPT_INTERACTOR ? carried->builder->interactor
                                             : carried->builder->checker;
}

/* NULL if one is of a kind that the adapter does not know. The text lasts as long as the program.
 */
static const char *letters_of(const char *const *operands) {
    static const char *const known[] = {CALL_INPUT, CALL_OUTPUT, CALL_ANSWER, CALL_FEEDBACK};
    g_autoptr(GString) letters = g_string_new(NULL);
    for (guint i = 0; operands && operands[i]; i++) {
        for (size_t k = 0; k < G_N_ELEMENTS(known); k++)
            if (g_str_equal(operands[i], known[k])) g_string_append_c(letters, "ioaf"[k]);
        if (letters->len == i) return NULL;
    }
    return letters->len ? g_intern_string(letters->str) : NULL;
}

/* Its operands are NULL for a convention that the adapter does not know. */
static CallForm call_form_of(const Problem *source) {
    enum { ANY_STATUS = 255 };
    static const struct {
        const char *convention;
        CallForm form;
    } known[] = {
        {"icpc", {.reply = REPLY_42, .partial = PARTIAL_POINTS}},
        {"testlib", {.reply = REPLY_TESTLIB, .partial = PARTIAL_POINTS}},
        {"cms", {.reply = REPLY_SHARE, .partial = PARTIAL_SHARE}},
        {"dmoj", {.reply = REPLY_STATUS, .most_rejection = 1}},
        {"dmoj-testlib", {.reply = REPLY_TESTLIB, .partial = PARTIAL_POINTS}},
        {"dmoj-coci", {.reply = REPLY_TESTLIB, .partial = PARTIAL_FRACTION}},
        {"hustoj", {.reply = REPLY_STATUS, .most_rejection = ANY_STATUS}},
        {"hydro-hustoj", {.reply = REPLY_STATUS, .most_rejection = ANY_STATUS}},
        {"hydro-qduoj", {.reply = REPLY_STATUS, .most_rejection = ANY_STATUS}},
        {"hydro-kattis",
         {.reply = REPLY_42, .partial = PARTIAL_ON_REJECTION, .partial_fails = true}},
        {"hydro-testlib",
         {.reply = REPLY_WORDS, .partial = PARTIAL_SHARE_OR_PER_CENT, .partial_fails = true}},
        {"luogu", {.reply = REPLY_TESTLIB, .partial = PARTIAL_SHARE, .partial_fails = true}}};
    const CheckerStyle style = source->checker_style;
    for (size_t i = 0; i < G_N_ELEMENTS(known); i++) {
        if (!g_str_equal(known[i].convention, style.convention->name)) continue;
        CallForm form = known[i].form;
        g_auto(GStrv) words = style.operands ? g_strsplit(style.operands, "\n", -1) : NULL;
        const char *const *const own = (const char *const *)words;
        form.operands = letters_of(own ? own : style.convention->checker_operands);
        form.interactor_operands = letters_of(own ? own : style.convention->interactor_operands);
        if (style.points == POINTS_AS_PER_CENT) form.partial = PARTIAL_PER_CENT;
        if (style.scores == SCORES_REFUSED) form.partial = PARTIAL_NONE;
        if (style.scores == SCORES_EVEN_IF_REJECTED) form.partial = PARTIAL_POINTS_EITHER_WAY;
        form.floors = source->scoring.floors_shares && form.partial != PARTIAL_ON_REJECTION;
        return form;
    }
    return (CallForm){0};
}

/* ---- Flags */

static void drop_test_flags(Problem *problem) {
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
static bool let_judge_pass_flags(PackageBuilder *builder) {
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

static bool mentions(const Sources *sources, const char *pattern) {
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_RAW, 0, NULL);
    for (guint i = 0; i < sources->files->len; i++) {
        const NamedFile *const file = file_set_at(sources->files, i);
        if (!g_str_has_suffix(file->name, "testlib.h") &&
            g_regex_match_full(regex, bytes_start(file->bytes),
                               (gssize)g_bytes_get_size(file->bytes), 0, 0, NULL, NULL))
            return true;
    }
    return false;
}

/* It errs towards yes: a program cannot give a part without naming the way to. */
static bool may_be_partial(const Problem *source, const Sources *sources, CallForm from) {
    if (from.partial == PARTIAL_NONE) return false;
    if (from.reply == REPLY_SHARE || source->checker_style.scores == SCORES_REQUIRED) return true;
    return mentions(sources, from.reply == REPLY_42
                                 ? "score(_multiplier)?\\.txt"
                                 : "\\b(quitpi?|_pc|_points|_partially)\\b|[\"'](points|partial)");
}

/* The restating is compared with the source only on tests that pass or fail as a whole. */
static void check_partial_scoring(const Carried *carried, CallForm to) {
    PackageBuilder *const builder = carried->builder;
    const Problem *const source = builder->source;
    const char *const role = role_name(carried->role), *const judge = builder->format->judge;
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

/* How the judge is to call it. The operands are NULL if it cannot. */
static CallForm choose_call(const Carried *carried) {
    PackageBuilder *const builder = carried->builder;
    const PackageFormat *const format = builder->format;
    if (!carried->may_be_partial || !builder->problem->is_scored) return format->call;
    const CallForm partial = format->partial_call;
    if (carried->role == ADAPT_INTERACTOR ? partial.interactor_operands : partial.operands) {
        builder->gives_partial = true;
        check_partial_scoring(carried, partial);
        return partial;
    }
    builder_differ(builder, "the %s may give part of a test's points, and on %s that earns nothing",
                   role_name(carried->role), format->judge);
    return format->call;
}

/* ---- Adapting */

/* Gives each test's, as guint. */
static GArray *find_settings(const Carried *carried, CallForm to, GArray *settings) {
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
                                    is_counted ? worth : 0, test->checker_flags};
        guint index = 0;
        for (; index < settings->len; index++) {
            const AdapterSetting other = g_array_index(settings, AdapterSetting, index);
            if (own.out_of == other.out_of && own.worth == other.worth &&
                flags_are_equal(own.flags, other.flags))
                break;
        }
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
            builder_differ(builder,
                           "%s and %s have one input but differ in their flags or points, and "
                           "%s does not tell the %s which of them it judges",
                           test->name, builder_test(builder, GPOINTER_TO_UINT(twin))->name,
                           builder->format->judge, role_name(carried->role));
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
                   role_name(carried->role), carried->sources->language->name, format->judge);
    return NULL;
}

static void adapt(const Carried *carried, CallForm to) {
    PackageBuilder *const builder = carried->builder;
    Problem *const problem = builder->problem;
    const char *const extension = extension_on_judge(carried);
    if (!extension) return;
    g_autoptr(GArray) settings = g_array_new(FALSE, FALSE, sizeof(AdapterSetting));
    g_autoptr(GArray) chosen = find_settings(carried, to, settings);
    for (guint i = 0; i < settings->len; i++) {
        GStrv flags = g_array_index(settings, AdapterSetting, i).flags;
        if (!flags || g_strv_length(flags) <= ADAPTER_MOST_FLAGS) continue;
        builder_differ(builder, "the %s has more than %d flags", role_name(carried->role),
                       ADAPTER_MOST_FLAGS);
        return;
    }
    const bool is_told =
        settings->len > 1 && may_tell_subtasks(builder) && is_one_in_each_subtask(problem, chosen);
    g_autoptr(GArray) inputs = settings->len > 1 && !is_told ? list_inputs(carried, chosen) : NULL;
    const Adaptation adaptation = {.role = carried->role,
                                   .from = carried->from,
                                   .to = to,
                                   .is_unbuffered = carried->sources->is_unbuffered,
                                   .is_converted = builder->format->is_converted,
                                   .settings = settings,
                                   .is_told_setting = is_told,
                                   .inputs = inputs};
    g_autoptr(GBytes) text = adapter_wrap(carried->sources, &adaptation);
    g_autofree char *name = g_strconcat(role_name(carried->role), ".", extension, NULL);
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
static void copy_program(const Carried *carried) {
    const Sources *const sources = carried->sources;
    const char *const extension = adapter_extension(sources);
    bool is_plain = !sources->compiled || g_strv_length(sources->compiled) <= 1;
    for (guint i = 0; i < sources->files->len; i++)
        is_plain = is_plain && !strchr(file_set_at(sources->files, i)->name, '/');
    if (extension && *extension == 'c' && (!is_plain || sources->flags)) {
        g_autoptr(GBytes) text = sources_joined(sources);
        g_autofree char *name = g_strconcat(role_name(carried->role), ".", extension, NULL);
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
    if (from.reply != to.reply || g_strcmp0(from.operands, to.operands) != 0) return false;
    if (to.reply == REPLY_SHARE)
        return is_built(carried->sources) &&
               (builder->gives_partial || !builder->source->is_scored);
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

static void carry(const Carried *carried) {
    const CallForm to = choose_call(carried);
    if (fits_as_it_is(carried, to)) {
        copy_program(carried);
        return;
    }
    if (carried->builder->source->task.passes)
        builder_differ(carried->builder, "the %s runs several passes, and cannot be adapted to %s",
                       role_name(carried->role), carried->builder->format->judge);
    adapt(carried, to);
}

/* ---- The comparison */

/* `name` is one of the assets. */
static void carry_own_checker(PackageBuilder *builder, const char *name, bool may_be_partial) {
    g_autofree char *path = g_strconcat("toolkit/formats/common/assets/", name, NULL);
    g_autoptr(FileSet) files = file_set_new();
    resource_add_to(files, "main.c", path);
    resource_add_to(files, "difference.c", "toolkit/judge/checkers/difference.c");
    resource_add_to(files, "difference.h", "toolkit/judge/checkers/difference.h");
    char *compiled[] = {(char[]){"main.c"},
                        g_str_equal(name, "compare.c") ? (char[]){"difference.c"} : NULL, NULL};
    const Sources sources = {.language =
                                 language_named(builder->materials->judging->languages, "c", NULL),
                             .files = files,
                             .compiled = compiled};
    const Carried carried = {builder,
                             ADAPT_CHECKER,
                             &sources,
                             {"iaf", NULL, REPLY_42, PARTIAL_SHARE, .partial_fails = true},
                             may_be_partial};
    adapt(&carried, choose_call(&carried));
}

static bool is_icpc_flag(const char *flag) {
    return g_regex_match_simple("^((case|space_change)_sensitive|float_(absolute_|relative_)?"
                                "tolerance|[-+.\\d][-+.\\deE]*)$",
                                flag, G_REGEX_RAW, 0);
}

static GStrv words_of(const char *text) { return g_strsplit(text ? text : "", " ", -1); }

static void carry_comparison(PackageBuilder *builder) {
    const PackageFormat *const format = builder->format;
    g_auto(GStrv) common = words_of(builder->source->comparison),
                  theirs = words_of(format->comparison);
    ComparisonRules judges = {0};
    comparison_read_flags((const char *const *)theirs, &judges, NULL);
    bool is_same = true, is_icpc = true, may_be_partial = false;
    for (guint i = 0; i < builder->problem->tests->len; i++) {
        TestCase *const test = problem_test(builder->problem, i);
        g_autoptr(GStrvBuilder) all = g_strv_builder_new();
        g_strv_builder_addv(all, (const char **)common);
        if (test->checker_flags) g_strv_builder_addv(all, (const char **)test->checker_flags);
        g_strfreev(test->checker_flags);
        test->checker_flags = g_strv_builder_end(all);
        ComparisonRules ours = {0};
        comparison_read_flags((const char *const *)test->checker_flags, &ours, NULL);
        is_same = is_same && comparison_rules_equal(&ours, &judges);
        may_be_partial = may_be_partial || ours.shares_by_lines || ours.line_weights;
        for (GStrv flag = test->checker_flags; *flag; flag++)
            is_icpc = is_icpc && is_icpc_flag(*flag);
    }
    builder->comparing_would_do = is_same;
    if (is_same && !format->needs_checker) return;
    const bool is_shared = tests_share_flags(builder->problem, CHECKER_FLAGS, false);
    if (format->takes_folders && is_icpc && let_judge_pass_flags(builder))
        builder->has_subtask_flags = !is_shared;
    else carry_own_checker(builder, "compare.c", may_be_partial);
}

/* ---- The problem's own programs */

static bool load(PackageBuilder *builder, AdaptedRole role, Carried *carried, Sources **sources) {
    const Problem *const source = builder->source;
    const ProgramSource *const program =
        role == ADAPT_INTERACTOR ? &source->interactor : &source->checker;
    GError *error = NULL;
    if (!(*sources = carried_sources(builder, program, &error))) {
        builder_fail(builder, error);
        return false;
    }
    const CallForm from = call_form_of(source);
    builder->needs_cpp20 |= g_str_has_prefix((*sources)->language->name, "cpp2");
    *carried = (Carried){builder, role, *sources, from, may_be_partial(source, *sources, from)};
    if (role == ADAPT_INTERACTOR ? from.interactor_operands : from.operands) return true;
    builder_differ(builder, "the %s is called in a way that pushkit cannot adapt to %s",
                   role_name(role), builder->format->judge);
    return false;
}

/* The ICPC's judges call one program, which may be a script that runs the two in turn. */
static void chain_by_script(const Carried *interactor, const Carried *checker) {
    PackageBuilder *const builder = interactor->builder;
    const Carried *const both[] = {interactor, checker};
    for (size_t i = 0; i < G_N_ELEMENTS(both); i++) {
        const char *const role = role_name(both[i]->role);
        if (g_strcmp0(adapter_extension(both[i]->sources), "cpp") != 0 || both[i]->may_be_partial) {
            builder_differ(builder,
                           "%s runs no checker after an interactor, and pushkit joins the "
                           "two only if they are in C++ and give no partial scores",
                           builder->format->judge);
            return;
        }
        g_autoptr(GBytes) text = sources_joined(both[i]->sources);
        g_autofree char *name = g_strconcat(role, ".cpp", NULL);
        file_set_add(builder->interactor, name, text);
    }
    resource_add_to(builder->interactor, "build", "toolkit/formats/common/assets/chain-build.sh");
    resource_add_to(builder->interactor, "run", "toolkit/formats/common/assets/chain-run.sh");
}

static void carry_interactor(PackageBuilder *builder) {
    const PackageFormat *const format = builder->format;
    g_autoptr(Sources) talking = NULL, checking = NULL;
    Carried interactor, checker;
    if (!format->call.interactor_operands) {
        builder_differ(builder, "the problem is interactive, and its package for %s cannot be",
                       format->judge);
        return;
    }
    const bool is_chain = builder->source->checker.path;
    if (!load(builder, ADAPT_INTERACTOR, &interactor, &talking) ||
        (is_chain && !load(builder, ADAPT_CHECKER, &checker, &checking)))
        return;
    if (is_chain && format->takes_folders) {
        chain_by_script(&interactor, &checker);
        return;
    }
    carry(&interactor);
    if (!format->is_converted && is_chain)
        builder_differ(builder, "%s runs no checker after an interactor", format->judge);
    else if (is_chain) carry(&checker);
    else if (format->is_converted) carry_own_checker(builder, "accept.c", false);
}

void carry_checker(PackageBuilder *builder) {
    g_autoptr(Sources) sources = NULL;
    Carried checker;
    if (builder->source->task.manager.source.path && !builder->format->needs_checker) return;
    if (builder->source->interactor.path) carry_interactor(builder);
    else if (!builder->source->checker.path) carry_comparison(builder);
    else if (load(builder, ADAPT_CHECKER, &checker, &sources)) carry(&checker);
    if (!builder->has_subtask_flags) drop_test_flags(builder->problem);
    /* Only where the organizer allows the difference is this package written. */
    if (!builder->checker->len && builder->format->needs_checker)
        carry_own_checker(builder, "compare.c", false);
}
