// Counts the pushes of the route with the fewest moves.
#include <stdio.h>

enum { SIDE = 9, CELLS = SIDE * SIDE };
enum { FLOOR, WALL, BOX, TARGET, PLAYER };
static const int STEP[4] = {-SIDE, SIDE, -1, 1};

typedef struct {
    int box, player, pushes;
} State;

static int grid[CELLS], where[5];

static int is_floor(int cell) { return grid[cell] != WALL; }

static int search(void) {
    static State queue[CELLS * CELLS];
    int head = 0, tail = 1;
    queue[0] = (State){where[BOX], where[PLAYER], 0};
    char seen[CELLS][CELLS] = {{0}};
    while (head < tail) {
        State now = queue[head++];
        if (now.box == where[TARGET]) return now.pushes;
        for (int d = 0; d < 4; d++) {
            int is_push = now.player + STEP[d] == now.box;
            State next = {now.box + is_push * STEP[d], now.player + STEP[d], now.pushes + is_push};
            if (!is_floor(next.player) || !is_floor(next.box) || seen[next.box][next.player])
                continue;
            seen[next.box][next.player] = 1;
            queue[tail++] = next; // the mistake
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
