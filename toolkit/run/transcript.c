#include "toolkit/run/transcript.h"

typedef struct {
    Speaker speaker;
    GString *text;
} Turn;

typedef struct {
    GQueue turns; /* of Turn */
    size_t bytes;
} Part;

struct Transcript {
    Part start, end;
    int64_t skipped;
};

Transcript *transcript_new(void) { return g_new0(Transcript, 1); }

static void turn_free(gpointer data) {
    g_string_free(((Turn *)data)->text, TRUE);
    g_free(data);
}

void transcript_free(Transcript *transcript) {
    if (!transcript) return;
    g_queue_clear_full(&transcript->start.turns, turn_free);
    g_queue_clear_full(&transcript->end.turns, turn_free);
    g_free(transcript);
}

static bool spoke_last(const Part *part, Speaker speaker) {
    const Turn *last = part->turns.tail ? part->turns.tail->data : NULL;
    return last && last->speaker.is_program == speaker.is_program &&
           last->speaker.process == speaker.process;
}

static void append(Part *part, Speaker speaker, const char *bytes, size_t length) {
    if (length == 0) return;
    if (!spoke_last(part, speaker)) {
        Turn *turn = g_new(Turn, 1);
        *turn = (Turn){speaker, g_string_new(NULL)};
        g_queue_push_tail(&part->turns, turn);
    }
    g_string_append_len(((Turn *)part->turns.tail->data)->text, bytes, (gssize)length);
    part->bytes += length;
}

void transcript_add(Transcript *transcript, Speaker speaker, const char *bytes, size_t length) {
    Part *start = &transcript->start, *end = &transcript->end;
    const bool is_at_start =
        end->bytes == 0 && (start->turns.length < TRANSCRIPT_TURNS || spoke_last(start, speaker));
    const size_t early = is_at_start ? MIN(length, TRANSCRIPT_BYTES - start->bytes) : 0;
    append(start, speaker, bytes, early);
    append(end, speaker, bytes + early, length - early);
    while (end->bytes > TRANSCRIPT_BYTES || end->turns.length > TRANSCRIPT_TURNS) {
        GString *oldest = ((Turn *)end->turns.head->data)->text;
        const size_t dropped = end->turns.length > TRANSCRIPT_TURNS
                                   ? oldest->len
                                   : MIN(oldest->len, end->bytes - TRANSCRIPT_BYTES);
        end->bytes -= dropped;
        transcript->skipped += (int64_t)dropped;
        if (dropped == oldest->len) turn_free(g_queue_pop_head(&end->turns));
        else g_string_erase(oldest, 0, (gssize)dropped);
    }
}

static void add_turns(json_t *list, const Part *part) {
    for (const GList *link = part->turns.head; link; link = link->next) {
        const Turn *turn = link->data;
        g_autofree char *text = g_utf8_make_valid(turn->text->str, (gssize)turn->text->len);
        json_t *item = json_pack("{ss ss}", "from", turn->speaker.is_program ? "program" : "jury",
                                 "text", text);
        if (turn->speaker.process >= 0)
            json_object_set_new(item, "process", json_integer(turn->speaker.process));
        json_array_append_new(list, item);
    }
}

json_t *transcript_to_json(const Transcript *transcript) {
    json_t *list = json_array();
    add_turns(list, &transcript->start);
    if (transcript->skipped > 0)
        json_array_append_new(list, json_pack("{sI}", "skipped", (json_int_t)transcript->skipped));
    add_turns(list, &transcript->end);
    return list;
}
