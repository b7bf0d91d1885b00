/* A compiler's output, as one line for a message. */
#ifndef TOOLKIT_RUN_LANGUAGE_COMPLAINT_H
#define TOOLKIT_RUN_LANGUAGE_COMPLAINT_H

/* The line of its first error, else of its first warning, else its first line that says anything.
 * Takes NULL as "". */
char *first_complaint(const char *output);

#endif
