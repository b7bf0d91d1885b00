#include "toolkit/generate/plan_runner.h"

#include <inttypes.h>

#include "toolkit/base/blob.h"
#include "toolkit/judge/checkers/own_programs.h"
#include "toolkit/judge/runner.h"
#include "toolkit/judge/test_files.h"
#include "toolkit/run/exchange.h"
#include "toolkit/run/language/icpc_dialect.h"

/* No judge takes a larger test. */
#define MOST_TEST_BYTES (INT64_C(1) << 30)

#define ERRORS_FILE "standard-error"

typedef struct {
    Executable *executable; /* NULL if there is a fault */
    GError *fault;
    Digest key;
    GMutex lock;
    Executable *stand_in; /* what runs in its place, once that is settled; it may be the same */
    GHashTable *runs;     /* of the calls that write many tests: Run by the call's text */
} Loaded;

struct PlanRunner {
    const Problem *problem;
    const JudgeOptions *options;
    PlanProgram interactor, checker; /* their strings are borrowed */
    GMutex lock;
    GHashTable *generators, *solutions; /* Loaded by PlanProgram */
};

static void run_free(gpointer run) {
    run_clear(run);
    g_free(run);
}

static void loaded_free(gpointer data) {
    Loaded *loaded = data;
    g_clear_pointer(&loaded->executable, executable_unref);
    g_clear_pointer(&loaded->stand_in, executable_unref);
    g_clear_error(&loaded->fault);
    g_mutex_clear(&loaded->lock);
    g_hash_table_unref(loaded->runs);
    g_free(loaded);
}

PlanRunner *plan_runner_new(const Problem *problem, const JudgeOptions *options) {
    PlanRunner *runner = g_new(PlanRunner, 1);
    *runner = (PlanRunner){problem,
                           options,
                           {(char *)"the interactor", problem->interactor, .fault = NULL},
                           {(char *)"the checker", problem->checker, .fault = NULL},
                           .generators = g_hash_table_new_full(NULL, NULL, NULL, loaded_free),
                           .solutions = g_hash_table_new_full(NULL, NULL, NULL, loaded_free)};
    g_mutex_init(&runner->lock);
    return runner;
}

void plan_runner_free(PlanRunner *runner) {
    g_hash_table_unref(runner->generators);
    g_hash_table_unref(runner->solutions);
    g_mutex_clear(&runner->lock);
    g_free(runner);
}

void plan_prefix_error(GError **error, const Problem *problem, const TestCase *test) {
    g_prefix_error(error, "%s: ", test->name);
    if (test->recipe && test->recipe->line > 0)
        g_prefix_error(error, "%s:%" PRId64 ": ", problem->plan->file, test->recipe->line);
}

/* ---- Loading */

bool plan_ports_programs(const PlanRunner *runner) {
    return runner->problem->plan && runner->problem->plan->port;
}

/* `goes_further` is for the plan's `port`. */
static Executable *executable_for(const PlanRunner *runner, const PlanProgram *program,
                                  const SourceRules *rules, bool goes_further, GError **error) {
    const JudgeOptions *options = runner->options;
    if (program->fault) {
        g_set_error_literal(error, PUSHKIT_ERROR, STATUS_WRONG, program->fault);
        return NULL;
    }
    RunLimits limits = jury_limits;
    limits.output_bytes = MOST_TEST_BYTES;
    if (program->time_ms) limits.cpu_ms = program->time_ms;
    limits.wall_ms = limits.cpu_ms + WALL_SLACK_MS;
    limits.memory_bytes = program->memory_bytes
                              ? program->memory_bytes
                              : MAX(limits.memory_bytes, runner->problem->limits.memory_bytes);
    const BuildOptions build = build_options_of(options);
    ProgramSource source = program_source_copy(&program->source);
    if (runner->problem->uses_icpc_dialects)
        icpc_dialect_choose(&source, options->languages, options->observer);
    if (plan_ports_programs(runner)) runner->problem->plan->port(&source, goes_further);
    g_autofree char *lack = program_why_unsupported(&source, options->languages);
    Executable *executable = NULL;
    if (lack) {
        g_set_error(error, NO_LANGUAGE_ERROR, STATUS_UNABLE, "%s cannot run here: %s",
                    program->name, lack);
    } else if (rules) {
        Sources *sources = sources_load(&source, rules, options->languages, error);
        if (sources) executable = executable_of_sources(program->name, sources, limits, &build);
    } else {
        executable = executable_of_source(program->name, &source, limits, &build, error);
    }
    program_source_clear(&source);
    return executable;
}

