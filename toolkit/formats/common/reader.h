/* What the readers of the package formats share. A reader turns the files of one folder into a
 * Problem, and builds and runs nothing. To add a format, write a file here with a PackageReader,
 * and list it in load.c.
 *
 * A reader fails only where it cannot tell what the package means. A missing test or a stray folder
 * becomes one of the problem's findings, and the rest is still judged. Names are relative to the
 * package's top. Every file is reached through reader_file or reader_program, which follow no link
 * out of the package. */
#ifndef TOOLKIT_FORMATS_COMMON_READER_H
#define TOOLKIT_FORMATS_COMMON_READER_H

#include "toolkit/base/yaml_value.h"
#include "toolkit/judge/checkers/convention.h"
#include "toolkit/problem/problem_json.h"

typedef struct {
    Problem *problem; /* its `folder` is the package's top */
    const char *path; /* of the folder or the archive, as the user gave it */
    const LanguageTable *languages;
    bool states_root_rules;   /* otherwise a pass-fail problem stops at its first failure */
    bool wants_icpc_checkers; /* the style of --checker, where none is given */
    GHashTable *constants;    /* what {{name}} stands for in programs and settings; may be NULL */
} Reader;

typedef struct {
    const char *name; /* as PackageFormat has it */
    bool (*recognises)(const char *folder);
    /* Fills in the problem. A limit that it leaves 0 is derived or assumed later. */
    bool (*read)(Reader *reader, GError **error);
} PackageReader;

extern const PackageReader reader_icpc, reader_icpc_2025, reader_domjudge, reader_polygon,
    reader_dmoj, reader_hydro, reader_cms, reader_fps, reader_luogu, reader_plain;

/* ---- Files */

bool folder_has(const char *folder, const char *name);

/* The names in a folder, sorted by their bytes, without hidden ones. Empty if there is none. */
GPtrArray *folder_names(const char *folder);

/* For telling formats apart. NULL if the file is not there, or is no YAML. */
YamlTree *folder_yaml(const char *folder, const char *name);

bool reader_has(const Reader *reader, const char *name);
bool reader_has_folder(const Reader *reader, const char *name);

/* As folder_names. A folder outside the package has none. */
GPtrArray *reader_list(const Reader *reader, const char *name);

/* The path of an ordinary file. One that is missing is STATUS_WRONG, and one outside the package is
 * STATUS_UNABLE. */
char *reader_file(const Reader *reader, const char *name, GError **error);

/* A small file of settings, as UTF-8 without a byte order mark. */
char *reader_text(const Reader *reader, const char *name, GError **error);

/* Its root is a map, even if the file is empty or absent. Of a key that is given twice the later
 * value counts, with a warning. */
YamlTree *reader_yaml(const Reader *reader, const char *name, GError **error);

/* Fails unless all links in or below `name` stay in the package. */
bool reader_check_links(const Reader *reader, const char *name, GError **error);

/* A new path, in a folder that lasts as long as the problem, for a file that must be made. */
char *reader_scratch_path(Reader *reader, const char *name, GError **error);

/* ---- Settings. As in yaml_value.h, a NULL node leaves the result as it was. */

/* The node at a path of keys such as "limits.memory"; NULL if it is absent or null. */
const YamlNode *setting(const YamlNode *map, const char *path);
const char *setting_text(const YamlNode *map, const char *path);

/* Whether a text is a finite number. */
bool parse_number(const char *text, double *number);
bool setting_number(const YamlNode *node, double *number, GError **error);

/* As YAML 1.1 has it, where yes and on are true too; or 1 or 0. A quoted word is an error. */
bool setting_flag(const YamlNode *node, bool *flag, GError **error);

/* A number above 0, times `unit`. */
bool setting_amount(const YamlNode *node, int64_t unit, int64_t *amount, GError **error);

/* The items of a list, or the words of a text. Never NULL. */
GStrv setting_words(const YamlNode *node);

/* ---- The problem */

void reader_set_name(Reader *reader, const char *name);

bool reader_find_group(const Reader *reader, const char *name, guint *index);

/* Adds a test to the last group, as `*test`. One whose files are missing becomes a finding instead,
 * and `*test` is NULL. `answer` may be NULL. */
bool reader_add_test(Reader *reader, const char *name, const char *input, const char *answer,
                     TestCase **test, GError **error);

/* Adds to the last group the tests that toolkit/base/test_pairs.h finds in a folder. */
bool reader_add_pairs(Reader *reader, const char *folder, GError **error);

/* Gives the tests from `first` on equal shares of `points`, and makes the last group their sum. */
void reader_share_points(Reader *reader, guint first, double points);

/* The path of a file or folder of code, or of a copy with the constants filled in. */
char *reader_code_path(Reader *reader, const char *name, GError **error);

/* A file or a folder. It gets the headers that lie beside a file, and may bring scripts. */
bool reader_program(Reader *reader, const char *name, ProgramSource *source, GError **error);

bool reader_put_beside(const Reader *reader, const char *name, ProgramSource *source,
                       GError **error);

/* Each of these gives NULL, after a finding, if the program's files are missing or refused. */
InputValidator *reader_add_validator(Reader *reader, const char *name, ValidatorStyle style);
JuryProgram *reader_add_submission(Reader *reader, const char *name, JuryKind kind);

/* Adds the programs under submissions/VERDICT/. `also` lists more folders that are no strays. */
void reader_add_submissions(Reader *reader, const char *const *also);

/* Fills in `beside` with the headers in the program's folder, such as testlib.h. */
void source_add_headers(ProgramSource *source);

#endif
