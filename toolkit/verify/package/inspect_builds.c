/* Compiles a package's programs with the judge's own compiler line. */
#include <elf.h>

#include "toolkit/run/language/compilation.h"
#include "toolkit/run/language/complaint.h"
#include "toolkit/verify/package/inspection.h"

enum { PROGRAM_MAX_FILES = 1000 };

static const char *const check_names[ROLE_COUNT] = {"checker compiles", "validator compiles",
                                                    "solution compiles"};

typedef struct {
    Inspection *inspection;
    /* Each build has a list of its own, so that their order does not depend on the threads. */
    CheckList *checks[ROLE_COUNT];
} Builds;

static bool is_cpp(const char *name) { return g_regex_match_simple("\\.(cc|cpp)$", name, 0, 0); }

/* The files under their base names, as judges flatten them. Gives the line, or NULL if there is
 * nothing for gcc or g++. */
static const char *gather(const Importer *importer, const FileSet *program, FileSet *files,
                          GStrvBuilder *sources) {
    const char *line = NULL;
    for (guint i = 0; i < program->len; i++) {
        g_autofree char *name = g_path_get_basename(file_set_at(program, i)->name);
        if (file_set_find(files, name) || strcmp(name, PROGRAM_NAME) == 0) continue;
        file_set_add(files, name, file_set_at(program, i)->bytes);
        if (!g_regex_match_simple(C_OR_CPP, name, 0, 0)) continue;
        g_autofree char *path = g_strconcat("./", name, NULL);
        g_strv_builder_add(sources, path);
        if (!line || is_cpp(name)) line = is_cpp(name) ? importer->cpp_line : importer->c_line;
    }
    return line;
}

static bool is_built_already(const FileSet *program) {
    GBytes *const bytes = file_set_at(program, 0)->bytes;
    return program->len == 1 && g_bytes_get_size(bytes) > SELFMAG &&
           memcmp(bytes_start(bytes), ELFMAG, SELFMAG) == 0;
}

static bool compile(Inspection *inspection, Role role, CheckList *checks, GError **error) {
    const FileSet *const program = inspection->contents->programs[role];
    const char *const name = file_set_at(program, 0)->name, *const check = check_names[role];
    g_autoptr(FileSet) files = file_set_new();
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    if (program->len > PROGRAM_MAX_FILES)
        return FAIL(error, STATUS_WRONG, "%s: a program may have at most %d files", name,
                    PROGRAM_MAX_FILES);
    const char *const form = gather(inspection->importer, program, files, builder);
    if (!form) {
        if (role == ROLE_CHECKER)
            return FAIL(error, STATUS_UNABLE, "%s: only a checker in C or C++ can be tried", name);
        return checks_warn(checks, check, "%s is not in C or C++, so it is not tried", name);
    }
    g_auto(GStrv) sources = g_strv_builder_end(builder);
    g_autoptr(Program) made =
        compilation_run_line(form, files, sources, inspection->options.isolation, error);
    if (!made) return false;
    g_autofree char *names = g_strjoinv(" ", sources);
    g_auto(GStrv) halves = g_strsplit(form, SOURCES, -1);
    g_autofree char *line = g_strjoinv(names, halves);
    g_autofree char *complaint =
        first_complaint(made->compile_error ? made->compile_error : made->warnings);
    GBytes *const built = file_set_find(made->files, PROGRAM_NAME);
    if (!built)
        return FAIL(error, made->is_unsure ? STATUS_JURY_FAULT : STATUS_WRONG,
                    "%s does not compile with %s: %s", name, line, complaint);
    inspection->built[role] = g_bytes_ref(built);
    if (made->warnings) return checks_warn(checks, check, "%s: %s", line, complaint);
    if (file_set_find(files, "build") || file_set_find(files, "run"))
        return checks_warn(checks, check, "%s; its build and run scripts are not tried", line);
    return checks_pass(checks, check, "%s", line);
}

static bool build(gpointer context, guint index, GError **unused) {
    (void)unused;
    const Builds *const builds = context;
    const Role role = (Role)index;
    const FileSet *const program = builds->inspection->contents->programs[role];
    g_autoptr(GError) error = NULL;
    if (!program->len) return true;
    if (is_built_already(program))
        builds->inspection->built[role] = g_bytes_ref(file_set_at(program, 0)->bytes);
    else if (!compile(builds->inspection, role, builds->checks[role], &error))
        checks_fail_with(builds->checks[role], check_names[role], error);
    return true;
}

bool inspect_builds(Inspection *inspection) {
    Builds builds = {.inspection = inspection};
    for (Role role = ROLE_CHECKER; role < ROLE_COUNT; role++) builds.checks[role] = checks_new("");
    parallel_run(inspection->options.jobs, ROLE_COUNT, build, &builds, NULL);
    bool all_built = true;
    for (Role role = ROLE_CHECKER; role < ROLE_COUNT; role++) {
        all_built = all_built && !checks_first_failure(builds.checks[role]);
        checks_append(inspection->checks, "", builds.checks[role]);
        checks_free(builds.checks[role]);
    }
    return all_built;
}