/* The one that the package calls its model; else the first in C or C++, as those are quickest. */
static int rank_as_solution(const JuryProgram *program) {
    if (program->kind != KIND_ACCEPTED) return 0;
    if (program->is_model) return 3;
    return g_regex_match_simple("\\.(c|cc|cpp|cxx|c\\+\\+)$", program->name, G_REGEX_RAW, 0) ? 2
                                                                                             : 1;
}

static const JuryProgram *choose_solution(const JuryList *jury) {
    const JuryProgram *best = NULL;
    for (guint i = 0; i < jury->len; i++)
        if (rank_as_solution(jury_at(jury, i)) > (best ? rank_as_solution(best) : 0))
            best = jury_at(jury, i);
    return best;
}

const ProgramSource *plan_solution_source(const PlanRunner *runner, const PlanProgram *solution) {
    const JuryProgram *chosen = choose_solution(runner->problem->jury);
    return solution ? (solution->fault ? NULL : &solution->source)
           : chosen ? &chosen->source
                    : NULL;
}

static void tell_of_choice(const PlanRunner *runner, const JuryProgram *chosen) {
    const JuryList *jury = runner->problem->jury;
    guint accepted = 0;
    for (guint i = 0; i < jury->len; i++) accepted += jury_at(jury, i)->kind == KIND_ACCEPTED;
    if (accepted > 1 && !chosen->is_model)
        observer_note(runner->options->observer,
                      "%s writes the answers, since no solution is named", chosen->name);
}

/* It is compiled as a submission is, with the problem's grader, but in any language and of any
 * size. */
static Executable *solution_for(const PlanRunner *runner, const PlanProgram *named,
                                bool goes_further, GError **error) {
    const JuryList *jury = runner->problem->jury;
    const JuryProgram *own = named ? NULL : choose_solution(jury);
    if (own && !goes_further) tell_of_choice(runner, own);
    for (guint i = 0; named && !named->fault && i < jury->len; i++)
        if (g_strcmp0(jury_at(jury, i)->source.path, named->source.path) == 0)
            own = jury_at(jury, i);
    if (!named && !own) {
        g_set_error(error, PUSHKIT_ERROR, STATUS_WRONG,
                    "there is no accepted solution to write the answer");
        return NULL;
    }
    SourceRules rules = runner->problem->source_rules;
    rules.languages = NULL;
    rules.max_bytes = 0;
    return executable_for(runner,
                          own ? &(PlanProgram){own->name, own->source, .fault = NULL} : named,
                          &rules, goes_further, error);
}

static Loaded *load(PlanRunner *runner, GHashTable *table, const PlanProgram *program,
                    GError **error) {
    G_GNUC_UNUSED g_autoptr(GMutexLocker) held = g_mutex_locker_new(&runner->lock);
    Loaded *loaded = g_hash_table_lookup(table, program);
    if (!loaded) {
        loaded = g_new0(Loaded, 1);
        g_mutex_init(&loaded->lock);
        loaded->runs = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, run_free);
        loaded->executable = table == runner->solutions
                                 ? solution_for(runner, program, false, &loaded->fault)
                                 : executable_for(runner, program, NULL, false, &loaded->fault);
        if (loaded->executable) loaded->key = executable_cache_key(loaded->executable);
        g_hash_table_insert(table, (gpointer)program, loaded);
    }
    if (loaded->executable) return loaded;
    g_propagate_error(error, g_error_copy(loaded->fault));
    return NULL;
}

Executable *plan_generator(PlanRunner *runner, const PlanProgram *generator, GError **error) {
    const Loaded *loaded = load(runner, runner->generators, generator, error);
    return loaded ? loaded->executable : NULL;
}

