/* The inputs with which any problem is stress-tested: those that its generators print for new
 * seeds. Each is validated, and a model solution gives its answer.
 *
 * A failing input is shrunk in two ways. First the numbers in the generator's call are lowered.
 * Then, if there is a validator to say what an input is, the text itself is reduced (reduce.h). */
#include <inttypes.h>

#include "toolkit/base/parallel.h"
#include "toolkit/formats/add_test.h"
#include "toolkit/generate/own_input.h"
#include "toolkit/generate/validation.h"
#include "toolkit/judge/test_files.h"
#include "toolkit/verify/stress/reduce.h"
#include "toolkit/verify/stress/rules.h"
#include "toolkit/verify/trial.h"

/* If none of the first so many calls gives a valid input, no later one will. */
enum { HOPELESS_CALLS = 50 };

/* How many seeds a smaller call is tried with. Where the text is reduced afterwards, a few will do.
 */
enum { SEEDS_BEFORE_REDUCING = 3, SEEDS_ALONE = 40 };

/* An input of this size is reduced more quickly than its call is lowered. */
enum { SMALL_INPUT_BYTES = 256 };

/* Many a generator loops for ever on numbers that its author never gave it, such as more edges than
 * a graph can have. So a lowered call may take only a few times as long as the one that it came
 * from. */
enum { LOWERED_TIME_FACTOR = 3, LOWERED_LEAST_MS = 400 }; /* enough for an interpreter to start */

enum { EXCERPT_BYTES = 200 };

typedef struct {
    StressSource base;
    const Problem *problem;
    const Checker *checker;
    const StressOptions *options;
    StressRules rules;
    PlanRunner *runner;
    StressRule lowered;  /* the rule of the failing input, once that is being shrunk */
    PlanProgram hurried; /* its generator, with less time; all of it is borrowed */
    Validation *validation;
    Program *model_program; /* only where there is no answer to check; may be NULL */
    Runner *model_runner;
    GMutex lock; /* for all below */
    int64_t usable, unusable;
    char *jurys_fault; /* the model solution failed too */
    char *first_cause; /* of one that is unusable */
} Source;

static bool has_validator(const Source *source) { return validation_count(source->validation) > 0; }

static bool has_one_output(const Problem *problem) {
    return !problem_has_dialogue(problem) && problem->task.passes == 0;
}

static const PlanProgram *solution_of(const Source *source, const TestCase *model) {
    return source->rules.solution ? source->rules.solution
                                  : solution_for_own_input(source->problem, model);
}

/* ---- Making inputs */

static bool validate(const Source *source, const StressInput *input, GError **error) {
    return validation_check_once(source->validation, input->model, input->input, error);
}

static bool add_answer(const Source *source, StressInput *input, GError **error) {
    if (!input->answer)
        input->answer =
            answer_to_own_input(source->runner, source->problem, solution_of(source, input->model),
                                input->model, input->input, error);
    return input->answer != NULL;
}

/* A generator that fails or prints an invalid input is STATUS_WRONG. */
static bool generate(const Source *source, const Draw *draw, StressInput *input, GError **error) {
    const GeneratorCall call = call_of_draw(draw);
    G_GNUC_UNUSED g_auto(GStrv) arguments = call.arguments;
    g_auto(Generated) generated = {0};
    input->model = draw->rule->model;
    input->call = generator_call_text(&call, call.seed);
    if (!plan_call(source->runner, &call, call.seed, &generated, error)) return false;
    input->input = g_steal_pointer(&generated.input);
    if (!source->rules.solution) input->answer = g_steal_pointer(&generated.answer);
    if (validate(source, input, error)) return true;
    g_prefix_error(error, "%s: ", input->call);
    return false;
}

/* Some numbers of a range may make no input, so a few such calls are passed over. */
static bool count_call(Source *source, const GError *fault, GError **error) {
    G_GNUC_UNUSED g_autoptr(GMutexLocker) held = g_mutex_locker_new(&source->lock);
    if (source->jurys_fault) return FAIL(error, STATUS_JURY_FAULT, "%s", source->jurys_fault);
    if (!fault) source->usable++;
    else if (source->unusable++ == 0) source->first_cause = g_strdup(fault->message);
    return source->usable > 0 || source->unusable < HOPELESS_CALLS ||
           FAIL(error, STATUS_UNABLE, "no call gives a valid input: %s", source->first_cause);
}

