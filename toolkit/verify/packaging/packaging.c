#include "toolkit/verify/packaging/packaging.h"

#include "toolkit/formats/common/subtasks.h"
#include "toolkit/formats/list.h"
#include "toolkit/verify/audit/selection.h"
#include "toolkit/verify/package/verify.h"

struct Packaging {
    PreparedProblem *prepared;
    StatementList *statements;
    Materials materials;
    Audit *audit; /* made when tests must first be left out */
};

const Problem *packaging_problem(const Packaging *packaging) {
    return packaging->prepared->problem;
}

static bool check_may_run(const Packaging *packaging, GError **error) {
    const JuryList *const jury = packaging_problem(packaging)->jury;
    for (guint i = 0; packaging->materials.options.runs_only_shipped && i < jury->len; i++) {
        if (jury_at(jury, i)->is_shipped || sandbox_check(error)) continue;
        g_prefix_error(error, "%s is not one of pushkit's own programs, and ",
                       jury_at(jury, i)->name);
        return false;
    }
    return true;
}

/* ---- The choice of tests for --max-tests */

static bool audit_tests(Packaging *packaging, GError **error) {
    if (packaging->audit) return true;
    if (!check_may_run(packaging, error)) return false;
    const guint most = packaging->materials.options.max_tests;
    packaging->audit = audit_catches(packaging->prepared, packaging->materials.judging, error);
    if (!packaging->audit) return false;
    selection_choose(packaging->audit, most, NULL);
    return packaging->audit->fewest_to_ship <= most ||
           FAIL(error, STATUS_WRONG,
                "--max-tests %u is too few: it takes %u tests to keep the samples and each "
                "group, and to catch everything",
                most, packaging->audit->fewest_to_ship);
}

static void choose_all(Packaging *packaging) {
    g_clear_pointer(&packaging->materials.chosen_tests, g_hash_table_unref);
}

static PackageBuilder *lay_out_best(Packaging *packaging, const PackageFormat *format, guint count,
                                    GError **error) {
    Audit *const audit = packaging->audit;
    selection_choose(audit, count, NULL);
    choose_all(packaging);
    GHashTable *const chosen = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < audit->tests->len; i++)
        if (audit_test(audit, i)->is_chosen) g_hash_table_add(chosen, audit_test(audit, i)->name);
    packaging->materials.chosen_tests = chosen;
    return package_lay_out(format, &packaging->materials, error);
}

static guint tests_on_judge(const PackageBuilder *builder) {
    return builder->problem->tests->len + builder->repeats;
}

/* Some judges count a test once for each group that needs it, so `most` tests may be too many. A
 * smaller choice is part of a larger one, so bisection finds the largest that fits. */
static PackageBuilder *lay_out_within_limit(Packaging *packaging, const PackageFormat *format,
                                            GError **error) {
    const guint all = packaging_problem(packaging)->tests->len;
    const guint most = packaging->materials.options.max_tests;
    choose_all(packaging);
    if (!most || all <= most) {
        g_autoptr(PackageBuilder) whole = package_lay_out(format, &packaging->materials, error);
        if (!whole || !most || tests_on_judge(whole) <= most) return g_steal_pointer(&whole);
    }
    if (!audit_tests(packaging, error)) return NULL;
    g_autoptr(PackageBuilder) best = NULL;
    guint low = packaging->audit->fewest_to_ship, high = MIN(all, most), counted = 0;
    for (guint count = high; low <= high; count = (low + high) / 2) {
        g_autoptr(PackageBuilder) builder = lay_out_best(packaging, format, count, error);
        if (!builder) return NULL;
        counted = tests_on_judge(builder);
        if (counted > most) {
            high = count - 1;
            continue;
        }
        low = count + 1;
        builder_free(best);
        best = g_steal_pointer(&builder);
    }
    if (best)
        observer_warn(packaging->materials.judging->observer,
                      "%s: --max-tests leaves out %u of %u tests; they add no catch here, but may "
                      "catch programs outside the catalogue",
                      format->name, all - best->problem->tests->len, all);
    else
        g_set_error(error, UNFIT_ERROR, 0,
                    "--max-tests %u is too few: on %s a group repeats the tests of those that it "
                    "needs, so it takes %u",
                    most, format->judge, counted);
    return g_steal_pointer(&best);
}

/* ---- Packages */

/* A fault in another judge's statement changes no result, so the problem is packaged without it. */
static bool load_statements(Packaging *packaging, GError **error) {
    const Problem *const problem = packaging_problem(packaging);
    const JudgeOptions *const judging = packaging->materials.judging;
    g_autoptr(GError) fault = NULL;
    packaging->statements = statements_load(
        problem, (StatementOptions){.isolation = judging->isolation, .observer = judging->observer},
        package_hooks_of(problem) ? error : &fault);
    if (fault) {
        observer_warn(judging->observer, "the statements are left out: %s", fault->message);
        packaging->statements = g_ptr_array_new();
    }
    return (packaging->materials.statements = packaging->statements);
}