Executable *plan_solution(PlanRunner *runner, const PlanProgram *solution, GError **error) {
    const Loaded *loaded = load(runner, runner->solutions, solution, error);
    return loaded ? loaded->executable : NULL;
}

/* The last line that is not indented names the exception, in C++, Java and Python alike. Python's
 * failed assertion says nothing more, so the statement above it is shown too. */
char *last_complaint(const char *errors) {
    enum { MOST_BYTES = 300 };
    const char *last = "", *statement = "";
    for (const char *line = errors; line && *line; line++) {
        if (line != errors && line[-1] != '\n') continue;
        if (!g_ascii_isspace(*line)) last = line;
        else if (g_str_has_prefix(line, "    assert")) statement = line + strspn(line, " ");
    }
    const bool is_bare =
        *statement && g_regex_match_simple("\\AAssertionError\\s*\\z", last, G_REGEX_RAW, 0);
    const char *shown = is_bare ? statement : last;
    return g_strdup_printf("%s%.*s", is_bare ? "AssertionError at " : "",
                           (int)MIN(strcspn(shown, "\r\n"), MOST_BYTES), shown);
}

static bool fail_as(const char *what, const Run *run, GError **error) {
    g_autofree char *end = run_describe_end(run), *trouble = run_describe_machine_trouble(run);
    g_autofree char *words = last_complaint(run->errors);
    if (trouble) return FAIL(error, STATUS_JURY_FAULT, "%s failed: %s", what, trouble);
    return FAIL(error, STATUS_WRONG, "%s failed (%s)%s%s", what, end, *words ? ": " : "", words);
}

/* NULL for one that does not compile. Takes `executable`, which may be NULL. */
static Executable *if_it_builds(Executable *executable) {
    if (executable && !executable_build(executable, NULL))
        g_clear_pointer(&executable, executable_unref);
    return executable;
}

/* ---- Generators */

void generated_clear(Generated *generated) {
    g_clear_pointer(&generated->input, g_bytes_unref);
    g_clear_pointer(&generated->answer, g_bytes_unref);
}

void add_files_to_key(GChecksum *key, const FileSet *files) {
    for (guint i = 0; files && i < files->len; i++) {
        digest_add_text(key, file_set_at(files, i)->name);
        digest_add_text(key, blob_digest(file_set_at(files, i)->bytes).hex);
    }
}

bool plan_call_add_key(PlanRunner *runner, const GeneratorCall *call, GChecksum *key,
                       GError **error) {
    const Loaded *loaded = load(runner, runner->generators, call->generator, error);
    g_autoptr(GBytes) input =
        loaded && call->standard_input ? blob_of_file(call->standard_input, error) : NULL;
    if (!loaded || (call->standard_input && !input)) return false;
    g_auto(GStrv) arguments = generator_call_arguments(call, call->seed);
    digest_add_text(key, loaded->key.hex);
    digest_add_words(key, (const char *const *)arguments);
    digest_add_number(key, call->retries);
    digest_add_words(key, (const char *const *)call->input_files);
    digest_add_number(key, call->evens_answer);
    digest_add_text(key, input ? blob_digest(input).hex : "");
    add_files_to_key(key, generator_call_files(call));
    return true;
}

/* Tries further seeds while it crashes. */
static bool run_generator(Executable *generator, const GeneratorCall *call, uint32_t seed, Run *run,
                          GError **error) {
    g_autoptr(GBytes) input =
        call->standard_input ? blob_of_file(call->standard_input, error) : NULL;
    if (call->standard_input && !input) return false;
    for (int retry = 0;; retry++) {
        g_auto(GStrv) arguments = generator_call_arguments(call, seed + (uint32_t)retry);
        const RunInputs inputs = {
            .input = input,
            .arguments = (const char *const *)arguments,
            .copies = generator_call_files(call),
            .errors_file = call->answers_on_standard_error ? ERRORS_FILE : NULL,
            .wants_files = call->input_files || call->answers_on_standard_error};
        if (!execute(generator, &inputs, run, error)) return false;
        if (run_succeeded(run)) return true;
        if (retry == call->retries || (run->end != RUN_EXITED && run->end != RUN_SIGNALLED)) break;
        run_clear(run);
        *run = (Run){0};
    }
    g_autofree char *text = generator_call_text(call, seed);
    return fail_as(text, run, error);
}

