// A search over (box, player) whose queue has room for 200,000 entries. An open maze needs more.
#include <assert.h>
#include <stdio.h>
#include <string.h>

enum { SIDE = 22, CELLS = SIDE * SIDE, STATES = CELLS * CELLS, NONE = -1 };
static const int STEP[4] = {-SIDE, SIDE, -1, 1};

// State box * CELLS + player.
static int parent[STATES];
static char letter[STATES]; // the move that led here; 0 if the state has not been reached
static char grid[CELLS];

// The state after a move in direction d, or NONE.
static int after(int state, int d) {
    int box = state / CELLS, player = state % CELLS + STEP[d];
    if (player == box) box += STEP[d];
    return grid[player] == '#' || grid[box] == '#' ? NONE : box * CELLS + player;
}

enum { QUEUE_SIZE = 200000 }; // the mistake

typedef struct {
    int state, parent, moves;
    char letter;
} Arrival;

static Arrival walked[QUEUE_SIZE], pushed[QUEUE_SIZE];

// Each layer merges those that were pushed into it with those that walk, in the order of moves.
static int search(int start, int target) {
    int walk_head = 0, walk_tail = 0, push_head = 0, push_tail = 1, layer_end = 0;
    pushed[0] = (Arrival){start, NONE, 0, 'S'};
    while (walk_head < walk_tail || push_head < push_tail) {
        if (walk_head == walk_tail && push_head == layer_end) layer_end = push_tail;
        int takes_push =
            push_head < layer_end &&
            (walk_head == walk_tail || pushed[push_head].moves <= walked[walk_head].moves);
        Arrival now = takes_push ? pushed[push_head++] : walked[walk_head++];
        if (letter[now.state]) continue;
        parent[now.state] = now.parent;
        letter[now.state] = now.letter;
        if (now.state / CELLS == target) return now.state;
        for (int d = 0; d < 4; d++) {
            int next = after(now.state, d);
            if (next == NONE || letter[next]) continue;
            assert(walk_tail < QUEUE_SIZE);
            if (next / CELLS != now.state / CELLS)
                pushed[push_tail++] = (Arrival){next, now.state, now.moves + 1, "NSWE"[d]};
            else walked[walk_tail++] = (Arrival){next, now.state, now.moves + 1, "nswe"[d]};
        }
    }
    return NONE;
}

static void print_route(int state, int start) {
    if (state == start) return;
    print_route(parent[state], start);
    putchar(letter[state]);
}

int main(void) {
    int rows, columns, player = 0, box = 0, target = 0;
    for (int number = 1; scanf("%d %d", &rows, &columns) == 2 && rows > 0; number++) {
        memset(grid, '#', sizeof grid);
        memset(letter, 0, sizeof letter);
        for (int row = 1; row <= rows; row++)
            for (int cell = row * SIDE + 1; cell <= row * SIDE + columns; cell++) {
                if (scanf(" %c", &grid[cell]) != 1) return 1;
                if (grid[cell] == 'S') player = cell;
                if (grid[cell] == 'B') box = cell;
                if (grid[cell] == 'T') target = cell;
            }
        int start = box * CELLS + player, best = search(start, target);
        printf("Maze #%d\n", number);
        if (best == NONE) printf("Impossible.");
        else print_route(best, start);
        printf("\n\n");
    }
}
