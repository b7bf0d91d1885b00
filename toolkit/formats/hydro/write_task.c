#include "toolkit/formats/hydro/write_task.h"

#include "toolkit/formats/common/graders.h"
#include "toolkit/formats/hydro/hydro.h"

#define DATA "testdata/"

enum { PASSES_MAX = 20 };

const char *hydro_type_of(const PackageBuilder *builder) {
    if (builder->source->task.is_output_only) return "submit_answer";
    if (builder->manager->len) return "communication";
    return builder->interactor->len ? "interactive" : "default";
}

/* ---- The jury's programs */

/* By its usual extension, Hydro would take C++ for C++14 and Python for Python 2. It passes over a
 * checker's `lang`, but it does find a language's whole id at the end of a name. */
static void add_program(PackageBuilder *builder, GString *yaml, const char *key,
                        const FileSet *program) {
    if (!program->len) return;
    const char *const name = program_name(program);
    const char *const language = g_str_has_suffix(name, ".py") ? "py.py3"
                                 : builder->needs_cpp20        ? "cc.cc20o2"
                                                               : "cc.cc17o2";
    const bool is_c = g_str_has_suffix(name, ".c");
    g_autofree char *file = g_strconcat(key, ".", is_c ? "c" : language, NULL);
    if (is_c) g_string_append_printf(yaml, "%s: %s\n", key, file);
    else g_string_append_printf(yaml, "%s: {file: %s, lang: %s}\n", key, file, language);
    builder_add(builder, program_text(program), DATA "%s", file);
}

static void add_programs(PackageBuilder *builder, GString *yaml) {
    const Task *const task = &builder->problem->task;
    if (builder->checker->len)
        g_string_append_printf(yaml, "checker_type: %s\n",
                               builder->reply == REPLY_42 ? "kattis" : "testlib");
    add_program(builder, yaml, "checker", builder->checker);
    add_program(builder, yaml, "interactor", builder->interactor);
    add_program(builder, yaml, "manager", builder->manager);
    add_program(builder, yaml, "validator", builder->validator);
    if (builder->manager->len)
        g_string_append_printf(yaml, "num_processes: %d\n", task->manager.processes);
    if (builder->source->task.ignores_crash) g_string_append(yaml, "detail: case\n");
    if (task->passes)
        g_string_append_printf(yaml, "multi_pass: %d\n", CLAMP(task->passes, 2, PASSES_MAX));
    if (task->passes > PASSES_MAX)
        builder_differ(builder, "a test may take %d passes, and Hydro runs at most %d",
                       task->passes, PASSES_MAX);
}

/* ---- Graders. A compile.sh among the files that go with a submission replaces Hydro's command. */

/* Hydro names the dialect, as in cc.cc14o2. Each is optimized, as it is here. */
static void append_compilation(GString *script, const CarriedGrader *grader) {
    const bool is_cpp = g_str_equal(grader->language, "cpp");
    const char *const own = is_cpp ? "foo.cc" : "foo.c";
    g_string_append(script, is_cpp ? "cc*)\n    [[ $HYDRO_LANG =~ [0-9]+ ]]\n" : "c | c.*)\n");
    if (grader->given.before || grader->given.after)
        g_string_append_printf(script, "    cat before.%s %s after.%s >whole.%s\n",
                               grader->language, own, grader->language, grader->language);
    g_string_append(script,
                    is_cpp ? "    g++ -std=\"gnu++${BASH_REMATCH:-17}\"" : "    gcc -std=gnu17");
    for (GStrv macro = grader->macros; *macro; macro++)
        g_string_append_printf(script, " -D%s", *macro);
    g_string_append(script, " -O2 -o foo");
    if (grader->entry) g_string_append_printf(script, " grader.%s", grader->language);
    if (grader->given.before || grader->given.after)
        g_string_append_printf(script, " whole.%s", grader->language);
    else g_string_append_printf(script, " %s", own);
    g_string_append(script, " -lm\n    ;;\n");
}

static void add_text(FileSet *files, const char *stem, const char *extension, const char *text) {
    g_autofree char *name = g_strconcat(stem, ".", extension, NULL);
    g_autofree char *lines = g_strconcat("\n", name_or_empty(text), "\n", NULL);
    g_autoptr(GBytes) bytes = g_bytes_new(lines, strlen(lines));
    file_set_put(files, name, bytes);
}

/* Gives whether it needs a script. */
static bool add_restated(FileSet *files, const CarriedGrader *grader) {
    g_autofree char *name = g_strconcat("grader.", grader->language, NULL);
    const bool has_text = grader->given.before || grader->given.after;
    if (grader->entry) file_set_put(files, name, grader->entry);
    if (has_text) add_text(files, "before", grader->language, grader->given.before);
    if (has_text) add_text(files, "after", grader->language, grader->given.after);
    return grader->entry || has_text;
}

