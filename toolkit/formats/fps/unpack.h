/* An FPS file as the files that HUSTOJ's importer makes of it. */
#ifndef TOOLKIT_FORMATS_FPS_UNPACK_H
#define TOOLKIT_FORMATS_FPS_UNPACK_H

#include "toolkit/base/unpacker.h"

/* The names that HUSTOJ gives the elements' text: these, NAME.in and NAME.out for each test,
 * spj.cc, tpj.cc and interactor.cc, and prepend.EXT and append.EXT. Further solutions are
 * solution2.EXT and so on. */
#define FPS_CHECKER "spj.c"
#define FPS_SOLUTION "solution.c"
#define FPS_SAMPLE "sample"

/* Unpacking adds these files for what HUSTOJ keeps in its database. The settings have the title,
 * the source and the limits, and under `elements` the line of each kind of element. */
#define FPS_SETTINGS "fps.yaml"
#define FPS_STATEMENT "fps.html"

/* The text of <?pushkit JSON?>, ahead of the root element, becomes the file pushkit.json. */
#define FPS_INSTRUCTION "pushkit"

/* The instruction, and the file, that say that the time limit is to hold for each test. */
#define FPS_EACH_TEST "pushkit-limit-for-each-test"

/* As HUSTOJ is shipped. An output that differs only in white space is its PE, and our WA. */
#define FPS_COMPARISON "case_sensitive width_sensitive"

/* `number` chooses among the file's problems, from 1. For 0 it must hold only one. */
bool fps_unpack(Unpacker *unpacker, GBytes *xml, guint number, GError **error);

/* 0 if the file is no FPS file. Our own hold one, and one with more is left to be refused. */
guint fps_count_problems(GBytes *xml);

#endif
