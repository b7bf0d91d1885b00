#include "toolkit/verify/stress/rules.h"

#include <inttypes.h>

#include "toolkit/formats/common/reader.h"
#include "toolkit/generate/own_input.h"

#define RANGE_PATTERN "\\{(-?\\d{1,18})\\.\\.(-?\\d{1,18})\\}"

/* Not the digits of a word or of a fraction, but those of "5..10". */
#define NUMBER_PATTERN "(?:(?<=\\.\\.)|(?<![\\w.]))([1-9]\\d{0,17})(?=\\.\\.|[^\\w.]|$)"

static GArray *find_parameters(GStrv arguments, bool are_ranges) {
    g_autoptr(GRegex) pattern =
        g_regex_new(are_ranges ? RANGE_PATTERN : NUMBER_PATTERN, G_REGEX_RAW, 0, NULL);
    GArray *parameters = g_array_new(FALSE, FALSE, sizeof(Parameter));
    for (guint i = 0; arguments[i]; i++) {
        g_autoptr(GMatchInfo) match = NULL;
        for (g_regex_match(pattern, arguments[i], 0, &match); g_match_info_matches(match);
             g_match_info_next(match, NULL)) {
            g_autofree char *first = g_match_info_fetch(match, 1),
                            *last = g_match_info_fetch(match, 1 + are_ranges);
            Parameter parameter = {i, .low = are_ranges ? g_ascii_strtoll(first, NULL, 10) : 1,
                                   .high = g_ascii_strtoll(last, NULL, 10)};
            g_match_info_fetch_pos(match, 0, &parameter.start, &parameter.end);
            g_array_append_val(parameters, parameter);
        }
    }
    return parameters;
}

static void rule_clear(gpointer rule) { g_array_unref(((StressRule *)rule)->parameters); }

void stress_rules_clear(StressRules *rules) {
    g_clear_pointer(&rules->list, g_array_unref);
    g_clear_pointer(&rules->own, test_plan_free);
}

/* ---- The plan's rules */

static void add_seeded_calls(const Problem *problem, int group, StressRules *rules) {
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < problem->tests->len; i++) {
        const TestCase *test = problem_test(problem, i);
        if (!test->recipe || test->recipe->call.seed_use == SEED_NONE ||
            test->recipe->input.kind != ORIGIN_CALL ||
            !problem_group_is_within(problem, (int)test->group, group) ||
            !g_hash_table_add(seen, generator_call_text(&test->recipe->call, 0)))
            continue;
        const StressRule rule = {test->recipe->call, test,
                                 find_parameters(test->recipe->call.arguments, false), false};
        g_array_append_val(rules->list, rule);
    }
}

/* ---- What the flags name */

static const PlanProgram *program_at(StressRules *rules, const char *name, const char *path) {
    PlanProgram *program = test_plan_add_program(rules->own, name);
    program->source = (ProgramSource){.path = g_strdup(path), .may_script = true};
    source_add_headers(&program->source);
    return program;
}

/* It is called as the plan calls it, if it does. */
static bool find_generator(const Problem *problem, const char *name, StressRules *rules,
                           GeneratorCall *call, GError **error) {
    for (guint i = 0; problem->plan && i < problem->plan->recipes->len; i++) {
        const GeneratorCall *planned = &((const Recipe *)problem->plan->recipes->pdata[i])->call;
        g_autofree char *base =
            planned->generator ? g_path_get_basename(planned->generator->name) : NULL;
        if (!base || planned->never_prints_input ||
            !(g_str_equal(base, name) || g_str_equal(planned->generator->name, name)))
            continue;
        *call = *planned;
        call->standard_input = NULL;
        return true;
    }
    g_autofree char *in_generators = g_build_filename(problem->folder, "generators", name, NULL);
    g_autofree char *in_problem = g_build_filename(problem->folder, name, NULL);
    const char *const paths[] = {in_generators, name, in_problem};
    for (size_t i = 0; !call->generator && i < G_N_ELEMENTS(paths); i++)
        if (g_file_test(paths[i], G_FILE_TEST_EXISTS))
            call->generator = program_at(rules, name, paths[i]);
    return call->generator ||
           FAIL(error, STATUS_UNABLE,
                "--generator: %s is no file, and is not in the problem's generators/", name);
}

/* A range may hold numbers on which the generator loops for ever. */
static void limit_time(StressRules *rules, GeneratorCall *call) {
    enum { RANGED_CALL_MS = 5000 };
    rules->limited = *call->generator;
    rules->limited.time_ms = RANGED_CALL_MS;
    call->generator = &rules->limited;
}