static bool draw_input(StressSource *base, StressInput *input, GError **error) {
    Source *source = (Source *)base;
    const Draw draw = stress_rules_draw(&source->rules, source->options->seed, input->number);
    G_GNUC_UNUSED g_autofree int64_t *values = draw.values;
    g_autoptr(GError) fault = NULL;
    if (!generate(source, &draw, input, &fault) &&
        !g_error_matches(fault, PUSHKIT_ERROR, STATUS_WRONG))
        return FAIL(error, STATUS_JURY_FAULT, "%s", fault->message);
    if (!count_call(source, fault, error)) return false;
    if (fault) stress_input_clear(input);
    return fault || add_answer(source, input, &fault) ||
           FAIL(error, STATUS_JURY_FAULT, "on the input from %s: %s", input->call, fault->message);
}

static Ruling ruling_on_model(const Source *source, const StressInput *input) {
    const Problem *problem = source->problem;
    g_auto(TestData) test = {.input = g_bytes_ref(input->input),
                             .answer = g_bytes_ref(input->answer)};
    if ((input->model && !test_data_describe(input->model, &test, NULL)) ||
        (!source->model_runner && !has_one_output(problem)))
        return (Ruling){.verdict = VERDICT_AC};
    const JudgeRules rules = {
        .problem = problem, .checker = source->checker, .limits = problem->limits};
    g_auto(Attempt) attempt = source->model_runner ? runner_try(source->model_runner, &test)
                                                   : attempt_of_output(rules, &test, input->answer);
    return attempt.ruling;
}

/* A program is not blamed where the model solution fails too. That may be slow, or print too much.
 */
static bool is_fair(StressSource *base, const StressInput *input) {
    Source *source = (Source *)base;
    const Ruling ruling = ruling_on_model(source, input);
    if (ruling.verdict == VERDICT_AC || ruling.verdict == VERDICT_TLE) return true;
    G_GNUC_UNUSED g_autoptr(GMutexLocker) held = g_mutex_locker_new(&source->lock);
    if (ruling.verdict != VERDICT_OLE && input->call && !source->jurys_fault)
        source->jurys_fault =
            g_strdup_printf("on the input from %s, the model solution gets %s too: %s", input->call,
                            verdict_name(ruling.verdict), ruling.message);
    return false;
}

static bool review(StressSource *base, int64_t inputs, GError **error) {
    const Source *source = (Source *)base;
    if (source->jurys_fault) return FAIL(error, STATUS_JURY_FAULT, "%s", source->jurys_fault);
    if (inputs == 0 && source->unusable > 0)
        return FAIL(error, STATUS_UNABLE, "no call gave a valid input: %s", source->first_cause);
    if (source->unusable > 0)
        observer_warn(source->options->judging->observer,
                      "%" PRId64 " call%s gave no valid input, such as %s",
                      COUNTED(source->unusable), source->first_cause);
    return true;
}

/* ---- Shrinking */

typedef struct {
    Source *source;
    Shrinking *shrinking;
    StressInput *best;
    int64_t calls_left_us; /* for calls that fail, after which the text is left to be reduced */
} Search;

static ShrinkResult take_if_it_fails(const Search *search, StressInput *candidate) {
    const ShrinkResult result = add_answer(search->source, candidate, NULL)
                                    ? shrinking_try(search->shrinking, candidate)
                                    : INPUT_PASSES;
    if (result != INPUT_FAILS) return result;
    stress_input_clear(search->best);
    *search->best = stress_input_copy(candidate);
    return result;
}

/* Leaves the seed that fails in `draw`. */
static bool fails_with_some_seed(Search *search, Draw *draw) {
    const uint32_t seeds = draw->rule->call.seed_use == SEED_NONE ? 1
                           : has_validator(search->source)        ? SEEDS_BEFORE_REDUCING
                                                                  : SEEDS_ALONE;
    for (uint32_t i = 0; i < seeds && !shrinking_is_over(search->shrinking); i++) {
        const Draw other = {draw->rule, draw->seed + i, draw->values};
        g_auto(StressInput) candidate = {.number = search->best->number};
        const int64_t start_us = g_get_monotonic_time();
        if (!generate(search->source, &other, &candidate, NULL)) {
            search->calls_left_us -= g_get_monotonic_time() - start_us;
            return false;
        }
        if (g_bytes_get_size(candidate.input) > g_bytes_get_size(search->best->input) ||
            take_if_it_fails(search, &candidate) != INPUT_FAILS)
            continue;
        *draw = other;
        return true;
    }
    return false;
}

