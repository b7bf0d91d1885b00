/* What the formats share for adding a test to a plan. The plan's file is changed by putting lines
 * into its text, so that its comments and its layout stay. */
#ifndef TOOLKIT_FORMATS_COMMON_PLAN_EDIT_H
#define TOOLKIT_FORMATS_COMMON_PLAN_EDIT_H

#include "toolkit/base/yaml_tree.h"
#include "toolkit/problem/problem.h"

typedef struct {
    const char *name; /* another input has another one */
    GBytes *input, *answer;
    const TestCase *beside; /* it joins this one's group, or for NULL the last */
} NewTest;

/* Gives the path of the file that holds the test. One that is there already is not added again. */
typedef char *AddTest(const Problem *problem, const NewTest *test, GError **error);

/* Names are within the problem's folder. Each of these gives the file's path, or NULL. */

/* Writes a new file, with the folders above it. It replaces none that has other bytes. */
char *problem_file_add(const Problem *problem, const char *name, GBytes *bytes, GError **error);

/* FOLDER/NAME.in, and the answer beside it unless `answer_suffix` is NULL. */
char *new_test_store(const Problem *problem, const char *folder, const NewTest *test,
                     const char *answer_suffix, GError **error);

/* It keeps the file's mode, and a link to it stays a link. */
char *plan_file_replace(const Problem *problem, const char *name, const char *text, GError **error);

GString *plan_file_read(const Problem *problem, const char *name, GError **error);

/* "\r\n" if the text has that, or else "\n". */
const char *line_end_of(const char *text);

/* The text with these lines at the end of a block, which is the value of a key. They are indented
 * as its other items. The caller must parse the result, since a block may be in brackets. */
char *yaml_text_with_lines(const char *text, const YamlNode *block, char *const *lines);

#endif
