/* The parts of a statement that follow from a problem's notation, as Markdown: what is asked, and
 * the bodies of the Input and Output sections. They are in Chinese for a language code that begins
 * with "zh", and otherwise in English. */
#ifndef MAZE_STATEMENT_NOTATION_TEXT_H
#define MAZE_STATEMENT_NOTATION_TEXT_H

#include "gen/spec/spec.h"

char *notation_task_text(const Spec *spec, const char *language);
char *notation_input_text(const Spec *spec, const char *language);
char *notation_output_text(const Spec *spec, const char *language);

#endif