static bool is_for_reducing(const Search *search) {
    return has_validator(search->source) &&
           (g_bytes_get_size(search->best->input) <= SMALL_INPUT_BYTES ||
            search->calls_left_us < 0);
}

/* Steps up from the least value in doubling strides, as small calls are the cheap ones, and then
 * halves the range that is left. */
static bool lower_parameter(Search *search, Draw *draw, guint index) {
    int64_t low = g_array_index(draw->rule->parameters, Parameter, index).low,
            high = draw->values[index];
    const int64_t before = high;
    for (int64_t stride = 0;
         low < high && !shrinking_is_over(search->shrinking) && !is_for_reducing(search);) {
        draw->values[index] = low + MIN(stride, (high - low) / 2);
        if (fails_with_some_seed(search, draw)) high = draw->values[index];
        else low = draw->values[index] + 1;
        stride = MIN(2 * stride + 1, high - low);
    }
    draw->values[index] = high;
    return high < before;
}

static void hurry(Source *source, const Draw *draw) {
    const int64_t start_us = g_get_monotonic_time();
    g_auto(StressInput) again = {0};
    generate(source, draw, &again, NULL);
    source->lowered = *draw->rule;
    source->hurried = *draw->rule->call.generator;
    source->hurried.time_ms =
        LOWERED_LEAST_MS + LOWERED_TIME_FACTOR * (g_get_monotonic_time() - start_us) / 1000;
    source->lowered.call.generator = &source->hurried;
}

static void lower_call(Search *search) {
    Source *source = search->source;
    Draw draw = stress_rules_draw(&source->rules, source->options->seed, search->best->number);
    if (!source->lowered.parameters) hurry(source, &draw);
    draw.rule = &source->lowered;
    for (bool has_changed = search->best->call != NULL; has_changed;) {
        has_changed = false;
        for (guint i = 0; i < draw.rule->parameters->len; i++)
            has_changed |= lower_parameter(search, &draw, i);
        if (has_validator(source)) break;
    }
    g_free(draw.values);
}

static TextResult try_text(gpointer context, GBytes *text) {
    const Search *search = context;
    if (shrinking_is_over(search->shrinking)) return TEXT_GIVE_UP;
    g_auto(StressInput) candidate = {search->best->number, g_bytes_ref(text),
                                     .model = search->best->model};
    if (!validate(search->source, &candidate, NULL)) return TEXT_INVALID;
    const ShrinkResult result = take_if_it_fails(search, &candidate);
    return result == INPUT_FAILS ? TEXT_FAILS : result == INPUT_PASSES ? TEXT_PASSES : TEXT_GIVE_UP;
}

static Shrunk shrink(StressSource *base, StressInput *input, G_GNUC_UNUSED const Attempt *attempt,
                     Shrinking *shrinking) {
    Source *source = (Source *)base;
    /* A tenth of the time. */
    Search search = {source, shrinking, input, source->options->shrink_ms * 100};
    lower_call(&search);
    g_autoptr(GBytes) text = g_bytes_ref(input->input);
    const bool is_done = has_validator(search.source) ? reduce_text(text, try_text, &search)
                                                      : !shrinking_is_over(shrinking);
    return is_done ? SHRUNK_MINIMAL : SHRUNK_OUT_OF_TIME;
}

/* ---- The finding */

static char *excerpt_of(GBytes *bytes, bool *is_cut) {
    *is_cut = g_bytes_get_size(bytes) > EXCERPT_BYTES;
    return g_utf8_make_valid(bytes_start(bytes),
                             (gssize)MIN(g_bytes_get_size(bytes), EXCERPT_BYTES));
}

static StressFinding describe(StressSource *base, const StressInput *input,
                              const Attempt *attempt) {
    const Source *source = (Source *)base;
    const size_t bytes = g_bytes_get_size(input->input);
    size_t lines = 0;
    for (size_t i = 0; i < bytes; i++)
        lines += bytes_start(input->input)[i] == '\n' || i + 1 == bytes;
    StressFinding finding = {
        g_strdup_printf("%zu line%s, %zu byte%s%s", COUNTED(lines), COUNTED(bytes),
                        has_validator(source)
                            ? ""
                            : "; with an input validator, the text itself would be shrunk too"),
        .details = json_pack("{so}", "call", json_of_text(input->call))};
    if (!has_one_output(source->problem)) return finding;
    finding.expected = excerpt_of(input->answer, &finding.is_expected_cut);
    finding.found = excerpt_of(attempt->run.output, &finding.is_found_cut);
    return finding;
}

