/* For a program that is written for another spelling of the problem: it is given the input in its
 * own spelling, on standard input, and what it prints is translated back before it is checked. */
#ifndef TOOLKIT_PROBLEM_TRANSLATION_H
#define TOOLKIT_PROBLEM_TRANSLATION_H

#include "toolkit/base/digest.h"

/* Any thread may call the two functions. Each gives new bytes. */
typedef struct Translation Translation;
struct Translation {
    GBytes *(*input)(const Translation *translation, GBytes *input);
    GBytes *(*output)(const Translation *translation, GBytes *translated_input, GBytes *output);
    Digest digest; /* of all that decides what they give */
};

#endif
