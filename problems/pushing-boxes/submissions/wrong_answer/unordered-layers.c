// A search over (box, player), one number of pushes after another, that takes each layer in the
// order of arrival and not by moves.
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

static int reach(int state, int d, int is_push) {
    int next = after(state, d);
    if (next == NONE || letter[next] || is_push != (next / CELLS != state / CELLS)) return NONE;
    parent[next] = state;
    letter[next] = (is_push ? "NSWE" : "nswe")[d];
    return next;
}

static int search(int start, int target) {
    static int queue[STATES];
    queue[0] = start;
    letter[start] = 'S';
    for (int first = 0, tail = 1, next; first < tail;) {
        // The mistake: this spreads from the layer's first states as if they had cost the same.
        for (int i = first; i < tail; i++) {
            if (queue[i] / CELLS == target) return queue[i];
            for (int d = 0; d < 4; d++)
                if ((next = reach(queue[i], d, 0)) != NONE) queue[tail++] = next;
        }
        for (int end = tail; first < end; first++)
            for (int d = 0; d < 4; d++)
                if ((next = reach(queue[first], d, 1)) != NONE) queue[tail++] = next;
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