static bool is_plain_name(const char *name) {
    return name && g_regex_match_simple("^\\w[\\w-]*\\.\\w+\\z", name, G_REGEX_RAW, 0);
}

/* For a grader that starts the program, and knows the submission by its name. Hydro starts Main.jar
 * by the class Main, and gives Python the file foo, which may be a zip of modules. False if it is
 * no such grader. */
static bool append_other_compilation(GString *script, const CarriedGrader *grader) {
    const char *const start = grader->given.entry_point, *const own = grader->given.submission_name;
    if (grader->is_stranded || grader->given.command || grader->given.before ||
        grader->given.after || !is_plain_name(start))
        return false;
    g_autoptr(GString) macros = g_string_new(NULL);
    for (GStrv macro = grader->macros; *macro; macro++)
        g_string_append_printf(macros, " -d%s", *macro);
    if (g_str_equal(grader->language, "java"))
        g_string_append_printf(
            script,
            "java*)\n"
            "    [[ $(<Main.java) =~ (^|$'\\n')\\ *public\\ +(final\\ +)?class\\ +([[:alnum:]_]+) "
            "]]\n"
            "    mv Main.java \"${BASH_REMATCH[3]:-Submission}.java\"\n"
            "    echo 'class Main { public static void main(String[] words) throws Throwable {"
            " %.*s.main(words); } }' >Main.java\n"
            "    javac -encoding utf8 -d . *.java && jar cf Main.jar *.class\n    ;;\n",
            (int)strcspn(start, "."), start);
    else if (is_plain_name(own) && g_str_equal(grader->language, "pascal"))
        g_string_append_printf(script,
                               "pas*)\n    mv foo.pas %s && fpc -O2 -Sg%s -ofoo %s\n    ;;\n", own,
                               macros->str, start);
    else if (is_plain_name(own) && g_str_equal(grader->language, "python3"))
        g_string_append_printf(script,
                               "py.py3 | py.pypy3)\n    cp foo.py %s && cp %s __main__.py && "
                               "python3 -m py_compile %s &&\n"
                               "        python3 -m zipfile -c foo *.py\n    ;;\n",
                               own, start, own);
    else return false;
    return true;
}

/* Hydro's own script is kept, and so are files that only lie beside a submission. */
static bool is_taken_as_given(const CarriedGrader *grader) {
    bool lies_beside = g_str_equal(grader->language, ANY_LANGUAGE);
    for (guint i = 0; lies_beside && i < grader->files->len; i++)
        lies_beside = !g_regex_match_simple("/|\\.(c|cc|cpp|java|sh)$",
                                            file_set_at(grader->files, i)->name, G_REGEX_RAW, 0);
    return lies_beside || (grader->given.command && file_set_find(grader->files, "compile.sh"));
}

/* Gives whether a script refuses the languages that have no grader. */
static bool add_graders(PackageBuilder *builder, GString *yaml) {
    g_autoptr(FileSet) files = builder_grader_headers(builder);
    g_autoptr(GString) script = g_string_new("#!/bin/bash\ncase $HYDRO_LANG in\n");
    bool needs_script = false;
    for (guint i = 0; i < builder->graders->len; i++) {
        const CarriedGrader *const grader = builder_grader(builder, i);
        if (grader->is_restated) {
            needs_script = add_restated(files, grader) || needs_script;
            append_compilation(script, grader);
            continue;
        }
        const bool is_compiled = append_other_compilation(script, grader);
        needs_script = needs_script || is_compiled;
        if (!is_compiled && !is_taken_as_given(grader)) {
            builder_leave_out_grader(builder, grader);
            continue;
        }
        for (guint k = 0; k < grader->files->len; k++)
            if (!is_compiled || !file_set_find(files, file_set_at(grader->files, k)->name))
                file_set_put(files, file_set_at(grader->files, k)->name,
                             file_set_at(grader->files, k)->bytes);
    }
    g_string_append(script, "*)\n    echo 'This problem has no grader for this language.' >&2\n"
                            "    exit 1\n    ;;\nesac\n");
    g_autoptr(GBytes) text = g_bytes_new(script->str, script->len);
    if (needs_script) file_set_put(files, "compile.sh", text);
    if (files->len) g_string_append(yaml, "user_extra_files:\n");
    for (guint i = 0; i < files->len; i++)
        append_yaml_line(yaml, "- ", file_set_at(files, i)->name);
    builder_add_files(builder, files, DATA);
    return file_set_find(files, "compile.sh");
}