/* CRLF and CR become LF, and the last line gets one. */
static GBytes *with_even_line_ends(GBytes *bytes) {
    const char *text = bytes_start(bytes);
    const gsize length = g_bytes_get_size(bytes);
    if (length == 0 || (text[length - 1] == '\n' && !memchr(text, '\r', length)))
        return g_bytes_ref(bytes);
    GString *even = g_string_sized_new(length + 1);
    for (gsize i = 0; i < length; i++)
        if (i == 0 || text[i] != '\n' || text[i - 1] != '\r')
            g_string_append_c(even, text[i] == '\r' ? '\n' : text[i]);
    if (even->str[even->len - 1] != '\n') g_string_append_c(even, '\n');
    return g_string_free_to_bytes(even);
}

static bool take_files(const GeneratorCall *call, uint32_t seed, const Run *run,
                       Generated *generated, GError **error) {
    GBytes *input = NULL;
    for (GStrv name = call->input_files; !input && name && *name; name++)
        input = file_set_find(run->made, *name);
    if (!input && call->input_files &&
        (call->never_prints_input || g_bytes_get_size(run->output) == 0)) {
        g_autofree char *text = generator_call_text(call, seed);
        return FAIL(error, STATUS_WRONG, "%s %swrote no file %s", text,
                    call->never_prints_input ? "" : "printed nothing, and ", call->input_files[0]);
    }
    GBytes *settings = call->settings_file ? file_set_find(run->made, call->settings_file) : NULL;
    if (settings &&
        memmem(bytes_start(settings), g_bytes_get_size(settings), "args", strlen("args")))
        return FAIL(error, STATUS_UNABLE,
                    "%s wrote arguments in %s, which pushkit cannot take from a generator; put "
                    "them in the plan",
                    call->generator->name, call->settings_file);
    const char *answer_file = call->answers_on_standard_error ? ERRORS_FILE : call->answer_file;
    GBytes *answer = answer_file ? file_set_find(run->made, answer_file) : NULL;
    generated->input = g_bytes_ref(input ? input : run->output);
    if (answer)
        generated->answer = call->evens_answer ? with_even_line_ends(answer) : g_bytes_ref(answer);
    else if (call->answers_on_standard_error) generated->answer = g_bytes_new_static("", 0);
    return true;
}

static Executable *generator_that_builds(const PlanRunner *runner, const PlanProgram *generator,
                                         Loaded *loaded) {
    if (!plan_ports_programs(runner) || executable_build(loaded->executable, NULL))
        return loaded->executable;
    G_GNUC_UNUSED g_autoptr(GMutexLocker) held = g_mutex_locker_new(&loaded->lock);
    if (!loaded->stand_in)
        loaded->stand_in = if_it_builds(executable_for(runner, generator, NULL, true, NULL));
    if (!loaded->stand_in) loaded->stand_in = executable_ref(loaded->executable);
    return loaded->stand_in;
}

bool plan_call(PlanRunner *runner, const GeneratorCall *call, uint32_t seed, Generated *generated,
               GError **error) {
    Loaded *loaded = load(runner, runner->generators, call->generator, error);
    if (!loaded) return false;
    Executable *generator = generator_that_builds(runner, call->generator, loaded);
    g_auto(Run) run = {0};
    if (!call->never_prints_input)
        return run_generator(generator, call, seed, &run, error) &&
               take_files(call, seed, &run, generated, error);
    G_GNUC_UNUSED g_autoptr(GMutexLocker) held = g_mutex_locker_new(&loaded->lock);
    g_autofree char *text = generator_call_text(call, seed);
    if (!g_hash_table_contains(loaded->runs, text)) {
        if (!run_generator(generator, call, seed, &run, error)) return false;
        g_hash_table_insert(loaded->runs, g_strdup(text), g_memdup2(&run, sizeof run));
        run = (Run){0};
    }
    return take_files(call, seed, g_hash_table_lookup(loaded->runs, text), generated, error);
}

