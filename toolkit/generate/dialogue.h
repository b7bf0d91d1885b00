/* A sample's .interaction file, as the ICPC format has it: "<" begins the jury's lines, ">" begins
 * the program's, and "---" parts the passes. */
#ifndef TOOLKIT_GENERATE_DIALOGUE_H
#define TOOLKIT_GENERATE_DIALOGUE_H

#include "toolkit/base/json_value.h"

#define DIALOGUE_SUFFIX ".interaction"

/* Of an Attempt's transcript. NULL if a part of it was too long to be kept. */
GBytes *dialogue_of_transcript(const json_t *transcript);

#endif
