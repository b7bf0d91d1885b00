/* What the readers of the package formats share. A reader turns the files of one folder into a
 * Problem, and builds and runs nothing. It is closed (known.h): all that its judge would act on is
 * honoured or refused. To add a format, see toolkit/formats/list.h.
 *
 * A reader fails only where it cannot tell what the package means. What is missing or untidy
 * becomes one of the problem's findings, so that `verify` can name it all at once. Names are
 * relative to the package's top. Every file is reached through these functions, which follow no
 * link further than problem_may_read allows. */
#ifndef TOOLKIT_FORMATS_COMMON_READER_H
#define TOOLKIT_FORMATS_COMMON_READER_H

#include "toolkit/formats/common/planned.h"
#include "toolkit/formats/common/settings.h"
#include "toolkit/judge/checkers/convention.h"
#include "toolkit/problem/problem_json.h"

typedef struct {
    Problem *problem; /* its `folder` is the package's top */
    const char *path; /* of the folder or the archive, as the user gave it */
    const LanguageTable *languages;
    bool replaces_checker;    /* the user's flags do, so the package need not have its own */
    bool states_root_rules;   /* otherwise a pass-fail problem stops at its first failure */
    bool wants_icpc_checkers; /* the style of --checker, where none is given */
    const char *scoring;      /* the word that --scoring gave, or NULL */
    bool follows_scoring;     /* the reader has acted on that */
    GHashTable *cleaned;      /* for reader_clean_text */
    PlannedFiles *planned;    /* NULL without a plan */
} Reader;

typedef struct {
    const char *name; /* as PackageFormat has it */
    bool (*recognises)(const char *folder);
    /* Fills in the problem. A limit that it leaves 0 is derived or assumed later. */
    bool (*read)(Reader *reader, GError **error);
} PackageReader;

/* ---- Files: read_files.c */

bool folder_has(const char *folder, const char *name);

/* The names in a folder, sorted by their bytes, without hidden ones. Empty if there is none. */
GPtrArray *folder_names(const char *folder);

/* For telling formats apart. NULL if the file is not there, or is no YAML. */
YamlTree *folder_yaml(const char *folder, const char *name);

/* Where a name lies, whether or not it is there or may be read. */
char *reader_path(const Reader *reader, const char *name);

bool reader_has(const Reader *reader, const char *name);
bool reader_has_folder(const Reader *reader, const char *name);

/* As folder_names. A folder outside the package has none. */
GPtrArray *reader_list(const Reader *reader, const char *name);

/* The path of a file or a folder. One that is missing is STATUS_WRONG. One that lies outside the
 * package, or holds a link that leads out, is STATUS_UNABLE. */
char *reader_file_or_folder(const Reader *reader, const char *name, GError **error);

/* The same for an ordinary file. One that a recipe makes is not there yet: see reader_make_tests.
 */
char *reader_file(const Reader *reader, const char *name, GError **error);

/* A small file of settings, as UTF-8 without a byte order mark. */
char *reader_text(const Reader *reader, const char *name, GError **error);

/* The number of seconds in a file of this name, which several tools read. Leaves `*time_ms` as it
 * was if there is none. */
#define TIME_LIMIT_FILE ".timelimit"
bool reader_time_limit_file(const Reader *reader, int64_t *time_ms, GError **error);

/* Its root is a map, even if the file is empty or absent. Of a key that is given twice the later
 * value counts, with a warning. */
YamlTree *reader_yaml(const Reader *reader, const char *name, GError **error);

/* Fails unless all links in or below `name` stay in the package. */
bool reader_check_links(const Reader *reader, const char *name, GError **error);

/* A new path, in a folder that lasts as long as the problem, for a file that must be made. */
char *reader_scratch_path(Reader *reader, const char *name, GError **error);

/* Writes such a file, with the folders above it, and gives its path. */
char *reader_make_file(Reader *reader, const char *name, const char *text, GError **error);

/* ---- What contestants are shown: read_files.c. A file that is missing is passed over. */

void reader_set_name(Reader *reader, const char *name);

/* For a text that names no language: "zh" if it holds any Chinese, and otherwise "en". */
const char *language_of_prose(const char *text);

/* `name` is a file, or a folder of a statement's parts. */
void reader_add_statement(Reader *reader, const char *language, StatementForm form,
                          const char *name);

void reader_add_editorial(Reader *reader, const char *language, StatementForm form,
                          const char *name);

/* Hands `add` the files of a folder that are named STEM.LANGUAGE.TYPE, or STEM.TYPE in English.
 * `stem` is a pattern. */
