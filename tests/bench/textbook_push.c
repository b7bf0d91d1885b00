/* The baseline for push: scanf, a breadth-first search over (box, player) after each push, and a
 * flood fill for where the player can walk. For grids up to 7x7. */
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

enum { STRIDE = 9, CELLS = STRIDE * STRIDE };

typedef struct {
    int box, player, pushes;
} Position;

static const int steps[4] = {-STRIDE, STRIDE, -1, 1};
static bool is_floor[CELLS];

static void flood(Position at, bool reached[CELLS]) {
    int queue[CELLS] = {at.player}, count = 1;
    memset(reached, 0, CELLS);
    reached[at.player] = true;
    for (int i = 0; i < count; i++)
        for (int d = 0; d < 4; d++) {
            const int next = queue[i] + steps[d];
            if (!is_floor[next] || next == at.box || reached[next]) continue;
            reached[next] = true;
            queue[count++] = next;
        }
}

static int fewest_pushes(Position start, int target) {
    Position queue[4 * CELLS];
    bool seen[CELLS][4] = {{false}}, reached[CELLS];
    int count = 0;
    queue[count++] = start;
    for (int i = 0; i < count; i++) {
        const Position at = queue[i];
        if (at.box == target) return at.pushes;
        flood(at, reached);
        for (int d = 0; d < 4; d++) {
            const int next = at.box + steps[d];
            if (!is_floor[next] || !reached[at.box - steps[d]] || seen[next][d]) continue;
            seen[next][d] = true;
            queue[count++] = (Position){next, at.box, at.pushes + 1};
        }
    }
    return -1;
}

int main(void) {
    int width, height, tile;
    while (scanf("%d %d", &width, &height) == 2 && width) {
        int place_of[5] = {0};
        memset(is_floor, 0, sizeof is_floor);
        for (int row = 1; row <= height; row++)
            for (int column = 1; column <= width && scanf("%d", &tile) == 1; column++) {
                is_floor[row * STRIDE + column] = tile != 1;
                place_of[tile] = row * STRIDE + column;
            }
        printf("%d\n", fewest_pushes((Position){place_of[2], place_of[4], 0}, place_of[3]));
    }
    return 0;
}