/* The ids that it is shipped with. Any other code is one that its reader kept as it was. */
static void append_languages(GString *yaml, GStrv codes) {
    static const char *const ids[][2] = {{"cpp", "cc cc.cc98 cc.cc98o2 cc.cc11 cc.cc11o2 cc.cc14 "
                                                 "cc.cc14o2 cc.cc17 cc.cc17o2 cc.cc20 cc.cc20o2"},
                                         {"pascal", "pas"},
                                         {"python2", "py.py2"},
                                         {"python3", "py.py3 py.pypy3"},
                                         {"kotlin", "kt.jvm"},
                                         {"rust", "rs"},
                                         {"haskell", "hs"},
                                         {"javascript", "js"},
                                         {"ruby", "rb"},
                                         {"csharp", "cs"}};
    if (codes && *codes) g_string_append(yaml, "langs:\n");
    for (; codes && *codes; codes++) {
        const char *own = *codes;
        for (size_t i = 0; i < G_N_ELEMENTS(ids); i++)
            if (g_str_equal(*codes, ids[i][0])) own = ids[i][1];
        g_auto(GStrv) words = g_strsplit(own, " ", -1);
        for (GStrv word = words; *word; word++) append_yaml_line(yaml, "- ", *word);
    }
}

void hydro_add_task(PackageBuilder *builder, GString *yaml) {
    add_programs(builder, yaml);
    if (add_graders(builder, yaml)) builder_check_other_languages(builder, true);
    const bool has_own_script = builder->graders->len && builder_grader(builder, 0)->given.command;
    append_languages(yaml,
                     (has_own_script ? builder->source : builder->problem)->source_rules.languages);
}

/* ---- Output-only tasks */

/* What the source calls the output for the builder's test; NULL if it does not say. */
static const char *given_name(const PackageBuilder *builder, guint index) {
    for (guint i = 0; i < builder->source->tests->len; i++)
        if (g_str_equal(problem_test(builder->source, i)->input_path,
                        builder_test(builder, index)->input_path))
            return problem_test(builder->source, i)->output_name;
    return NULL;
}

/* Hydro makes each name of one pattern, with the test's id for a '#'. Gives that pattern, or NULL
 * if the source's names have none. An id has no leading zero, so those belong to the pattern. */
static char *pattern_of_names(const PackageBuilder *builder, GArray *ids) {
    g_autoptr(GRegex) form =
        g_regex_new("^([\\w.-]*?0*)(0|[1-9]\\d{0,8})([A-Za-z_.-]*)\\z", G_REGEX_RAW, 0, NULL);
    g_autofree char *first = NULL;
    for (guint i = 0; i < builder->problem->tests->len; i++) {
        g_auto(GStrv) parts = g_regex_split(form, name_or_empty(given_name(builder, i)), 0);
        if (g_strv_length(parts) < 4) return NULL;
        g_autofree char *pattern = g_strconcat(parts[1], "#", parts[3], NULL);
        if (first && !g_str_equal(first, pattern)) return NULL;
        if (!first) first = g_steal_pointer(&pattern);
        g_array_index(ids, guint, i) = (guint)g_ascii_strtoull(parts[2], NULL, 10);
    }
    return g_steal_pointer(&first);
}

static bool share_one_output(const PackageBuilder *builder) {
    for (guint i = 0; i < builder->problem->tests->len; i++)
        if (g_strcmp0(given_name(builder, i), HYDRO_LONE_OUTPUT) != 0) return false;
    return true;
}

GArray *hydro_name_outputs(PackageBuilder *builder, GString *yaml) {
    if (!builder->source->task.is_output_only || share_one_output(builder)) return NULL;
    const guint count = builder->problem->tests->len;
    GArray *const ids = g_array_set_size(g_array_new(FALSE, TRUE, sizeof(guint)), count);
    g_autofree char *pattern = pattern_of_names(builder, ids);
    append_yaml_line(yaml, "subType: multi\nfilename: ", pattern ? pattern : "#.out");
    if (!pattern)
        builder_differ(builder,
                       "on Hydro the outputs are handed in under other names, from 1.out on");
    for (guint i = 0; i < count; i++) {
        if (!pattern) g_array_index(ids, guint, i) = i + 1;
        g_autofree char *name =
            g_strdup_printf("additional_file/%u.in", g_array_index(ids, guint, i));
        if (!builder_find(builder, name))
            builder_add_copy(builder, builder_test(builder, i)->input_path, "%s", name);
    }
    return ids;
}
