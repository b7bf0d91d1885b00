#include "maze/statement/notation_text.h"

#include <inttypes.h>

/* In each sentence, %1 to %9 stand for the values that its comment names. */
typedef struct {
    const char *task[ANSWER_PUSHES_MOVES + 1];
    const char *input_file, *output_file; /* the name */
    const char *opening[CASES_EOF + 1];   /* the most mazes */
    const char *header[2];                /* by columns_first: the most rows and columns */
    const char *rows;                     /* the letters for the sides, then one of `cells` */
    const char *cells[2][2];              /* by whether they are all digits, then by `spaced` */
    const char *compass, *list_opening;
    const char *tiles[TILE_COUNT]; /* the symbol */
    const char *list_middle, *list_end;
    const char *pieces; /* their three symbols */
    const char *total_cells, *gap, *terminator;
    const char *subject[2]; /* by whether a file has one maze only */
    const char *heading[2]; /* by whether it is numbered: the line, and the number's name */
    const char *answer[ANSWER_PUSHES_MOVES + 1]; /* the pushes' letters, then the walks' */
    const char *impossible;                      /* the word */
    const char *empty_line;
} Wording;

static const Wording english = {
    .task =
        {"Pushing is hard work. Find a route that brings the box to the target with the "
         "**fewest pushes**. Among all such routes, it must also have the **fewest walks**.",
         "Walking costs nothing, but every push is hard work. How few pushes bring the box to the "
         "target?",
         "Pushing is hard work. Find the **fewest pushes** that bring the box to the target. Among "
         "all routes with so few pushes, find the **fewest moves**, counting both walks and "
         "pushes."},
    .input_file = "Read the input from the file %1. ",
    .output_file = "Write the output to the file %1. ",
    .opening = {[CASES_TERMINATOR] =
                    "The input holds at least one and at most %1 mazes. Each begins with ",
                [CASES_COUNT] = "The first line holds the number of mazes, which is at least 1 and "
                                "at most %1. Each maze begins with ",
                [CASES_SINGLE] = "The input holds one maze. It begins with ",
                [CASES_EOF] = "The input holds at least one and at most %1 mazes, and ends with "
                              "the last of them. Each begins with "},
    .header = {"a line of two integers, the number of rows $r$ and the number of columns $c$ ($1 "
               "\\le r \\le %1$, $1 \\le c \\le %2$). ",
               "a line of two integers, **first the width** $w$ and then the height $h$ ($1 \\le w "
               "\\le %2$, $1 \\le h \\le %1$). "},
    .rows = "Then come $%1$ lines of $%2$ %3",
    .cells = {{"characters each", "characters each, separated by single spaces"},
              {"digits each, with no spaces between them",
               "digits each, separated by single spaces"}},
    .compass = ", with north at the top and west on the left",
    .list_opening = ":\n\n",
    .tiles = {"- %1 is a wall", "- %1 is a free cell", "- %1 is the free cell where you start",
              "- %1 is the free cell where the box starts", "- %1 is the target"},
    .list_middle = ";\n",
    .list_end = ".\n\n",
    .pieces = "Each of %1, %2 and %3 appears exactly once in a maze.",
    .total_cells = " All the mazes together have at most %1 cells.",
    .gap = " An empty line stands between two mazes.",
    .terminator = " The line `0 0` follows the last maze.",
    .subject = {"For each maze, print ", "Print "},
    .heading =
        {"the line %1, and then ",
         "the line %1, with %2 replaced by the number of the maze, counted from 1. Then print "},
    .answer =
        {"one line with your route, as one letter for each move and with no spaces. A push to the "
         "north, south, west or east is %1, %2, %3 or %4, and a walk is %5, %6, %7 or %8. ",
         "one line with the fewest pushes that bring the box to the target. ",
         "one line with two integers, separated by a space: the fewest pushes, and the fewest "
         "moves of a route with that many pushes. "},
    .impossible = "If the box cannot be brought to the target, print %1 on that line instead.",
    .empty_line = " Print an empty line after each maze.",
};

