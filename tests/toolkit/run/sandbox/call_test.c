#include "toolkit/run/sandbox/call.h"

#include <signal.h>
#include <stdio.h>

#include "tests/support/unit.h"

static Isolation isolation;

static Run run_script(const char *script, const FileSet *files, RunLimits limits, FileSet **made) {
    g_autoptr(GBytes) input = g_bytes_new_static("input\n", 6);
    const Call call = {.isolation = isolation,
                       .command = (const char *const[]){"sh", "-c", script, NULL},
                       .files = files,
                       .input = input,
                       .limits = limits};
    g_autoptr(GError) error = NULL;
    Run run = {0};
    if (!call_run(&call, &run, made, &error)) fail_msg("%s", error->message);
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
    g_autoptr(FileSet) made = NULL;
    file_set_add(files, "in/given", text);
    file_set_add(files, "out/", NULL);
    g_auto(Run) run =
        run_script("cat; cat in/given >out/made; ln -s /etc/hostname link; echo oh >&2", files,
                   compile_limits, &made);
    assert_true(run_succeeded(&run));
    assert_holds(run.output, "input\n");
    assert_string_equal(run.errors, "oh\n");
    assert_int_equal(made->len, 1);
    assert_holds(file_set_find(made, "out/made"), "given\n");
}

TEST(a_signal_is_told_from_an_exit_code) {
    g_auto(Run) exited = run_script("exit 139", NULL, compile_limits, NULL);
    g_auto(Run) killed = run_script("kill -SEGV $$", NULL, compile_limits, NULL);
    assert_int_equal(exited.end, RUN_EXITED);
    assert_int_equal(exited.code, 139);
    assert_int_equal(killed.end, RUN_SIGNALLED);
    assert_int_equal(killed.code, SIGSEGV);
}

TEST(the_output_limit_is_exact) {
    RunLimits limits = compile_limits;
    limits.output_bytes = 4;
    g_auto(Run) within = run_script("printf 1234", NULL, limits, NULL);
    g_auto(Run) over = run_script("printf 12345", NULL, limits, NULL);
    assert_true(run_succeeded(&within));
    assert_int_equal(over.end, RUN_OUT_OF_OUTPUT);
}

TEST(long_errors_keep_their_start_and_end) {
    g_auto(Run) run =
        run_script("{ echo first; seq 100000; echo last; } >&2", NULL, compile_limits, NULL);
    assert_true(strlen(run.errors) <= ERRORS_SIZE);
    assert_true(g_str_has_prefix(run.errors, "first\n"));
    assert_true(g_str_has_suffix(run.errors, "last\n"));
}

TEST(our_own_memory_is_not_counted) {
    enum { BALLAST_BYTES = 64 << 20 };
    G_GNUC_UNUSED g_autofree char *ballast = g_strnfill(BALLAST_BYTES, 'x');
    g_auto(Run) run = run_script(":", NULL, compile_limits, NULL);
    assert_in_range(run.memory_kib, 1, BALLAST_BYTES / 1024 / 4);
}

TEST(a_missing_command_is_our_fault) {
    const char *const names[] = {"no-such-compiler", "./no-such-file", "/no/such/file"};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        const Call call = {.isolation = isolation,
                           .command = (const char *const[]){names[i], NULL},
                           .limits = compile_limits};
        g_autoptr(GError) error = NULL;
        g_auto(Run) run = {0};
        assert_false(call_run(&call, &run, NULL, &error));
        assert_int_equal(error->code, STATUS_JURY_FAULT);
        assert_contains(error->message, names[i]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(streams_and_files_go_in_and_out),
                                       cmocka_unit_test(a_signal_is_told_from_an_exit_code),
                                       cmocka_unit_test(the_output_limit_is_exact),
                                       cmocka_unit_test(long_errors_keep_their_start_and_end),
                                       cmocka_unit_test(our_own_memory_is_not_counted),
                                       cmocka_unit_test(a_missing_command_is_our_fault)};
    isolation = ISOLATION_NONE;
    int failures = cmocka_run_group_tests_name("with limits only", tests, NULL, NULL);
    if (isolation_choose(false, CODE_FOREIGN, NULL, &isolation, NULL))
        failures += cmocka_run_group_tests_name("in the sandbox", tests, NULL, NULL);
    else puts("ok - calls in the sandbox # SKIP no sandbox can start here");
    return failures;
}
