/* The generator alone, so that reproducible.bats can build it quickly with other compilers. */
#include <stdio.h>

#include "gen/generate.h"

int main(int argc, char **argv) {
    if (argc != 3) return STATUS_UNABLE;
    g_autoptr(GError) error = NULL;
    g_autoptr(Spec) spec = spec_load(argv[1], &error);
    g_autoptr(Generation) generation = spec ? generation_new(spec, argv[2], 0, NULL, &error) : NULL;
    for (guint i = 0; generation && i < spec->groups->len; i++) {
        g_autofree char *folder = g_build_filename(argv[2], spec_group(spec, i)->name, NULL);
        g_mkdir_with_parents(folder, 0777);
    }
    if (generation && generation_draw(generation, &error) &&
        generation_write(generation, argv[2], &error))
        return STATUS_OK;
    fprintf(stderr, "%s\n", error->message);
    return STATUS_UNABLE;
}