static bool gather(Packaging *packaging, GError **error) {
    const Problem *const problem = packaging_problem(packaging);
    const JudgeOptions *const judging = packaging->materials.judging;
    const PackageOptions options = packaging->materials.options;
    const PackageHooks *const hooks = package_hooks_of(problem);
    if (hooks && (problem_has_own_checker(problem) || problem->comparison ||
                  (problem->tests->len && problem_test(problem, 0)->checker_flags)))
        return FAIL(error, STATUS_UNABLE,
                    "this problem's packages have its own checker, so --checker and "
                    "--float-tolerance have no use");
    if (hooks && !hooks->check(problem, judging->observer, error)) return false;
    return load_statements(packaging, error) &&
           (!options.language ||
            statements_put_first(packaging->statements, options.language, error)) &&
           (!options.max_tests || problem->tests->len <= options.max_tests ||
            audit_tests(packaging, error));
}

Packaging *packaging_new(Problem *problem, const char *path, const JudgeOptions *judging,
                         PackageOptions options, GError **error) {
    if (options.test_points > 0 && !problem_bound_tests(problem, options.test_points, error))
        return NULL;
    g_autoptr(Packaging) packaging = g_new0(Packaging, 1);
    packaging->prepared = problem_make_ready(problem, path, judging, error);
    packaging->materials =
        (Materials){.prepared = packaging->prepared, .options = options, .judging = judging};
    return packaging->prepared && gather(packaging, error) ? g_steal_pointer(&packaging) : NULL;
}

void packaging_free(Packaging *packaging) {
    if (!packaging) return;
    choose_all(packaging);
    g_clear_pointer(&packaging->audit, audit_free);
    g_clear_pointer(&packaging->statements, g_ptr_array_unref);
    g_clear_pointer(&packaging->prepared, prepared_problem_free);
    g_free(packaging);
}

/* A failed check is the error, and each warning becomes a note or a difference. */
static bool inspect(const Package *package, GError **error) {
    const JudgeOptions *const judging = package->builder->materials->judging;
    g_autoptr(CheckList) checks =
        package_verify(package->path, (PackageVerifyOptions){judging->isolation, judging->jobs,
                                                             judging->observer});
    const Check *const failure = checks_first_failure(checks);
    if (failure)
        return FAIL(error, (int)checks->status, "the package failed its check '%s': %s",
                    failure->name, failure->message);
    for (guint i = 0; i < checks->items->len; i++)
        if (checks_at(checks, i)->state == CHECK_WARNED)
            (g_str_equal(checks_at(checks, i)->name, "scores") ? builder_differ : builder_note)(
                package->builder, "%s", checks_at(checks, i)->message);
    return true;
}

static void compare_restating(PackageBuilder *builder) {
    if (!package_hooks_of(builder->source) && !builder->differences->len) prove_restating(builder);
}

static bool check_differences(const PackageBuilder *builder, GError **error) {
    if (!builder->differences->len || builder->materials->options.allows_differences) return true;
    g_autoptr(GString) lines = g_string_new(NULL);
    for (guint i = 0; i < builder->differences->len; i++)
        g_string_append_printf(lines, "%s%s", i ? "\n" : "",
                               (const char *)builder->differences->pdata[i]);
    g_set_error_literal(error, UNFIT_ERROR, UNFIT_UNLESS_ALLOWED, lines->str);
    return false;
}

/* With no statements, which would be slow to typeset and decide nothing. */
static PackageBuilder *try_out(Packaging *packaging, const PackageFormat *format, Materials *bare,
                               GError **error) {
    *bare = packaging->materials;
    bare->statements = NULL;
    bare->chosen_tests = NULL;
    PackageBuilder *const builder = package_lay_out(format, bare, error);
    if (builder) compare_restating(builder);
    return builder;
}

char *packaging_fitting_formats(Packaging *packaging, const PackageFormat *but) {
    GString *const names = g_string_new(NULL);
    for (const PackageFormat *const *format = package_formats; *format; format++) {
        Materials bare;
        g_autoptr(GError) error = NULL;
        g_autoptr(PackageBuilder) builder =
            *format == but ? NULL : try_out(packaging, *format, &bare, &error);
        if (builder && !builder->differences->len)
            g_string_append_printf(names, "%s%s", names->len ? ", " : "", (*format)->name);
    }
    return g_string_free(names, FALSE);
}

static bool refuse_early(Packaging *packaging, const PackageFormat *format, GError **error) {
    if (packaging->materials.options.max_tests) return true;
    Materials bare;
    g_autoptr(PackageBuilder) builder = try_out(packaging, format, &bare, error);
    return builder && check_differences(builder, error);
}

Package *packaging_make(Packaging *packaging, const PackageFormat *format, GError **error) {
    g_autoptr(Package) package = g_new0(Package, 1);
    if (!refuse_early(packaging, format, error) ||
        !(package->builder = lay_out_within_limit(packaging, format, error)))
        return NULL;
    PackageBuilder *const builder = package->builder;
    compare_restating(builder);
    if (!check_differences(builder, error) || !(package->path = package_pack(builder, error)))
        return NULL;
    const bool is_tested =
        package_hooks_of(builder->source)
            ? inspect(package, error)
            : (package->proof = prove_package(builder, package->path, error)) != NULL;
    return is_tested && check_differences(builder, error) ? g_steal_pointer(&package) : NULL;
}

void package_free(Package *package) {
    if (!package) return;
    builder_free(package->builder);
    proof_free(package->proof);
    g_free(package->path);
    g_free(package);
}
