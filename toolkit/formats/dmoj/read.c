/* A problem's folder as DMOJ's judge reads it, by its init.yml. The limits of time and memory are
 * typed into the site, and few packages have them. */
#include "toolkit/base/archive.h"
#include "toolkit/formats/dmoj/dmoj.h"

#define CONFIG_FILE "init.yml"

enum { OUTPUT_BYTES = 24 * MEBIBYTE };

/* file_io, output_only and communication are those of VNOJ, a fork. A key that is missing from a
 * checker's settings is sought at the top, which is why `args` is refused there. */
static const Known keys[] = {
    {REFUSED, "*+", "settings that Python code computes"},
    {HONOURED,
     "archive test_cases test-cases pretest_test_cases pretest-test-cases points dependencies in "
     "out checker interactive validator binary_data output_limit_length time_limit memory_limit "
     "file_io hints symlinks unbuffered generator generator_args generator-args generator_in "
     "signature_grader wall_time_factor custom_judge",
     NULL},
    {HARMLESS, "output_prefix_length short_circuit meta tests", NULL},
    {REFUSED, "output_only", "VNOJ's output-only problems"},
    {REFUSED, "communication", "VNOJ's communication problems"},
    {REFUSED, "args flags type args_format_string", "a program's settings outside its own key"},
    {0}};

char *dmoj_file(const Dmoj *dmoj, const char *name, GError **error) {
    if (!dmoj->archive || reader_has(dmoj->reader, name))
        return reader_file(dmoj->reader, name, error);
    return reader_file(&(Reader){.problem = &(Problem){.folder = dmoj->archive}}, name, error);
}

static bool unpack_archive(Dmoj *dmoj, GError **error) {
    const YamlNode *name = setting(dmoj->config, "archive");
    if (!name) return true;
    if (!name->text) return FAIL_TYPE(error, name, "the name of a zip");
    g_autofree char *archive = reader_file(dmoj->reader, name->text, error);
    dmoj->archive = archive ? reader_scratch_path(dmoj->reader, "archive", error) : NULL;
    return dmoj->archive && archive_unpack_file(archive, dmoj->archive, error);
}

/* The hints are for Java. The others (unicode, unsafe and nobuf) allow what we always allow. */
static void read_hints(SourceRules *rules, const YamlNode *hints) {
    g_auto(GStrv) words = setting_words(hints);
    rules->bans_big_numbers = g_strv_contains((const char *const *)words, "nobigmath");
}

/* Links to the standard streams let a program use files, if it likes. */
static bool read_files(Reader *reader, const YamlNode *config, GError **error) {
    Problem *problem = reader->problem;
    const YamlNode *links = setting(config, "symlinks");
    problem->input_file = g_strdup(setting_text(config, "file_io.input"));
    problem->output_file = g_strdup(setting_text(config, "file_io.output"));
    if (links && links->kind != NODE_MAP) return FAIL_TYPE(error, links, "keys with values");
    for (guint i = 0; links && i < links->keys->len; i++) {
        const char *name = yaml_key(links, i)->text, *target = yaml_item(links, i)->text;
        char **file = g_strcmp0(target, "/dev/stdin") == 0    ? &problem->input_file
                      : g_strcmp0(target, "/dev/stdout") == 0 ? &problem->output_file
                                                              : NULL;
        if (file && !*file) *file = g_strdup(name);
        else
            problem_cannot_judge(
                problem, "symlinks other than one to /dev/stdin and one to /dev/stdout (%.60s)",
                name);
        problem->also_uses_streams = true;
    }
    return true;
}

static bool read_settings(Reader *reader, const YamlNode *config, GError **error) {
    static const Verdict worst_first[] = {VERDICT_OLE, VERDICT_RE, VERDICT_TLE,
                                          VERDICT_MLE, VERDICT_WA, VERDICT_SKIPPED};
    Problem *problem = reader->problem;
    JudgeLimits *limits = &problem->limits;
    limits->output_bytes = OUTPUT_BYTES;
    problem->root.rules.verdict = FAIL_AS_WORST;
    problem->scoring = (ScoreStyle){ROUND_TOTAL, 1, .worst_first = worst_first};
    read_hints(&problem->source_rules, setting(config, "hints"));
    return reader_check_keys(reader, config, keys, error) &&
           setting_amount(setting(config, "time_limit"), 1000, &limits->time_ms, error) &&
           setting_amount(setting(config, "memory_limit"), KIBIBYTE, &limits->memory_bytes,
                          error) &&
           setting_amount(setting(config, "output_limit_length"), 1, &limits->output_bytes,
                          error) &&
           read_files(reader, config, error) &&
           setting_flag(setting(config, "unbuffered"), &problem->source_rules.is_unbuffered,
                        error) &&
           dmoj_read_interactor(reader, setting(config, "interactive"), error) &&
           dmoj_read_grader_module(reader, config, error) &&
           dmoj_read_validator(reader, setting(config, "validator"), error);
}

static bool read_dmoj(Reader *reader, GError **error) {
    g_autoptr(YamlTree) tree = reader_yaml(reader, CONFIG_FILE, error);
    if (tree && tree->root->keys->len == 0)
        return FAIL(error, STATUS_UNABLE, CONFIG_FILE " is empty");
    if (!tree || !read_settings(reader, tree->root, error)) return false;
    reader_add_submissions(reader, NULL);
    Dmoj dmoj = {reader, tree->root, NULL};
    const bool is_read = unpack_archive(&dmoj, error) &&
                         dmoj_read_grader(&dmoj, setting(tree->root, "signature_grader"), error) &&
                         dmoj_read_cases(&dmoj, error);
    g_free(dmoj.archive);
    return is_read;
}

static bool recognises(const char *folder) { return folder_has(folder, CONFIG_FILE); }

const PackageReader reader_dmoj = {"dmoj", recognises, read_dmoj};
