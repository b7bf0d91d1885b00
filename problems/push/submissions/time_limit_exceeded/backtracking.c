// Tries every sequence of pushes that repeats no (box, side), and forgets each state as it backs
// out.
#include <stdio.h>
#include <string.h>

enum { SIDE = 9, CELLS = SIDE * SIDE };
enum { FLOOR, WALL, BOX, TARGET, PLAYER };
static const int STEP[4] = {-SIDE, SIDE, -1, 1};

typedef struct {
    int box, player, pushes;
} State;

static int grid[CELLS], where[5];
static char can_reach[CELLS];

static int is_floor(int cell) { return grid[cell] != WALL; }

static void flood(int cell, int box) {
    if (!is_floor(cell) || cell == box || can_reach[cell]) return;
    can_reach[cell] = 1;
    for (int d = 0; d < 4; d++) flood(cell + STEP[d], box);
}

static char is_on_path[CELLS][4];
static int best;

static void explore(State now) {
    if (best >= 0 && now.pushes >= best) return;
    if (now.box == where[TARGET]) best = now.pushes;
    memset(can_reach, 0, sizeof can_reach);
    flood(now.player, now.box);
    int can_push[4];
    for (int d = 0; d < 4; d++) can_push[d] = can_reach[now.box - STEP[d]];
    for (int d = 0; d < 4; d++) {
        int ahead = now.box + STEP[d];
        if (!is_floor(ahead) || !can_push[d] || is_on_path[ahead][d]) continue;
        is_on_path[ahead][d] = 1;
        explore((State){ahead, now.box, now.pushes + 1});
        is_on_path[ahead][d] = 0; // the mistake
    }
}

int main(void) {
    int width, height;
    while (scanf("%d %d", &width, &height) == 2 && width > 0) {
        for (int cell = 0; cell < CELLS; cell++) grid[cell] = WALL;
        for (int row = 1; row <= height; row++)
            for (int cell = row * SIDE + 1; cell <= row * SIDE + width; cell++) {
                if (scanf("%d", &grid[cell]) != 1) return 1;
                where[grid[cell]] = cell;
            }
        best = -1;
        explore((State){where[BOX], where[PLAYER], 0});
        printf("%d\n", best);
    }
}