static const Wording chinese = {
    .task = {"推箱子很费力。请找出一条把箱子送到目标格的路线，使**推动次数最少**"
             "；在推动次数最少的前提下，还要使**行走次数最少**。",
             "行走不费力气，推箱子却很费力。最少推动多少次，才能把箱子送到目标格？",
             "推箱子很费力。请求出把箱子送到目标格所需的**最少推动次数**"
             "；在推动次数最少的前提下，再求出**最少总步数**，行走和推动都计入步数。"},
    .input_file = "从文件 %1 中读入数据。",
    .output_file = "输出到文件 %1 中。",
    .opening = {[CASES_TERMINATOR] = "输入包含至少 1 个、至多 %1 个迷宫。每个迷宫的",
                [CASES_COUNT] = "第一行是迷宫的个数，至少为 1，至多为 %1。每个迷宫的",
                [CASES_SINGLE] = "输入只包含一个迷宫。",
                [CASES_EOF] = "输入包含至少 1 个、至多 %1 个迷宫，读到文件末尾为止。每个迷宫的"},
    .header =
        {"第一行是两个整数，依次为行数 $r$ 和列数 $c$（$1 \\le r \\le %1$，$1 \\le c \\le %2$）。",
         "第一行是两个整数，**先是宽度** $w$，再是高度 $h$（$1 \\le w \\le %2$，$1 \\le h \\le "
         "%1$）。"},
    .rows = "接下来 $%1$ 行，每行 $%2$ %3",
    .cells = {{"个字符", "个字符，相邻字符之间用一个空格隔开"},
              {"个数字，数字之间没有空格", "个数字，相邻数字之间用一个空格隔开"}},
    .compass = "，方向为上北下南、左西右东",
    .list_opening = "：\n\n",
    .tiles = {"- %1 表示墙", "- %1 表示空地", "- %1 表示你出发时所在的空地",
              "- %1 表示箱子起初所在的空地", "- %1 表示目标格"},
    .list_middle = "；\n",
    .list_end = "。\n\n",
    .pieces = "每个迷宫中 %1、%2、%3 都恰好出现一次。",
    .total_cells = "所有迷宫的格子总数不超过 %1。",
    .gap = "相邻两个迷宫之间有一个空行。",
    .terminator = "最后一个迷宫之后是一行 `0 0`。",
    .subject = {"对每个迷宫，", ""},
    .heading = {"先输出一行 %1，再", "先输出一行 %1，其中 %2 是迷宫的编号，从 1 开始。再"},
    .answer = {"输出一行路线，每一步用一个字母表示，字母之间不留空白：%1、%2、%3、%4 "
               "依次表示向北、南、西、东推动，%5、%6、%7、%8 依次表示向相应方向行走。",
               "输出一行，即把箱子送到目标格所需的最少推动次数。",
               "输出一行两个整数，用一个空格隔开：最少推动次数，以及在此前提下的最少总步数。"},
    .impossible = "如果无法把箱子送到目标格，这一行改为输出 %1。",
    .empty_line = "每个迷宫之后输出一个空行。",
};

static const Wording *wording_of(const char *language) {
    return language && g_str_has_prefix(language, "zh") ? &chinese : &english;
}

/* Appends a sentence, and frees the values, which end with NULL. */
static void say(GString *text, const char *sentence, char **values) {
    for (; *sentence; sentence++) {
        if (*sentence == '%') g_string_append(text, values[*++sentence - '1']);
        else g_string_append_c(text, *sentence);
    }
    for (; *values; values++) g_free(*values);
}
#define SAY(text, sentence, ...) say(text, sentence, (char *[]){__VA_ARGS__, NULL})

/* A code span, whatever the text holds: its fence is longer than any run of backticks in it. */
static char *code(const char *text) {
    g_autoptr(GString) fence = g_string_new("`");
    while (strstr(text, fence->str)) g_string_append_c(fence, '`');
    const char *const padding = fence->len > 1 ? " " : "";
    return g_strconcat(fence->str, padding, text, padding, fence->str, NULL);
}

static char *code_of(char character) { return code((char[]){character, '\0'}); }

