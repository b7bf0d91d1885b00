// Expands each cell of the box at most three times, as if a fourth side could add nothing.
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

static int search(void) {
    State queue[4 * CELLS] = {{where[BOX], where[PLAYER], 0}};
    char seen[CELLS][4] = {{0}};
    int visits[CELLS] = {0};
    for (int head = 0, tail = 1; head < tail; head++) {
        State now = queue[head];
        if (now.box == where[TARGET]) return now.pushes;
        if (++visits[now.box] > 3) continue; // the mistake
        memset(can_reach, 0, sizeof can_reach);
        flood(now.player, now.box);
        for (int d = 0; d < 4; d++) {
            int ahead = now.box + STEP[d];
            if (!is_floor(ahead) || !can_reach[now.box - STEP[d]] || seen[ahead][d]) continue;
            seen[ahead][d] = 1;
            queue[tail++] = (State){ahead, now.box, now.pushes + 1};
        }
    }
    return -1;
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
        printf("%d\n", search());
    }
}
