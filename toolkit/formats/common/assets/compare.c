/* A checker in the ICPC format's convention that compares as the problem's own judge does. Its
 * flags are those of difference.h. Packages ship it where their judge would compare differently. */
#include <stdio.h>
#include <stdlib.h>

#include "toolkit/judge/checkers/difference.h"

enum { JURY_FAULT = 1, ACCEPTED = 42, REJECTED = 43, FIRST_FLAG = 4, FIRST_ROOM = 1 << 16 };

/* NULL if it cannot be read. */
static char *read_all(FILE *file, size_t *length) {
    char *bytes = NULL;
    *length = 0;
    for (size_t room = FIRST_ROOM; file; room *= 2) {
        char *const larger = (char *)realloc(bytes, room);
        if (!larger) break;
        bytes = larger;
        *length += fread(bytes + *length, 1, room - *length, file);
        if (ferror(file)) break;
        if (*length < room) return bytes;
    }
    free(bytes);
    return NULL;
}

static void write_share(const char *folder, double share) {
    char path[FILENAME_MAX];
    snprintf(path, sizeof path, "%s/score_multiplier.txt", folder);
    FILE *const file = fopen(path, "w");
    if (!file) exit(JURY_FAULT);
    fprintf(file, "%.17g\n", share);
    fclose(file);
}

/* The message gives only a line's number, since some judges show it to the contestant. */
static int reply(const Difference *found, const char *output, const char *folder) {
    if (found->kind == DIFFERS_BY_JURY) return JURY_FAULT;
    if (found->kind == DIFFERS_NOWHERE) return ACCEPTED;
    unsigned long line = 1;
    for (size_t i = 0; i < found->in_output.start; i++) line += output[i] == '\n';
    fprintf(stderr, "the output differs from the answer on line %lu\n", line);
    if (found->share <= 0) return REJECTED;
    write_share(folder, found->share);
    return ACCEPTED;
}

int main(int argc, char **argv) {
    static ComparisonRules rules;
    if (argc < FIRST_FLAG || difference_read_flags((const char *const *)argv + FIRST_FLAG, &rules))
        return JURY_FAULT;
    size_t answer_length, output_length;
    FILE *const file = fopen(argv[2], "rb");
    char *const answer = read_all(file, &answer_length), *const output =
                                                             read_all(stdin, &output_length);
    int status = JURY_FAULT;
    if (answer && output) {
        const Difference found =
            difference_find(&rules, answer, answer_length, output, output_length);
        status = reply(&found, output, argv[3]);
    }
    if (file) fclose(file);
    free(answer);
    free(output);
    return status;
}