static char *save(StressSource *base, const StressInput *input, GError **error) {
    const Source *source = (Source *)base;
    g_autofree char *name = stress_test_name(source->options->submission, input->input);
    const NewTest test = {name, input->input, input->answer,
                          input->model && !input->model->is_sample ? input->model : NULL};
    char *path = problem_folder_add_test(source->problem, &test, error);
    if (!path) g_prefix_error(error, "the input is not saved: ");
    return path;
}

/* ---- The source */

static void free_source(StressSource *base) {
    Source *source = (Source *)base;
    g_clear_pointer(&source->validation, validation_free);
    runner_free(source->model_runner);
    program_free(source->model_program);
    g_free(source->jurys_fault);
    plan_runner_free(source->runner);
    stress_rules_clear(&source->rules);
    g_mutex_clear(&source->lock);
    g_free(source->first_cause);
    g_free(source);
}

static bool build(gpointer programs, guint index, GError **error) {
    return executable_build(((GPtrArray *)programs)->pdata[index], error);
}

/* Side by side, and before the clock starts. One that may have a stand-in is left until it runs. */
static bool build_programs(const Source *source, GError **error) {
    g_autoptr(GPtrArray) programs = g_ptr_array_new();
    for (guint i = 0; i < validation_count(source->validation); i++)
        g_ptr_array_add(programs, validation_program(source->validation, i));
    for (guint i = 0; i < source->rules.list->len; i++) {
        const StressRule *rule = &g_array_index(source->rules.list, StressRule, i);
        g_autoptr(GError) lack = NULL;
        const bool needs_solution =
            problem_needs_answers(source->problem) &&
            (source->rules.solution || !rule->call.answers_on_standard_error);
        Executable *generator = plan_generator(source->runner, rule->call.generator, &lack);
        Executable *solution =
            generator && needs_solution
                ? plan_solution(source->runner, solution_of(source, rule->model), &lack)
                : NULL;
        if (lack)
            return FAIL(error, STATUS_UNABLE, "%s%s", lack->message,
                        generator && !source->rules.solution ? "; name one with --solution" : "");
        if (!plan_ports_programs(source->runner) && !g_ptr_array_find(programs, generator, NULL))
            g_ptr_array_add(programs, generator);
        if (solution && solution_of(source, rule->model) &&
            !g_ptr_array_find(programs, solution, NULL))
            g_ptr_array_add(programs, solution);
    }
    return parallel_run(source->options->judging->jobs, programs->len, build, programs, error);
}

/* Without one output to check, the model solution is judged as a submission, unless it is the one.
 */
static void open_model(Source *source, const JuryProgram *submission) {
    const Problem *problem = source->problem;
    const StressRule *rule = &g_array_index(source->rules.list, StressRule, 0);
    const ProgramSource *model =
        plan_solution_source(source->runner, solution_of(source, rule->model));
    if (has_one_output(problem) || !model || g_str_equal(model->path, submission->source.path))
        return;
    source->model_program =
        trial_compile(problem, &(JuryProgram){.source = *model}, source->options->judging, NULL);
    if (source->model_program)
        source->model_runner =
            runner_new(source->model_program, (JudgeRules){.problem = problem,
                                                           .checker = source->checker,
                                                           .limits = problem->limits});
}

static StressSource *open_source(const PreparedProblem *prepared, const StressOptions *options,
                                 JuryProgram *submission, GError **error) {
    const Problem *problem = prepared->problem;
    Source *source = g_new(Source, 1);
    *source = (Source){{NULL, draw_input, is_fair, shrink, describe, review, save, free_source},
                       problem,
                       prepared->checker,
                       options,
                       .runner = plan_runner_new(problem, options->judging)};
    g_mutex_init(&source->lock);
    if (!stress_rules_find(problem, options, &source->rules, error) ||
        !(source->validation = validation_of_inputs(problem, options->judging, error)) ||
        !build_programs(source, error)) {
        free_source(&source->base);
        return NULL;
    }
    open_model(source, submission);
    return &source->base;
}

const StressHooks generated_stress_hooks = {.open = open_source};