/* ---- Solutions */

bool plan_solve_add_key(PlanRunner *runner, const PlanProgram *solution, const TestCase *test,
                        GChecksum *key, GError **error) {
    const Problem *problem = runner->problem;
    const Loaded *loaded = load(runner, runner->solutions, solution, error);
    if (!loaded) return false;
    digest_add_text(key, loaded->key.hex);
    if (problem->interactor.path) {
        const Loaded *interactor = load(runner, runner->generators, &runner->interactor, error);
        if (!interactor) return false;
        digest_add_text(key, interactor->key.hex);
    }
    digest_add_text(key, problem->input_file ? problem->input_file : "");
    digest_add_text(key, problem->output_file ? problem->output_file : "");
    g_auto(TestData) data = {0};
    if (test && !test_data_describe(test, &data, error)) return false;
    digest_add_words(key, data.arguments);
    add_files_to_key(key, data.files);
    return true;
}

static Executable *other_solution(const PlanRunner *runner, const GError *fault) {
    const JuryList *jury = runner->problem->jury;
    for (guint i = 0; i < jury->len; i++) {
        const JuryProgram *other = jury_at(jury, i);
        if (other->kind != KIND_ACCEPTED) continue;
        const PlanProgram program = {other->name, other->source, .fault = NULL};
        Executable *built = if_it_builds(solution_for(runner, &program, false, NULL));
        if (!built) continue;
        observer_warn(runner->options->observer, "%s writes the answers, since %s", other->name,
                      fault->message);
        return built;
    }
    return NULL;
}

/* A package's main solution may compile only on Windows. Unless the plan names it, another will do.
 */
static Executable *solution_that_builds(PlanRunner *runner, const PlanProgram *named,
                                        GError **error) {
    Loaded *loaded = load(runner, runner->solutions, named, error);
    g_autoptr(GError) fault = NULL;
    if (!loaded) return NULL;
    if (executable_build(loaded->executable, &fault)) return loaded->executable;
    G_GNUC_UNUSED g_autoptr(GMutexLocker) held = g_mutex_locker_new(&loaded->lock);
    if (!loaded->stand_in && plan_ports_programs(runner))
        loaded->stand_in = if_it_builds(solution_for(runner, named, true, NULL));
    if (!loaded->stand_in && !named) loaded->stand_in = other_solution(runner, fault);
    if (!loaded->stand_in) loaded->stand_in = executable_ref(loaded->executable);
    return loaded->stand_in;
}

static bool rejects(G_GNUC_UNUSED const ExchangePlan *plan, const Run *interactor) {
    return !run_succeeded(interactor);
}

/* The answer is what the interactor writes for the checker. */
static GBytes *solve_in_dialogue(PlanRunner *runner, Executable *solution, GBytes *input,
                                 GError **error) {
    const OwnPrograms programs = {.interactor = plan_generator(runner, &runner->interactor, error),
                                  .style = runner->problem->checker_style};
    if (!programs.interactor) return NULL;
    g_autoptr(GBytes) nothing = g_bytes_new_static("", 0);
    const TestData test = {.input = input, .answer = nothing};
    g_auto(CheckerInvocation) invocation = own_interactor_invocation(&programs, &test);
    const ExchangePlan plan = {.jury = {programs.interactor, .inputs = invocation.inputs},
                               .program = {.executable = solution},
                               .processes = 1,
                               .rejects = rejects};
    g_auto(Exchange) exchange = {0};
    if (!exchange_run(&plan, &exchange, error)) return NULL;
    const Ruling ruling = own_program_ruling(&programs, programs.interactor, &test, &exchange.jury);
    if (ruling.verdict != VERDICT_AC) {
        g_set_error(error, PUSHKIT_ERROR, STATUS_WRONG, "%s gets %s: %s", executable_role(solution),
                    verdict_name(ruling.verdict), ruling.message);
        return NULL;
    }
    GBytes *written = file_set_find(exchange.jury.made, CALL_OUTPUT);
    return g_bytes_ref(written ? written : nothing);
}

