// Dijkstra's search over every (box, player) pair, by pushes and then by moves.
#include <cstdio>
#include <queue>
#include <vector>

const int SIDE = 22, CELLS = SIDE * SIDE;
const int STEP[4] = {-SIDE, SIDE, -1, 1};
const long long PUSH = 1 << 20, NEVER = 1LL << 60; // no best route has 2^20 moves

std::vector<long long> cost;
int parent[CELLS * CELLS];
char letter[CELLS * CELLS];

void print_route(int state) {
    std::vector<char> route;
    for (; cost[state] > 0; state = parent[state]) route.push_back(letter[state]);
    for (; !route.empty(); route.pop_back()) putchar(route.back());
}

void solve(const std::vector<bool> &is_floor, int start, int target) {
    std::priority_queue<std::pair<long long, int>> heap; // costs are negated
    cost.assign(CELLS * CELLS, NEVER);
    cost[start] = 0;
    heap.push({0, start});
    while (!heap.empty()) {
        long long so_far = -heap.top().first;
        int state = heap.top().second, box = state / CELLS, player = state % CELLS;
        heap.pop();
        if (so_far > cost[state]) continue;
        if (box == target) return print_route(state);
        for (int d = 0; d < 4; d++) {
            int next_player = player + STEP[d];
            bool pushes = next_player == box;
            int next_box = pushes ? box + STEP[d] : box, next = next_box * CELLS + next_player;
            long long total = so_far + 1 + (pushes ? PUSH : 0);
            if (!is_floor[next_player] || !is_floor[next_box] || total >= cost[next]) continue;
            cost[next] = total;
            parent[next] = state;
            letter[next] = (pushes ? "NSWE" : "nswe")[d];
            heap.push({-total, next});
        }
    }
    printf("Impossible.");
}

int main() {
    int rows, columns;
    for (int number = 1; scanf("%d %d", &rows, &columns) == 2 && rows > 0; number++) {
        std::vector<bool> is_floor(CELLS);
        int player = 0, box = 0, target = 0;
        for (int row = 1; row <= rows; row++)
            for (int cell = row * SIDE + 1; cell <= row * SIDE + columns; cell++) {
                char tile;
                if (scanf(" %c", &tile) != 1) return 1;
                is_floor[cell] = tile != '#';
                if (tile == 'S') player = cell;
                if (tile == 'B') box = cell;
                if (tile == 'T') target = cell;
            }
        printf("Maze #%d\n", number);
        solve(is_floor, box * CELLS + player, target);
        printf("\n\n");
    }
}
