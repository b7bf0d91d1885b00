/* What `pushkit show` prints: the checker's verdict, the picture, and the moves. */
#ifndef CLI_REPORT_SHOWING_TEXT_H
#define CLI_REPORT_SHOWING_TEXT_H

#include "cli/report/showing.h"

void showing_print(const Showing *showing);

#endif
