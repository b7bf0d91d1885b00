/* The checker, the interactor or the manager of a package, and what the judge is to call each as:
 * see carry.h. */
#include "toolkit/base/resource.h"
#include "toolkit/formats/common/carry.h"
#include "toolkit/formats/common/fit_program.h"
#include "toolkit/formats/common/graders.h"
#include "toolkit/judge/checkers/comparison.h"
#include "toolkit/judge/checkers/convention.h"

#define ASSETS "toolkit/formats/common/assets/"
#define CHECKER_FLAGS offsetof(TestCase, checker_flags)

/* ---- How its own judge called it */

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

/* The convention has a form. */
static CallForm call_form_of(const Problem *source) {
    const CheckerStyle style = source->checker_style;
    CallForm form = *style.convention->form;
    g_auto(GStrv) words = style.operands ? g_strsplit(style.operands, "\n", -1) : NULL;
    const char *const *const own = (const char *const *)words;
    if (!form.operands) form.operands = letters_of(own ? own : style.convention->checker_operands);
    form.interactor_operands = letters_of(own ? own : style.convention->interactor_operands);
    if (style.points == POINTS_AS_PER_CENT) form.partial = PARTIAL_PER_CENT;
    if (style.scores == SCORES_REFUSED) form.partial = PARTIAL_NONE;
    if (style.scores == SCORES_EVEN_IF_REJECTED) form.partial = PARTIAL_POINTS_EITHER_WAY;
    form.floors = source->scoring.floors_shares && form.partial != PARTIAL_ON_REJECTION;
    return form;
}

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

/* A use of standard output, other than to print just 0 or 1 and a line's end. */
#define PRINTS_OTHER_SHARE                                                                         \
    "\\b(?!(?:printf|puts|print)\\s*\\(\\s*\"?[01](?:\\.0+)?(?:\\\\n)?\"?\\s*\\)|"                 \
    "cout\\s*<<\\s*\"?[01](?:\\.0+)?(?:\\\\n)?\"?\\s*(?:<<\\s*(?:(?:std::)?endl|.\\\\n.)\\s*)?;)"  \
    "(?:[vwd]?printf|puts|putchar\\w*|print\\w*|w?cout|stdout|write|fdopen|testlib)\\b"

/* The line by which an adapter of ours is told to give all or nothing. */
#define ADAPTED_TO_WHOLE "(?m)^(#define )?PK\\d*_TO_PARTIAL (= \")?PK\\d*_WHOLE\\b"

/* It errs towards yes: a program cannot give a part without naming the way to. */
static bool may_be_partial(const Problem *source, const Sources *sources, CallForm from) {
    if (from.partial == PARTIAL_NONE) return false;
    if (mentions(sources, ADAPTED_TO_WHOLE)) return false;
    if (from.reply == REPLY_POINTS_FILE ||
        (from.reply == REPLY_SHARE && from.partial != PARTIAL_SHARE))
        return true;
    if (from.reply == REPLY_SHARE)
        return !adapter_extension(sources) || mentions(sources, PRINTS_OTHER_SHARE);
    if (source->checker_style.scores == SCORES_REQUIRED) return true;
    return mentions(sources, from.reply == REPLY_42
                                 ? "score(_multiplier)?\\.txt"
                                 : "\\b(quitpi?|_pc|_points|_partially)\\b|[\"'](points|partial)");
}

/* ---- The comparison */

static AdaptedRole role_of_checker(const PackageBuilder *builder) {
    const CarriedGrader *const grader = builder_grader_for(builder, "cpp");
    return builder->format->grader_needs_interactor && grader && grader->entry ? ADAPT_INTERACTOR
                                                                               : ADAPT_CHECKER;
}

/* `name` is one of the assets. */
static void carry_own_checker(PackageBuilder *builder, const char *name, bool may_be_partial) {
    g_autofree char *path = g_strconcat(ASSETS, name, NULL);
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
                             role_of_checker(builder),
                             &sources,
                             NULL,
                             {"iaf", NULL, REPLY_42, PARTIAL_SHARE, .partial_fails = true},
                             may_be_partial,
                             NULL};
    adapt_program(&carried);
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