static char *number(int64_t value) { return g_strdup_printf("%" PRId64, value); }

char *notation_task_text(const Spec *spec, const char *language) {
    return g_strdup(wording_of(language)->task[spec->variant->asks]);
}

static int compare_bytes(const void *a, const void *b) {
    return *(const char *)a - *(const char *)b;
}

static void say_cells(GString *text, const Wording *wording, const Variant *variant) {
    const bool are_digits = strspn(variant->symbols, G_CSET_DIGITS) == TILE_COUNT;
    g_autofree char *symbols = g_strdup(variant->symbols);
    if (are_digits) qsort(symbols, TILE_COUNT, 1, compare_bytes);
    SAY(text, wording->rows, g_strdup(variant->columns_first ? "h" : "r"),
        g_strdup(variant->columns_first ? "w" : "c"),
        g_strdup(wording->cells[are_digits][variant->spaced]));
    if (variant->asks == ANSWER_ROUTE) g_string_append(text, wording->compass);
    g_string_append(text, wording->list_opening);
    char *pieces[TILE_COUNT] = {NULL};
    for (int i = 0, count = 0; i < TILE_COUNT; i++) {
        const Tile tile = variant_tile(variant, symbols[i]);
        SAY(text, wording->tiles[tile], code_of(symbols[i]));
        g_string_append(text, i + 1 < TILE_COUNT ? wording->list_middle : wording->list_end);
        if (tile > TILE_FLOOR) pieces[count++] = code_of(symbols[i]);
    }
    say(text, wording->pieces, pieces);
}

char *notation_input_text(const Spec *spec, const char *language) {
    const Wording *const wording = wording_of(language);
    const Variant *const variant = spec->variant;
    const MazeLimits limits = spec->maze_limits;
    GString *const text = g_string_new(NULL);
    if (spec->input_file) SAY(text, wording->input_file, code(spec->input_file));
    SAY(text, wording->opening[variant->cases], number(limits.mazes));
    SAY(text, wording->header[variant->columns_first], number(limits.rows), number(limits.columns));
    say_cells(text, wording, variant);
    if (limits.cells && variant->cases != CASES_SINGLE)
        SAY(text, wording->total_cells, number(limits.cells));
    if (variant->empty_line_between_mazes && variant->cases != CASES_SINGLE)
        g_string_append(text, wording->gap);
    if (variant->cases == CASES_TERMINATOR) g_string_append(text, wording->terminator);
    return g_string_free(text, FALSE);
}

/* The number is shown as a letter that the heading does not otherwise hold. */
static void say_heading(GString *text, const Wording *wording, const Variant *variant) {
    g_auto(GStrv) parts = g_strsplit(variant->heading, HEADING_NUMBER, -1);
    g_autofree char *words = g_strjoinv("", parts);
    const char *const names = "kxijq";
    const char letter[] = {names[strspn(names, words)], '\0'};
    const char *const name = variant->cases == CASES_SINGLE ? "1"
                             : *letter                      ? letter
                                                            : HEADING_NUMBER;
    g_autofree char *line = g_strjoinv(name, parts);
    SAY(text, wording->heading[parts[1] && variant->cases != CASES_SINGLE], code(line), code(name));
}

char *notation_output_text(const Spec *spec, const char *language) {
    const Wording *const wording = wording_of(language);
    const Variant *const variant = spec->variant;
    GString *const text = g_string_new(NULL);
    if (spec->output_file) SAY(text, wording->output_file, code(spec->output_file));
    g_string_append(text, wording->subject[variant->cases == CASES_SINGLE]);
    if (*variant->heading) say_heading(text, wording, variant);
    char *letters[LETTER_COUNT + 1] = {NULL};
    for (int i = 0; i < LETTER_COUNT; i++)
        letters[i] = code_of(variant->letters[(i + DIRECTION_COUNT) % LETTER_COUNT]);
    say(text, wording->answer[variant->asks], letters);
    SAY(text, wording->impossible, code(variant->impossible));
    if (variant->empty_line_after_answer) g_string_append(text, wording->empty_line);
    return g_string_free(text, FALSE);
}
