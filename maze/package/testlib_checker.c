#include "maze/package/testlib_checker.h"

#include "maze/package/programs.h"
#include "toolkit/base/resource.h"

/* Our names would clash with testlib's, so they go into a namespace. The standard headers must stay
 * outside it. */
void builder_add_testlib_checker(PackageBuilder *builder, const char *name) {
    g_autofree char *checker = standalone_source(builder, PROGRAM_CHECKER);
    g_auto(GStrv) lines = g_strsplit(checker, "\n", -1);
    g_autoptr(GString) headers = g_string_new(NULL), body = g_string_new(NULL);
    for (GStrv line = lines; *line; line++)
        g_string_append_printf(g_str_has_prefix(*line, "#include <") ? headers : body, "%s\n",
                               *line);
    g_autofree char *source =
        g_strdup_printf("%s\nnamespace pushkit {\n%s}\n\n%s", headers->str, body->str,
                        resource_bytes("maze/package/assets/testlib_main.cpp", NULL));
    builder_add_text(builder, source, "%s", name);
}