static bool add_given_call(const Problem *problem, int group, const char *command,
                           StressRules *rules, GError **error) {
    g_auto(GStrv) words = command_words(command);
    if (!words || !words[0])
        return FAIL(error, STATUS_UNABLE,
                    "--generator takes a command such as 'gen.py {seed} {1..100}'%s",
                    words ? "" : ", but a quote is not closed");
    StressRule rule = {.model = typical_test(problem, group)};
    if (!find_generator(problem, words[0], rules, &rule.call, error)) return false;
    rule.call.arguments = test_plan_add_recipe(rules->own, 0)->call.arguments =
        g_strdupv(words + 1);
    if (strstr(command, SEED_MARK)) rule.call.seed_use = SEED_IN_ARGUMENT;
    else if (rule.call.seed_use == SEED_IN_ARGUMENT) rule.call.seed_use = SEED_NONE;
    rule.has_ranges = g_regex_match_simple(RANGE_PATTERN, command, G_REGEX_RAW, 0);
    if (rule.has_ranges) limit_time(rules, &rule.call);
    rule.parameters = find_parameters(rule.call.arguments, rule.has_ranges);
    g_array_append_val(rules->list, rule);
    for (guint i = 0; i < rule.parameters->len; i++) {
        const Parameter range = g_array_index(rule.parameters, Parameter, i);
        if (range.low > range.high)
            return FAIL(error, STATUS_UNABLE,
                        "--generator: the range {%" PRId64 "..%" PRId64 "} is empty", range.low,
                        range.high);
    }
    return rule.has_ranges || rule.call.seed_use != SEED_NONE ||
           FAIL(error, STATUS_UNABLE,
                "--generator: without {seed} or a range such as {1..100}, every input would be the "
                "same");
}

bool stress_rules_find(const Problem *problem, const StressOptions *options, StressRules *rules,
                       GError **error) {
    rules->own = test_plan_new("");
    rules->list = g_array_new(FALSE, FALSE, sizeof(StressRule));
    g_array_set_clear_func(rules->list, rule_clear);
    if (options->solution)
        rules->solution = program_at(rules, options->solution, options->solution);
    int group;
    if (!group_of_flag(problem, options->group, &group, error)) return false;
    if (options->generator) return add_given_call(problem, group, options->generator, rules, error);
    add_seeded_calls(problem, group, rules);
    return rules->list->len > 0 || FAIL(error, STATUS_UNABLE,
                                        "no test of this %s is generated with a seed; name a "
                                        "generator, as in --generator 'gen.py {seed} {1..100}'",
                                        options->group ? "group" : "problem");
}

/* ---- Drawing */

/* Half of the values are spread evenly, and half evenly over their number of digits, so that small
 * inputs come often even from a wide range. */
static int64_t draw_value(GRand *random, Parameter range) {
    uint64_t span = (uint64_t)(range.high - range.low) + 1;
    const int shift = g_rand_int_range(random, 0, (gint32)g_bit_storage(span));
    if (g_rand_boolean(random)) span >>= shift;
    const uint64_t high_bits = g_rand_int(random);
    return range.low + (int64_t)((high_bits << 32 | g_rand_int(random)) % span);
}

Draw stress_rules_draw(const StressRules *rules, uint64_t seed, uint64_t number) {
    const guint32 words[] = {(guint32)seed, (guint32)(seed >> 32), (guint32)number,
                             (guint32)(number >> 32)};
    g_autoptr(GRand) random = g_rand_new_with_seed_array(words, G_N_ELEMENTS(words));
    const StressRule *rule = &g_array_index(rules->list, StressRule, number % rules->list->len);
    const Draw draw = {rule, (uint32_t)g_rand_int_range(random, 1, SEED_MASK),
                       g_new(int64_t, rule->parameters->len + 1)};
    for (guint i = 0; i < rule->parameters->len; i++) {
        const Parameter parameter = g_array_index(rule->parameters, Parameter, i);
        draw.values[i] = rule->has_ranges ? draw_value(random, parameter) : parameter.high;
    }
    return draw;
}

GeneratorCall call_of_draw(const Draw *draw) {
    GeneratorCall call = draw->rule->call;
    call.arguments = g_strdupv(call.arguments);
    call.seed = draw->seed;
    for (guint i = draw->rule->parameters->len; i-- > 0;) {
        const Parameter parameter = g_array_index(draw->rule->parameters, Parameter, i);
        g_autofree char *before = call.arguments[parameter.argument];
        call.arguments[parameter.argument] = g_strdup_printf(
            "%.*s%" PRId64 "%s", parameter.start, before, draw->values[i], before + parameter.end);
    }
    return call;
}
