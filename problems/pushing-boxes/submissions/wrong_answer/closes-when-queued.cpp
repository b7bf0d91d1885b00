// A heap search over (box, player) that closes a state when it is queued, though a cheaper way to
// it may follow.
#include <cstdio>
#include <cstring>
#include <queue>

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
    const long PUSH = 1 << 20;
    std::priority_queue<std::pair<long, int>> heap; // costs are negated
    heap.push({0, start});
    letter[start] = 'S';
    while (!heap.empty()) {
        long cost = -heap.top().first;
        int state = heap.top().second;
        heap.pop();
        if (state / CELLS == target) return state;
        for (int d = 0; d < 4; d++) {
            int next = after(state, d);
            if (next == NONE || letter[next]) continue; // the mistake
            int is_push = next / CELLS != state / CELLS;
            parent[next] = state;
            letter[next] = (is_push ? "NSWE" : "nswe")[d];
            heap.push({-(cost + 1 + (is_push ? PUSH : 0)), next});
        }
    }
    return NONE;
}

static void print_route(int state, int start) {
    if (state == start) return;
    print_route(parent[state], start);
    putchar(letter[state]);
}

int main() {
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