typedef void (*AddText)(Reader *reader, const char *language, StatementForm form, const char *name);
void reader_find_texts(Reader *reader, const char *folder, const char *stem, AddText add);

/* A file, or all the files below a folder. */
void reader_add_attachments(Reader *reader, const char *name);

/* ---- Tests: read_tests.c */

bool reader_find_group(const Reader *reader, const char *name, guint *index);

/* Adds a test to the last group, as `*test`. If a file of it is missing, `*test` is NULL and the
 * problem has a defect. `answer` may be NULL. */
bool reader_add_test(Reader *reader, const char *name, const char *input, const char *answer,
                     TestCase **test, GError **error);

/* One file of a test, where a test may name none and then has an empty one. If the file is missing,
 * `*path` stays NULL and the problem has a defect. */
bool reader_test_file(Reader *reader, const char *test, const char *name, char **path,
                      GError **error);

/* Makes the greatest limits that tests have the problem's, and leaves only smaller ones on them. */
void reader_gather_limits(Reader *reader);

/* For a file among the tests that is none. It is a defect if it stands for some: a link to a folder
 * that is gone, or a test's file that is still packed. */
void reader_check_stray(Reader *reader, const char *name);

/* Adds to the last group the tests that toolkit/base/test_pairs.h finds in a folder. */
bool reader_add_pairs(Reader *reader, const char *folder, GError **error);

/* Gives the tests from `first` on equal shares of `points`, and makes the last group their sum. */
void reader_share_points(Reader *reader, guint first, double points);

/* A problem with samples alone has a defect. `hint` says what may be the cause, or is NULL. */
void reader_require_secret_test(Reader *reader, const char *hint);

/* `answer` and `output` may be NULL. Gives NULL, after a finding, if a file is missing. */
SelfTest *reader_add_self_test(Reader *reader, SelfTestUse use, const char *name, const char *input,
                               const char *answer, const char *output);

/* ---- Line ends: clean_text.c */

typedef enum {
    /* CRLF, CR CR LF and CR become LF, and a byte order mark goes. A file with a NUL is no text,
     * and stays.
     */
    CLEAN_AS_ON_UNIX,
    /* CRLF and CR become LF in any file, and the last line gets one. */
    CLEAN_EVERY_LINE_END
} TextCleaning;

/* If that changes the file at `*path`, this makes a clean copy and puts its path there. NULL stays.
 */
bool reader_clean_text(Reader *reader, char **path, TextCleaning how, GError **error);

/* CLEAN_AS_ON_UNIX for every test, self-test and example. */
bool reader_clean_tests(Reader *reader, GError **error);

/* ---- Programs: read_programs.c */

/* The path of a file or folder of code, or of a copy with the constants filled in. */
char *reader_code_path(Reader *reader, const char *name, GError **error);

/* A file or a folder. It gets the headers that lie beside a file, and testlib.h if it includes
 * that, and it may bring scripts. */
bool reader_program(Reader *reader, const char *name, ProgramSource *source, GError **error);

/* As reader_program, for the problem's checker. Does nothing if the user's flags replace it. */
bool reader_checker(Reader *reader, const char *name, GError **error);

/* As problem_cannot_judge, for a checker that we cannot run. The user's flags may replace it. */
bool reader_cannot_check(Reader *reader, const char *format, ...) G_GNUC_PRINTF(2, 3);

bool reader_put_beside(const Reader *reader, const char *name, ProgramSource *source,
                       GError **error);

/* Each of these gives NULL, after a finding, if the program's files are missing or refused. */
InputValidator *reader_add_validator(Reader *reader, const char *name, ValidatorStyle style);
InputValidator *reader_add_answer_validator(Reader *reader, const char *name, ValidatorStyle style);
JuryProgram *reader_add_submission(Reader *reader, const char *name, JuryKind kind);

/* Adds the programs under submissions/VERDICT/. `also` lists more folders that are no strays. */
void reader_add_submissions(Reader *reader, const char *const *also);

/* Fills in `beside` with the headers in the program's folder. */
void source_add_headers(ProgramSource *source);
void source_put_beside(ProgramSource *source, const char *path);

/* ---- testlib.h, which some judges supply: testlib.c */

/* The path of the header that `flag` names, or else of the one in the user's configuration or
 * among the compilers' headers. NULL, without an error, if there is none. */
char *testlib_find(const char *flag, const LanguageTable *languages, GError **error);

/* Puts the problem's `testlib` beside a program that includes that header and lacks it. Gives false
 * if the problem has none to give. */
bool testlib_supply(const Problem *problem, ProgramSource *source);

/* "it includes testlib.h, which...", and where to put it. */
char *testlib_advice(void);

#endif
