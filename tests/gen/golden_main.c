/* pushkit gen alone, so that reproducible.bats can build it quickly with other compilers. */
#include <stdio.h>

#include "gen/generate.h"

int main(int argc, char **argv) {
    if (argc != 3) return STATUS_UNABLE;
    g_autoptr(GError) error = NULL;
    g_autoptr(Spec) spec = spec_load(argv[1], &error);
    g_autoptr(TestSet) tests =
        spec ? generate_tests(spec, (GenerateOptions){.folder = argv[2]}, NULL, &error) : NULL;
    if (!tests) fprintf(stderr, "%s\n", error->message);
    return tests ? STATUS_OK : STATUS_UNABLE;
}
