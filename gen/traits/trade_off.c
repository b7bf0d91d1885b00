/* The fewest moves for each number of pushes, in rounds of one push. A round keeps only the states
 * that it reaches in fewer moves than any round before: an arrival with more pushes and no fewer
 * moves cannot save anything. So the rounds soon die out, and need no heap. */
#include "gen/traits/meter.h"

typedef struct {
    State state;
    int32_t moves;
} Arrival;

typedef struct {
    int32_t moves;  /* the fewest so far; 0 before the first arrival */
    int32_t pushes; /* the round that found them */
} Record;

typedef struct {
    Record *records; /* of each state */
    Arrival *next;
    size_t next_count;
    int32_t pushes;
} Round;

static inline void round_offer(Round *round, State state, int32_t moves) {
    Record *const record = &round->records[state];
    if (record->moves && record->moves <= moves) return;
    if (record->pushes != round->pushes) round->next[round->next_count++].state = state;
    *record = (Record){moves, round->pushes};
}

/* Moves the round's arrivals to `arrivals`. Returns the fewest moves to the target, if fewer. */
static int32_t round_close(Round *round, Cell target, Arrival *arrivals, int32_t fewest) {
    for (size_t i = 0; i < round->next_count; i++) {
        const State state = round->next[i].state;
        arrivals[i] = (Arrival){state, round->records[state].moves};
        if (state_box(state) == target) fewest = MIN(fewest, arrivals[i].moves);
    }
    return fewest;
}

static void round_push_on(Round *round, TraitMeter *meter, Arrival from) {
    for (SideSet left = meter_pushes_from(meter, from.state); left; left &= left - 1) {
        const Turn turn = {from.state, side_set_first(left)};
        round_offer(round, state_after_push(meter->maze, from.state, turn.next_push),
                    from.moves + meter_turn_length(meter, turn) + 1);
    }
}

void measure_trade_off(TraitMeter *meter) {
    const Maze *maze = meter->maze;
    const PushGraph *graph = meter_graph(meter);
    if (!graph) return;
    const size_t states = meter_state_count(meter);
    Arrival *const arrivals = buffer_reserve(&meter->queue, 2 * states, sizeof *arrivals);
    Round round = {buffer_zeroed(&meter->table, states, sizeof(Record)), arrivals + states, 0, 1};
    for (SideSet left = meter_pushes_from(meter, graph->start); left; left &= left - 1) {
        const Direction push = side_set_first(left);
        round_offer(&round, state_after_push(maze, graph->start, push),
                    meter_approach(meter, push) + 1);
    }

    const int32_t fewest_pushes = (int32_t)meter->values[TRAIT_PUSHES];
    int32_t optimal_moves = 0, fewest_moves = INT32_MAX, trade_off = 0;
    while (round.next_count > 0) {
        const size_t count = round.next_count;
        const int32_t extra_pushes = round.pushes - fewest_pushes;
        fewest_moves = round_close(&round, maze->target, arrivals, fewest_moves);
        if (extra_pushes == 0) optimal_moves = fewest_moves;
        if (extra_pushes > 0)
            trade_off = MAX(trade_off, (optimal_moves - fewest_moves) / extra_pushes);
        /* A later round matters only if it saves more for each of its extra pushes. */
        const int64_t worthwhile =
            extra_pushes < 0 ? INT32_MAX
                             : optimal_moves - (int64_t)(extra_pushes + 1) * (trade_off + 1);
        round.next_count = 0;
        round.pushes++;
        for (size_t i = 0; i < count; i++)
            if (arrivals[i].moves < worthwhile) round_push_on(&round, meter, arrivals[i]);
    }
    meter_record(meter, TRAIT_TRADE_OFF, trade_off);
    meter_record(meter, TRAIT_MOVES, optimal_moves);
}