GBytes *plan_solve(PlanRunner *runner, const PlanProgram *solution, const TestCase *test,
                   GBytes *input, GError **error) {
    const Problem *problem = runner->problem;
    Executable *executable = solution_that_builds(runner, solution, error);
    if (executable && problem->interactor.path)
        return solve_in_dialogue(runner, executable, input, error);
    g_auto(TestData) data = {0};
    if (!executable || (test && !test_data_describe(test, &data, error))) return NULL;
    const RunInputs inputs = {.input = input,
                              .arguments = data.arguments,
                              .copies = data.files,
                              .files = {{problem->input_file, input, NULL}},
                              .wants_files = problem->output_file != NULL};
    g_auto(Run) run = {0};
    if (!execute(executable, &inputs, &run, error)) return NULL;
    GBytes *written = problem->output_file ? file_set_find(run.made, problem->output_file) : NULL;
    if (!run_succeeded(&run)) fail_as(executable_role(executable), &run, error);
    /* cmsMake takes what is printed, even where its judge would ask for a file. */
    else if (written || !problem->output_file || problem->also_uses_streams ||
             g_bytes_get_size(run.output) > 0)
        return g_bytes_ref(written ? written : run.output);
    else
        g_set_error(error, PUSHKIT_ERROR, STATUS_WRONG, "%s wrote no file %s",
                    executable_role(executable), problem->output_file);
    return NULL;
}

/* ---- Dialogues */

/* The program of the jury's that a solution talks to. */
static const PlanProgram *partner_of(const PlanRunner *runner) {
    return runner->interactor.source.path ? &runner->interactor : &runner->checker;
}

bool plan_record_add_key(PlanRunner *runner, const TestCase *test, GChecksum *key, GError **error) {
    const Loaded *partner = load(runner, runner->generators, partner_of(runner), error);
    if (!partner) return false;
    digest_add_text(key, partner->key.hex);
    digest_add_words(key, (const char *const *)test->checker_flags);
    digest_add_number(key, runner->problem->task.passes);
    return plan_solve_add_key(runner, test->recipe->solution, test, key, error);
}

json_t *plan_record(PlanRunner *runner, const TestCase *test, GBytes *input, GBytes *answer,
                    GError **error) {
    const Problem *problem = runner->problem;
    Executable *partner = plan_generator(runner, partner_of(runner), error);
    g_auto(TestData) data = {.input = g_bytes_ref(input), .answer = g_bytes_ref(answer)};
    if (!partner || !test_data_describe(test, &data, error)) return NULL;
    ProgramSource source =
        program_source_copy(plan_solution_source(runner, test->recipe->solution));
    if (problem->uses_icpc_dialects)
        icpc_dialect_choose(&source, runner->options->languages, runner->options->observer);
    g_autoptr(Sources) sources =
        sources_load(&source, &problem->source_rules, runner->options->languages, error);
    program_source_clear(&source);
    const BuildOptions build = build_options_of(runner->options);
    g_autoptr(Program) program = sources ? program_compile(sources, &build, error) : NULL;
    if (!program ||
        (program->compile_error && !FAIL(error, STATUS_WRONG, "the solution does not compile")))
        return NULL;
    const bool talks = problem->interactor.path;
    g_autoptr(Checker) checker = own_checker_new((OwnPrograms){
        talks ? NULL : partner, talks ? partner : NULL, .style = problem->checker_style});
    const JudgeLimits limits = {jury_limits.cpu_ms,
                                MAX(jury_limits.memory_bytes, problem->limits.memory_bytes),
                                jury_limits.output_bytes};
    g_autoptr(Runner) judge =
        runner_new(program, (JudgeRules){.problem = problem, .checker = checker, .limits = limits});
    g_auto(Attempt) attempt = runner_record(judge, &data);
    if (attempt.ruling.verdict == VERDICT_AC)
        return attempt.transcript ? json_incref(attempt.transcript) : json_object();
    g_set_error(error, PUSHKIT_ERROR, STATUS_WRONG, "the solution gets %s: %s",
                verdict_name(attempt.ruling.verdict), attempt.ruling.message);
    return NULL;
}
