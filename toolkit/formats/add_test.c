#include "toolkit/formats/add_test.h"

#include "toolkit/formats/cms/plan.h"
#include "toolkit/formats/dmoj/plan.h"
#include "toolkit/formats/icpc/plan.h"
#include "toolkit/formats/list.h"
#include "toolkit/formats/polygon/plan_edit.h"

static char *plain_add_test(const Problem *problem, const NewTest *test, GError **error) {
    return new_test_store(problem, "", test, ".ans", error);
}

char *problem_folder_add_test(const Problem *problem, const NewTest *test, GError **error) {
    static const struct {
        const PackageReader *reader;
        AddTest *add;
    } formats[] = {{&reader_icpc, icpc_add_test},     {&reader_icpc_2025, icpc_add_test},
                   {&reader_domjudge, icpc_add_test}, {&reader_cms, cms_add_test},
                   {&reader_dmoj, dmoj_add_test},     {&reader_polygon, polygon_add_test},
                   {&reader_plain, plain_add_test}};
    for (size_t i = 0; !problem->unpacked && i < G_N_ELEMENTS(formats); i++)
        if (g_str_equal(problem->format, formats[i].reader->name))
            return formats[i].add(problem, test, error);
    if (problem->unpacked)
        g_set_error(error, PUSHKIT_ERROR, STATUS_UNABLE, "an archive must be unpacked first");
    else
        g_set_error(error, PUSHKIT_ERROR, STATUS_UNABLE, "pushkit adds no test to the format %s",
                    problem->format);
    return NULL;
}
