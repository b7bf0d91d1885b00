// Searches on after the box has reached the target, and keeps the last arrival that leaves the
// player in a new part of the floor. There is one only where the target is a doorway.
#include <stdio.h>
#include <string.h>

enum { SIDE = 22, CELLS = SIDE * SIDE, START = 4 * CELLS, STATES = START + 1, NONE = -1 };
static const int STEP[4] = {-SIDE, SIDE, -1, 1};
static const long PUSH = 1 << 20; // costs more than all the moves of a route

// State 4 * cell + d: the box has just been pushed onto that cell in direction d.
typedef struct {
    int box, player, parent;
    long cost;
} State;

static State states[STATES];
static char grid[CELLS];
static int rows, columns, player, box, target;
static int distance[CELLS];

static int is_floor(int cell) { return grid[cell] != '#'; }

// The length of the shortest walk round the box, or NONE. Leaves the steps to `to` in `distance`.
static int walk(int from, int to, int obstacle) {
    int queue[CELLS], tail = 0;
    memset(distance, NONE, sizeof distance);
    if (is_floor(to)) distance[queue[tail++] = to] = 0;
    for (int head = 0; head < tail && distance[from] == NONE; head++)
        for (int d = 0; d < 4; d++) {
            int next = queue[head] + STEP[d];
            if (!is_floor(next) || next == obstacle || distance[next] != NONE) continue;
            distance[queue[tail++] = next] = distance[queue[head]] + 1;
        }
    return distance[from];
}

// A state with the box on the target, or NONE.
static int search(void) {
    int queue[STATES] = {START}, is_queued[STATES] = {0}, tail = 1, best = NONE;
    memset(states, 0, sizeof states);
    states[START] = (State){box, player, NONE, 0};
    for (int head = 0; head < tail; head++) {
        int from = queue[head % STATES];
        State now = states[from];
        is_queued[from] = 0;
        if (now.box == target) {
            int is_new = best == NONE || walk(now.player, states[best].player, target) == NONE;
            int is_later = best == NONE || now.cost / PUSH > states[best].cost / PUSH;
            if ((is_new && is_later) || now.cost < states[best].cost) best = from; // the mistake
        }
        for (int d = 0; d < 4; d++) {
            int ahead = now.box + STEP[d], next = 4 * ahead + d;
            if (!is_floor(ahead)) continue;
            int walks = walk(now.player, now.box - STEP[d], now.box);
            if (walks == NONE) continue;
            long cost = now.cost + PUSH + walks + 1;
            if (states[next].cost && states[next].cost <= cost) continue;
            states[next] = (State){ahead, now.box, from, cost};
            if (!is_queued[next]++) queue[tail++ % STATES] = next;
        }
    }
    return best;
}

static void print_route(int state) {
    if (state == START) return;
    print_route(states[state].parent);
    State before = states[states[state].parent];
    int cell = before.player;
    for (int left = walk(cell, before.box - STEP[state % 4], before.box); left > 0; left--) {
        int d = 0;
        while (distance[cell + STEP[d]] != left - 1) d++;
        cell += STEP[d];
        putchar("nswe"[d]);
    }
    putchar("NSWE"[state % 4]);
}

int main(void) {
    for (int number = 1; scanf("%d %d", &rows, &columns) == 2 && rows > 0; number++) {
        memset(grid, '#', sizeof grid);
        for (int row = 1; row <= rows; row++)
            for (int cell = row * SIDE + 1; cell <= row * SIDE + columns; cell++) {
                if (scanf(" %c", &grid[cell]) != 1) return 1;
                if (grid[cell] == 'S') player = cell;
                if (grid[cell] == 'B') box = cell;
                if (grid[cell] == 'T') target = cell;
            }
        int best = search();
        printf("Maze #%d\n", number);
        if (best == NONE) printf("Impossible.");
        else print_route(best);
        printf("\n\n");
    }
}