/* The judge is to call it as what it is, unless the caller changes that. */
static bool load(PackageBuilder *builder, AdaptedRole role, Carried *carried, Sources **sources) {
    const Problem *const source = builder->source;
    const ProgramSource *const program = role == ADAPT_INTERACTOR ? &source->interactor
                                         : role == ADAPT_MANAGER  ? &source->task.manager.source
                                                                  : &source->checker;
    GError *error = NULL;
    if (!(*sources = carried_sources(builder, program, &error))) {
        builder_fail(builder, error);
        return false;
    }
    const bool has_form = source->checker_style.convention->form;
    const CallForm from = has_form ? call_form_of(source) : (CallForm){0};
    builder->needs_cpp20 |= g_str_has_prefix((*sources)->language->name, "cpp2");
    *carried = (Carried){builder,
                         role,
                         role,
                         *sources,
                         NULL,
                         from,
                         may_be_partial(source, *sources, from),
                         source->checker_style.convention};
    if (has_form && adapter_operands(from, role)) return true;
    builder_differ(builder, "the %s is called in a way that pushkit cannot adapt to %s",
                   adapted_role_name(role), builder->format->judge);
    return false;
}

/* ---- Passes */

static bool has_two_runs(PassStyle style) { return style >= PASS_BY_OUTPUT; }

/* An adapter can follow any judge's passes, and can offer them to all but a judge of two runs. */
static void carry_passes(PackageBuilder *builder) {
    const PackageFormat *const format = builder->format;
    const Task *const task = &builder->source->task;
    if (!task->passes) return;
    if (!format->has_passes ||
        (has_two_runs(format->pass_style) && !has_two_runs(task->pass_style))) {
        builder_differ(builder, "a submission runs in several passes, and on %s it would run once",
                       format->judge);
        return;
    }
    builder->problem->task.passes = task->passes;
    builder->problem->task.pass_style =
        has_two_runs(format->pass_style) ? task->pass_style : format->pass_style;
}

/* Where the passes are those of its own judge, and pushkit has nothing to add to them. */
static bool copy_for_own_passes(const Carried *carried) {
    PackageBuilder *const builder = carried->builder;
    const PassStyle style = builder->source->task.pass_style;
    if (!builder->problem->task.passes || style == PASS_BY_FEEDBACK) return false;
    if (builder->problem->task.pass_style != style) {
        if (style == PASS_BY_STATE && mentions(carried->sources, "state\\.txt"))
            builder_differ(builder,
                           "a submission may read the %s's state.txt here, and cannot on %s",
                           adapted_role_name(carried->role), builder->format->judge);
        return false;
    }
    const char *const extension = adapter_extension(carried->sources);
    if (!extension || (*extension == 'p' && carried->sources->files->len > 1)) return false;
    builder->reply = carried->from.reply;
    copy_program(carried);
    return true;
}

/* ---- Programs that talk to a submission */

/* The ICPC's judges call one program, which may be a script that runs the two in turn. */
static void chain_by_script(const Carried *interactor, const Carried *checker) {
    PackageBuilder *const builder = interactor->builder;
    const Carried *const both[] = {interactor, checker};
    for (size_t i = 0; i < G_N_ELEMENTS(both); i++) {
        g_autoptr(GBytes) text = sources_joined(both[i]->sources);
        g_autofree char *name = g_strconcat(adapted_role_name(both[i]->role), ".cpp", NULL);
        file_set_add(builder->interactor, name, text);
    }
    resource_add_to(builder->interactor, "build", ASSETS "chain-build.sh");
    resource_add_to(builder->interactor, "run", ASSETS "chain-run.sh");
}

static bool is_cpp(const Carried *carried) {
    return g_strcmp0(adapter_extension(carried->sources), "cpp") == 0;
}

/* No target runs a checker after an interactor, so the two become one program. */
static void carry_chain(Carried interactor, const Carried *checker) {
    PackageBuilder *const builder = interactor.builder;
    if (copy_for_own_passes(&interactor) && copy_for_own_passes(checker)) return;
    if (is_cpp(&interactor) && is_cpp(checker)) {
        interactor.checker = checker->sources;
        interactor.may_be_partial |= checker->may_be_partial;
    } else {
        builder_differ(builder,
                       "%s runs no checker after an interactor, and pushkit joins the two only if "
                       "both are in C++",
                       builder->format->judge);
    }
    if (interactor.checker && builder->format->takes_folders && !interactor.may_be_partial &&
        !builder->problem->task.passes)
        chain_by_script(&interactor, checker);
    else fit_program(&interactor);
}

