/* The parts of Polygon's reader, and how they find things in problem.xml: by XPath from a node. */
#ifndef TOOLKIT_FORMATS_POLYGON_READ_H
#define TOOLKIT_FORMATS_POLYGON_READ_H

#include <libxml/tree.h>

#include "toolkit/formats/common/known.h"

#define POLYGON_CONFIG_FILE "problem.xml"

/* Of xmlNode. */
GPtrArray *xml_find_all(xmlNode *node, const char *path);

/* The first, or NULL. */
xmlNode *xml_find(xmlNode *node, const char *path);

/* NULL if it is absent or empty. */
char *xml_text(xmlNode *node, const char *path);
bool xml_has_text(xmlNode *node, const char *path, const char *wanted);

/* One from 0 up. Leaves `number` as it was if there is none. */
bool xml_number(xmlNode *node, const char *path, double *number, GError **error);

#define FAIL_IN_XML(error, node, format, ...)                                                      \
    FAIL(error, STATUS_UNABLE, POLYGON_CONFIG_FILE ":%ld: " format, xmlGetLineNo(node), __VA_ARGS__)

/* What a pattern such as "tests/%02d", found at `path`, names for a test. NULL if there is none. */
char *polygon_numbered_path(xmlNode *testset, const char *path, guint number);

/* `root` is <problem>. */
bool polygon_read_programs(Reader *reader, xmlNode *root, GError **error);
bool polygon_read_tests(Reader *reader, xmlNode *root, GError **error);

/* Plans the files of a <test>, whose number counts from 1. The programs must have been read. */
bool polygon_plan_test(Reader *reader, xmlNode *test, guint number, const char *input,
                       const char *answer, GError **error);

/* The program that `node` has the source of, with the package's resources beside it. */
bool polygon_read_tool(Reader *reader, xmlNode *node, ProgramSource *source, GError **error);

#endif
