/* What a program and the jury said to each other: the start and the end of it. */
#ifndef TOOLKIT_RUN_TRANSCRIPT_H
#define TOOLKIT_RUN_TRANSCRIPT_H

#include "toolkit/base/json_value.h"

/* The most that is kept of the start, and as much of the end. A turn is all that one side says
 * before another speaks. */
enum { TRANSCRIPT_BYTES = 2048, TRANSCRIPT_TURNS = 40 };

typedef struct {
    bool is_program; /* otherwise it is the jury, speaking to that process */
    int process;     /* from 0; -1 if the program has only one */
} Speaker;

typedef struct Transcript Transcript;

Transcript *transcript_new(void);
void transcript_free(Transcript *transcript);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Transcript, transcript_free)

void transcript_add(Transcript *transcript, Speaker speaker, const char *bytes, size_t length);

/* A list of {"from": "program" or "jury", "text": TEXT}, each with "process" if there are several.
 * {"skipped": BYTES} stands for what was not kept. */
json_t *transcript_to_json(const Transcript *transcript);

#endif
