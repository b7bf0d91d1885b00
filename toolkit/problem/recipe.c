#include "toolkit/problem/recipe.h"

static void program_free_of_plan(gpointer data) {
    PlanProgram *program = data;
    g_free(program->name);
    program_source_clear(&program->source);
    g_free(program->fault);
    g_clear_pointer(&program->files, g_ptr_array_unref);
    g_free(program);
}

static void recipe_free(gpointer data) {
    Recipe *recipe = data;
    g_free(recipe->input.text);
    g_free(recipe->answer.text);
    g_strfreev(recipe->call.arguments);
    g_free(recipe->call.standard_input);
    g_clear_pointer(&recipe->call.files, g_ptr_array_unref);
    g_strfreev(recipe->call.input_files);
    g_free(recipe->call.answer_file);
    g_strfreev(recipe->input_patterns);
    g_strfreev(recipe->answer_patterns);
    g_free(recipe->validator);
    g_free(recipe->validator_variable);
    g_strfreev(recipe->validator_arguments);
    g_free(recipe);
}

TestPlan *test_plan_new(const char *file) {
    TestPlan *plan = g_new(TestPlan, 1);
    *plan = (TestPlan){g_strdup(file), g_ptr_array_new_with_free_func(program_free_of_plan),
                       g_ptr_array_new_with_free_func(recipe_free), NULL};
    return plan;
}

void test_plan_free(TestPlan *plan) {
    if (!plan) return;
    g_free(plan->file);
    g_ptr_array_unref(plan->programs);
    g_ptr_array_unref(plan->recipes);
    g_free(plan);
}

PlanProgram *test_plan_add_program(TestPlan *plan, const char *name) {
    PlanProgram *program = g_new0(PlanProgram, 1);
    program->name = g_strdup(name);
    g_ptr_array_add(plan->programs, program);
    return program;
}

Recipe *test_plan_add_recipe(TestPlan *plan, int64_t line) {
    Recipe *recipe = g_new0(Recipe, 1);
    recipe->line = line;
    g_ptr_array_add(plan->recipes, recipe);
    return recipe;
}

PlanProgram *test_plan_find_program(const TestPlan *plan, const char *name) {
    for (guint i = 0; i < plan->programs->len; i++) {
        PlanProgram *program = plan->programs->pdata[i];
        if (g_str_equal(program->name, name)) return program;
    }
    return NULL;
}

/* ---- Commands */

#define BLANKS " \t\r\n"

/* g_shell_parse_argv would take the '#' of a grid's row for a comment. */
GStrv command_words(const char *command) {
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    for (const char *at = command + strspn(command, BLANKS); *at; at += strspn(at, BLANKS)) {
        g_autoptr(GString) word = g_string_new(NULL);
        char quote = 0;
        for (; *at && (quote || !strchr(BLANKS, *at)); at++) {
            const bool escapes =
                *at == '\\' && at[1] && (!quote || (quote == '"' && strchr("\"\\", at[1])));
            if (escapes) g_string_append_c(word, *++at);
            else if (*at == quote) quote = 0;
            else if (!quote && strchr("'\"", *at)) quote = *at;
            else g_string_append_c(word, *at);
        }
        if (quote) return NULL;
        g_strv_builder_add(words, word->str);
    }
    return g_strv_builder_end(words);
}

GStrv generator_call_arguments(const GeneratorCall *call, uint32_t seed) {
    g_autofree char *number = g_strdup_printf("%u", seed & SEED_MASK);
    g_autoptr(GStrvBuilder) arguments = g_strv_builder_new();
    for (GStrv each = call->arguments; each && *each; each++) {
        g_autoptr(GString) argument = g_string_new(*each);
        if (call->seed_use == SEED_IN_ARGUMENT) g_string_replace(argument, SEED_MARK, number, 0);
        g_strv_builder_add(arguments, argument->str);
    }
    if (call->seed_use == SEED_BY_ARGUMENTS && seed != 0) g_strv_builder_add(arguments, number);
    return g_strv_builder_end(arguments);
}

char *generator_call_text(const GeneratorCall *call, uint32_t seed) {
    g_auto(GStrv) arguments = generator_call_arguments(call, seed);
    GString *text = g_string_new(call->generator->name);
    for (GStrv each = arguments; *each; each++) {
        const bool is_plain =
            **each && !(*each)[strspn(*each, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_-+.,/=")];
        g_autofree char *word = is_plain ? g_strdup(*each) : g_shell_quote(*each);
        g_string_append_printf(text, " %s", word);
    }
    return g_string_free(text, FALSE);
}
