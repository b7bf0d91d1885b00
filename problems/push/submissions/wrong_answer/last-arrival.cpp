// Searches on after the box has reached the target, and keeps the last arrival there. That is a
// worse one only where the target is a doorway, which the box can also enter from the far side.
#include <cstdio>
#include <deque>
#include <vector>

const int SIDE = 9, CELLS = SIDE * SIDE, NEVER = 1 << 30;
const int STEP[4] = {-SIDE, SIDE, -1, 1};

int solve(const std::vector<bool> &is_floor, int start, int target) {
    std::vector<int> cost(CELLS * CELLS, NEVER);
    std::deque<int> queue = {start};
    cost[start] = 0;
    int answer = -1;
    while (!queue.empty()) {
        int state = queue.front(), box = state / CELLS, player = state % CELLS;
        queue.pop_front();
        if (box == target) answer = cost[state]; // the mistake
        for (int step : STEP) {
            int next_player = player + step;
            bool pushes = next_player == box;
            int next_box = pushes ? box + step : box, next = next_box * CELLS + next_player;
            if (!is_floor[next_player] || !is_floor[next_box]) continue;
            if (cost[state] + pushes >= cost[next]) continue;
            cost[next] = cost[state] + pushes;
            if (pushes) queue.push_back(next);
            else queue.push_front(next);
        }
    }
    return answer;
}

int main() {
    int width, height;
    while (scanf("%d %d", &width, &height) == 2 && width > 0) {
        std::vector<bool> is_floor(CELLS);
        int where[5] = {};
        for (int row = 1; row <= height; row++)
            for (int cell = row * SIDE + 1; cell <= row * SIDE + width; cell++) {
                int tile;
                if (scanf("%d", &tile) != 1) return 1;
                is_floor[cell] = tile != 1;
                where[tile] = cell;
            }
        printf("%d\n", solve(is_floor, where[2] * CELLS + where[4], where[3]));
    }
}
