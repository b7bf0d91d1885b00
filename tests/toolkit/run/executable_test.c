#include "toolkit/run/executable.h"

#include <signal.h>
#include <stdio.h>

#include "tests/support/unit.h"
#include "toolkit/base/file_tree.h"
#include "toolkit/base/scratch.h"
#include "toolkit/run/sandbox/isolation.h"

static Isolation isolation;

static Executable *script_new(const char *script, RunLimits limits) {
    return executable_new(&(RunPlan){.command = (const char *const[]){"sh", "-c", script, NULL},
                                     .environment = (const char *const[]){"WORD=set", NULL},
                                     .limits = limits,
                                     .isolation = isolation});
}

static Run run_script(const char *script, const FileSet *files, RunLimits limits) {
    g_autoptr(GBytes) input = g_bytes_new_static("input\n", 6);
    g_autoptr(Executable) executable = script_new(script, limits);
    g_autoptr(GError) error = NULL;
    Run run = {0};
    if (!execute(executable, &(RunInputs){input, .copies = files, .wants_files = true}, &run,
                 &error))
        fail_msg("%s", error->message);
    return run;
}

static void assert_holds(GBytes *bytes, const char *text) {
    assert_non_null(bytes);
    assert_int_equal(g_bytes_get_size(bytes), strlen(text));
    assert_memory_equal(g_bytes_get_data(bytes, NULL), text, strlen(text));
}

TEST(streams_and_files_go_in_and_out) {
    g_autoptr(GBytes) text = g_bytes_new_static("given\n", 6);
    g_autoptr(FileSet) files = file_set_new();
    file_set_add(files, "in/given", text);
    file_set_add(files, "out/", NULL);
    g_auto(Run) run =
        run_script("cat; cat in/given >out/made; ln -s /etc/hostname link; echo $WORD >&2", files,
                   compile_limits);
    assert_true(run_succeeded(&run));
    assert_holds(run.output, "input\n");
    assert_string_equal(run.errors, "set\n");
    assert_int_equal(run.made->len, 1);
    assert_holds(file_set_find(run.made, "out/made"), "given\n");
}

TEST(a_signal_is_told_from_an_exit_code) {
    g_auto(Run) exited = run_script("exit 139", NULL, compile_limits);
    g_auto(Run) killed = run_script("kill -SEGV $$", NULL, compile_limits);
    assert_int_equal(exited.end, RUN_EXITED);
    assert_int_equal(exited.code, 139);
    assert_int_equal(killed.end, RUN_SIGNALLED);
    assert_int_equal(killed.code, SIGSEGV);
}

TEST(the_output_limit_is_exact) {
    RunLimits limits = compile_limits;
    limits.output_bytes = 4;
    g_auto(Run) within = run_script("printf 1234", NULL, limits);
    g_auto(Run) over = run_script("printf 12345", NULL, limits);
    assert_true(run_succeeded(&within));
    assert_int_equal(over.end, RUN_OUT_OF_OUTPUT);
}

TEST(long_errors_keep_their_start_and_end) {
    g_auto(Run) run =
        run_script("{ echo first; seq 100000; echo last; } >&2", NULL, compile_limits);
    assert_true(strlen(run.errors) <= ERRORS_SIZE);
    assert_true(g_str_has_prefix(run.errors, "first\n"));
    assert_true(g_str_has_suffix(run.errors, "last\n"));
}

TEST(our_own_memory_is_not_counted) {
    enum { BALLAST_BYTES = 64 << 20 };
    G_GNUC_UNUSED g_autofree char *ballast = g_strnfill(BALLAST_BYTES, 'x');
    g_auto(Run) run = run_script(":", NULL, compile_limits);
    assert_in_range(run.memory_kib, 1, BALLAST_BYTES / 1024 / 4);
}

TEST(a_missing_command_is_our_fault) {
    const char *const names[] = {"no-such-compiler", "./no-such-file", "/no/such/file"};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        const RunPlan plan = {.isolation = isolation,
                              .command = (const char *const[]){names[i], NULL},
                              .limits = compile_limits};
        g_autoptr(GError) error = NULL;
        g_auto(Run) run = {0};
        assert_false(execute_once(&plan, &(RunInputs){0}, &run, &error));
        assert_int_equal(error->code, STATUS_JURY_FAULT);
        assert_contains(error->message, names[i]);
    }
}

