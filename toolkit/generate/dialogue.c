#include "toolkit/generate/dialogue.h"

#include "toolkit/base/json_value.h"

typedef struct {
    GString *text;
    char open_mark; /* that of a line without its end so far, or 0 */
    bool is_cut;
} Dialogue;

static void end_line(Dialogue *dialogue) {
    if (dialogue->open_mark) g_string_append_c(dialogue->text, '\n');
    dialogue->open_mark = 0;
}

/* A line may come in two pieces. */
static void add_text(Dialogue *dialogue, char mark, const char *text) {
    if (dialogue->open_mark != mark) end_line(dialogue);
    for (; text && *text; text++) {
        if (!dialogue->open_mark) g_string_append_c(dialogue->text, dialogue->open_mark = mark);
        if (*text == '\n') end_line(dialogue);
        else g_string_append_c(dialogue->text, *text);
    }
}

static void add_turns(Dialogue *dialogue, const json_t *turns) {
    for (size_t i = 0; i < json_array_size(turns); i++) {
        const json_t *turn = json_array_get(turns, i);
        const bool is_jury = g_strcmp0(json_text_at(turn, "from"), "jury") == 0;
        dialogue->is_cut |= json_object_get(turn, "skipped") != NULL;
        add_text(dialogue, is_jury ? '<' : '>', json_text_at(turn, "text"));
    }
    end_line(dialogue);
}

/* An empty file is shown as an empty line. */
static void add_file(Dialogue *dialogue, char mark, const json_t *excerpt) {
    const char *text = json_text_at(excerpt, "after");
    dialogue->is_cut |= json_is_true(json_object_get(excerpt, "cut"));
    add_text(dialogue, mark, text && *text ? text : "\n");
    end_line(dialogue);
}

GBytes *dialogue_of_transcript(const json_t *transcript) {
    g_autoptr(GString) text = g_string_new(NULL);
    Dialogue dialogue = {text, 0, false};
    add_turns(&dialogue, json_object_get(transcript, "dialogue"));
    const json_t *passes = json_object_get(transcript, "passes");
    for (size_t i = 0; i < json_array_size(passes); i++) {
        const json_t *pass = json_array_get(passes, i), *turns = json_object_get(pass, "dialogue");
        dialogue.is_cut |= json_integer_value(json_object_get(pass, "pass")) != (json_int_t)i + 1;
        if (i > 0) g_string_append(text, "---\n");
        add_turns(&dialogue, turns);
        if (turns) continue;
        add_file(&dialogue, '<', json_object_get(pass, "input"));
        add_file(&dialogue, '>', json_object_get(pass, "output"));
    }
    return dialogue.is_cut ? NULL : g_string_free_to_bytes(g_steal_pointer(&text));
}
