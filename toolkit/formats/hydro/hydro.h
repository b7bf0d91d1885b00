/* What the parts of Hydro's reader share, and what its writer must know of them. */
#ifndef TOOLKIT_FORMATS_HYDRO_HYDRO_H
#define TOOLKIT_FORMATS_HYDRO_HYDRO_H

#include "toolkit/formats/common/known.h"

/* Its `default` checker. A last line of blanks is a line. */
#define HYDRO_COMPARISON "case_sensitive by_lines trim_blanks skip_final_empty_lines"

/* A line of config.yaml, in a package that may pass the limits that Hydro is shipped with. */
#define HYDRO_RAISED_MARK "# This is for a judge whose limits are raised."

/* What we call the one text that answers every test of an output-only task. */
#define HYDRO_LONE_OUTPUT "answer.txt"

typedef struct {
    Reader *reader;
    const YamlNode *config;
    const char *data; /* "testdata/", or "" */
    /* Hydro keeps the files of testdata/ and of its folders side by side. From the name that each
     * has there, to its name in the package. */
    GHashTable *files;
} Hydro;

/* The name in the package of a file that config.yaml names, whether or not it is there. */
char *hydro_file(const Hydro *hydro, const char *name);

/* Takes the `time` and `memory` that a map has. */
bool hydro_read_limits(const YamlNode *map, JudgeLimits *limits, GError **error);

typedef struct {
    const char *pattern; /* for its ids on Hydro, where a dialect follows a dot: cc.cc17o2 */
    const char *name, *icpc_code;
} HydroLanguage;

/* NULL for one that we do not have. */
const HydroLanguage *hydro_language_called(const char *id);

/* What an output-only entry calls its output for a case. */
char *hydro_output_name(const Hydro *hydro, int id, const char *input_path);

/* The type of the problem, its programs, and the files that go with a submission. */
bool hydro_read_task(const Hydro *hydro, GError **error);

/* `limits` are those of a case that has none of its own. */
bool hydro_read_subtasks(const Hydro *hydro, JudgeLimits limits, GError **error);

/* Each of these writes out the `subtasks` that something else stands for: the names of the files,
 * or the text of a config.ini. */
YamlTree *hydro_match_cases(const Hydro *hydro, GError **error);
YamlTree *hydro_convert_ini(const char *name, const char *text, GError **error);

#endif