static Run cached(const char *script, RunInputs inputs) {
    RunLimits limits = compile_limits;
    limits.output_bytes = 1 << 30;
    g_autoptr(Executable) executable = script_new(script, limits);
    g_autoptr(GError) error = NULL;
    Run run = {0};
    if (!execute_cached(executable, &inputs, &run, &error)) fail_msg("%s", error->message);
    return run;
}

static bool is_kept(const char *script, RunInputs inputs) {
    g_auto(Run) run = cached(script, inputs);
    return run.is_from_cache;
}

TEST(a_run_is_kept_under_all_that_went_in) {
    g_autoptr(GBytes) a = g_bytes_new_static("a", 1), b = g_bytes_new_static("b", 1);
    g_autoptr(FileSet) copies = file_set_new();
    file_set_add(copies, "f", a);
    const RunInputs all[] = {{.input = a},
                             {.input = b},
                             {a, .arguments = (const char *const[]){"x", NULL}},
                             {a, .files = {{"f", .bytes = a}}},
                             {a, .files = {{"f", .bytes = b}}},
                             {a, .files = {{"g", .bytes = b}}},
                             {a, .copies = copies},
                             {a, .wants_files = true},
                             {a, .errors_file = "log"}};
    for (size_t i = 0; i < G_N_ELEMENTS(all); i++) assert_false(is_kept(":", all[i]));
    for (size_t i = 0; i < G_N_ELEMENTS(all); i++) assert_true(is_kept(":", all[i]));
    assert_false(is_kept(": another", all[0]));
    assert_false(is_kept("exit 1", all[0]));
    assert_false(is_kept("exit 1", all[0]));
}

static void flip_a_bit_of_each(const char *kind) {
    g_autofree char *folder = g_build_filename(g_get_user_cache_dir(), "pushkit", kind, NULL);
    g_autoptr(GPtrArray) names = file_tree_list(folder, NULL);
    for (guint i = 0; i < names->len; i++) {
        g_autofree char *path = g_build_filename(folder, names->pdata[i], NULL), *bytes = NULL;
        size_t length = 0;
        assert_true(g_file_get_contents(path, &bytes, &length, NULL));
        bytes[length > 1000 ? length / 2 : length - 9] ^= 1;
        assert_true(g_file_set_contents_full(path, bytes, (gssize)length, G_FILE_SET_CONTENTS_NONE,
                                             0600, NULL));
    }
}

TEST(large_outputs_come_back_whole_or_are_made_again) {
    static const char script[] = "seq 100000; seq 20000 >&2; printf 'x\\0y' >made";
    const RunInputs inputs = {.errors_file = "log", .wants_files = true};
    g_auto(Run) first = cached(script, inputs), second = cached(script, inputs);
    assert_true(second.is_from_cache);
    assert_int_equal(g_bytes_get_size(second.output), 588895);
    assert_true(g_bytes_equal(first.output, second.output));
    assert_int_equal(g_bytes_get_size(file_set_find(second.made, "log")), 108894);
    assert_int_equal(g_bytes_get_size(file_set_find(second.made, "made")), 3);
    g_auto(Run) counted = cached("wc -l", (RunInputs){.input = second.output});
    assert_holds(counted.output, "100000\n");
    static const char *const kinds[] = {"records", "outputs"};
    for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++) {
        flip_a_bit_of_each(kinds[i]);
        assert_false(is_kept(script, inputs));
        assert_true(is_kept(script, inputs));
    }
}

int main(void) {
    g_autoptr(Scratch) cache = scratch_new(NULL, NULL);
    g_setenv("XDG_CACHE_HOME", cache->path, TRUE);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(streams_and_files_go_in_and_out),
        cmocka_unit_test(a_signal_is_told_from_an_exit_code),
        cmocka_unit_test(the_output_limit_is_exact),
        cmocka_unit_test(long_errors_keep_their_start_and_end),
        cmocka_unit_test(our_own_memory_is_not_counted),
        cmocka_unit_test(a_run_is_kept_under_all_that_went_in),
        cmocka_unit_test(large_outputs_come_back_whole_or_are_made_again),
        cmocka_unit_test(a_missing_command_is_our_fault)};
    isolation = ISOLATION_NONE;
    int failures = cmocka_run_group_tests_name("with limits only", tests, NULL, NULL);
    if (isolation_choose(false, CODE_FOREIGN, NULL, &isolation, NULL))
        failures += cmocka_run_group_tests_name("in the sandbox", tests, NULL, NULL);
    else puts("ok - calls in the sandbox # SKIP no sandbox can start here");
    return failures;
}