/* The checker that we put beside an interactor, for a judge that demands one. */
static bool is_our_acceptor(const Sources *sources) {
    GBytes *const text = sources_main_text(sources);
    return text && g_strstr_len(bytes_start(text), (gssize)g_bytes_get_size(text),
                                resource_bytes(ASSETS "accept.c", NULL));
}

static void carry_interactor(PackageBuilder *builder) {
    const PackageFormat *const format = builder->format;
    g_autoptr(Sources) talking = NULL, checking = NULL;
    Carried interactor, checker;
    if (!format->call.interactor_operands && !format->manager.call.operands) {
        builder_differ(builder, "the problem is interactive, and its package for %s cannot be",
                       format->judge);
        return;
    }
    const bool is_chain = builder->source->checker.path;
    if (!load(builder, ADAPT_INTERACTOR, &interactor, &talking) ||
        (is_chain && !load(builder, ADAPT_CHECKER, &checker, &checking)))
        return;
    if (!format->call.interactor_operands) {
        interactor.to_role = ADAPT_MANAGER;
        builder->problem->task.manager.processes = 1;
    }
    if (is_chain && !is_our_acceptor(checking)) carry_chain(interactor, &checker);
    else if (!copy_for_own_passes(&interactor)) fit_program(&interactor);
}

static void keep_processes(PackageBuilder *builder) {
    const Manager *const given = &builder->source->task.manager;
    const ManagerSupport *const support = &builder->format->manager;
    Manager *const manager = &builder->problem->task.manager;
    manager->processes = given->processes;
    manager->passes_names = given->passes_names && support->may_name_pipes;
    if (given->processes > 1 && given->sums_time != support->sums_time)
        builder_differ(builder, "the time limit is for %s here, and for %s on %s",
                       given->sums_time ? "all of a submission's processes together"
                                        : "each process",
                       given->sums_time ? "each" : "all of them together", builder->format->judge);
}

/* With one process it is an interactor, which more judges run, and with fewer conditions. */
static void carry_manager(PackageBuilder *builder) {
    const PackageFormat *const format = builder->format;
    const Manager *const given = &builder->source->task.manager;
    const bool is_alone = given->processes <= 1, has_managers = format->manager.call.operands;
    const bool keeps_number = given->passes_index && format->manager.numbers_lone_process;
    const bool interacts = is_alone && format->call.interactor_operands && !keeps_number;
    g_autoptr(Sources) sources = NULL;
    Carried manager;
    if (!interacts && !has_managers) {
        builder_differ(
            builder,
            is_alone ? "submissions talk to a manager, which %s cannot run"
                     : "a manager talks to several processes of a submission, which %s cannot run",
            format->judge);
        return;
    }
    if (is_alone && given->passes_index && !keeps_number)
        builder_differ(builder,
                       "a submission gets its number, 0, as an argument here, and none on %s",
                       format->judge);
    if (!load(builder, ADAPT_MANAGER, &manager, &sources)) return;
    if (interacts) manager.to_role = ADAPT_INTERACTOR;
    else keep_processes(builder);
    fit_program(&manager);
}

static void carry_given_checker(PackageBuilder *builder) {
    g_autoptr(Sources) sources = NULL;
    Carried checker;
    if (!load(builder, ADAPT_CHECKER, &checker, &sources)) return;
    checker.to_role = role_of_checker(builder);
    if (!copy_for_own_passes(&checker)) fit_program(&checker);
}

void carry_checker(PackageBuilder *builder) {
    const Problem *const source = builder->source;
    carry_passes(builder);
    if (source->task.manager.source.path) carry_manager(builder);
    else if (source->interactor.path) carry_interactor(builder);
    else if (source->checker.path) carry_given_checker(builder);
    else carry_comparison(builder);
    if (!builder->has_subtask_flags) drop_test_flags(builder->problem);
    /* Without an interactor, this package is written only where the organizer allows a difference.
     */
    if (!builder->checker->len && builder->format->needs_checker)
        carry_own_checker(builder, builder->interactor->len ? "accept.c" : "compare.c", false);
}
