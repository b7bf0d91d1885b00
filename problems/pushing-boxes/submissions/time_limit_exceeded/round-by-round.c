// Relaxes every (box, player) pair once for each move of the longest route, where a queue would
// visit it once.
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

static int search(int start, int target) {
    static const long PUSH = 1 << 20, NEVER = 1L << 60;
    static long cost[STATES], before[STATES];
    for (int state = 0; state < STATES; state++) cost[state] = state == start ? 0 : NEVER;
    int best = NONE;
    for (int has_changed = 1; has_changed;) { // the mistake
        has_changed = 0;
        memcpy(before, cost, sizeof cost);
        for (int state = 0; state < STATES; state++)
            for (int d = 0; d < 4 && before[state] < (best == NONE ? NEVER : cost[best]); d++) {
                int next = after(state, d), is_push = next / CELLS != state / CELLS;
                long total = before[state] + 1 + (is_push ? PUSH : 0);
                if (next == NONE || total >= cost[next]) continue;
                cost[next] = total;
                parent[next] = state;
                letter[next] = (is_push ? "NSWE" : "nswe")[d];
                if (next / CELLS == target && (best == NONE || total < cost[best])) best = next;
                has_changed = 1;
            }
    }
    return best;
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
