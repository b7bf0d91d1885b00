// Searches over (box, side), one count of pushes at a time, with a search for walks after every
// push. Too slow where the way round the box is long or missing.
#include <algorithm>
#include <cstdio>
#include <string>
#include <vector>
using std::vector;

int stride, step[4], player, box, target;
vector<char> is_floor;

bool read_maze() {
    int rows, columns;
    if (scanf("%d %d", &rows, &columns) != 2 || rows == 0) return false;
    stride = columns + 2;
    step[0] = -stride, step[1] = stride, step[2] = -1, step[3] = 1;
    is_floor.assign((rows + 2) * stride, false);
    for (int row = 1; row <= rows; row++)
        for (int cell = row * stride + 1; cell <= row * stride + columns; cell++) {
            int tile = getchar();
            while (tile == '\n' || tile == '\r') tile = getchar();
            is_floor[cell] = tile != '#';
            if (tile == 'B') box = cell;
            if (tile == 'T') target = cell;
            if (tile == 'S') player = cell;
        }
    return true;
}

vector<int> reached_in, distance;
int search_number;

bool is_reached(int cell) { return reached_in[cell] == search_number; }

// Measures walks outwards from a cell, until it has reached `wanted`. Bit d of that stands for the
// cell from which the box is pushed in direction d.
void search_walks(int from, int box, int wanted) {
    static vector<int> queue;
    reached_in[from] = ++search_number;
    distance[from] = 0;
    queue.assign(1, from);
    for (size_t head = 0; head < queue.size() && wanted; head++)
        for (int direction = 0; direction < 4; direction++) {
            const int cell = queue[head], next = cell + step[direction];
            if (next == box) wanted &= ~(1 << direction);
            if (next == box || !is_floor[next] || is_reached(next)) continue;
            reached_in[next] = search_number;
            distance[next] = distance[cell] + 1;
            queue.push_back(next);
        }
}

// A state is 4 * (the box's cell) + (the direction of the last push). State 0 is the start.
int box_in(int state) { return state ? state / 4 : box; }
int player_in(int state) { return state ? state / 4 - step[state % 4] : player; }
int after_push(int state, int direction) {
    return 4 * (box_in(state) + step[direction]) + direction;
}

bool has_room(int state, int direction) {
    return is_floor[box_in(state) + step[direction]] && is_floor[box_in(state) - step[direction]];
}

std::string spell_route(int state, const vector<int> &previous) {
    std::string route;
    for (; state; state = previous[state]) {
        const int before = previous[state], push = state % 4;
        route += "NSWE"[push];
        search_walks(player_in(before), box_in(before), 1 << push);
        for (int cell = box_in(before) - step[push]; distance[cell];) {
            int way = 0;
            while (!is_reached(cell - step[way]) ||
                   distance[cell - step[way]] != distance[cell] - 1)
                way++;
            route += "nswe"[way];
            cell -= step[way];
        }
    }
    std::reverse(route.begin(), route.end());
    return route;
}

std::string best_route() {
    const int cells = is_floor.size();
    reached_in.assign(cells, 0);
    distance.assign(cells, 0);
    vector<int> pushes(4 * cells), previous(4 * cells), queue{0};
    vector<long long> walks(4 * cells);
    int goal = 0;
    for (size_t head = 0; head < queue.size(); head++) {
        const int state = queue[head];
        if (goal && pushes[state] > pushes[goal]) break;
        if (box_in(state) == target && (!goal || walks[state] < walks[goal])) goal = state;
        int wanted = 0;
        for (int direction = 0; direction < 4; direction++)
            wanted |= has_room(state, direction) << direction;
        search_walks(player_in(state), box_in(state), wanted);
        for (int direction = 0; direction < 4; direction++) {
            const int behind = box_in(state) - step[direction], next = after_push(state, direction);
            if (!has_room(state, direction) || !is_reached(behind)) continue;
            const long long total = walks[state] + distance[behind];
            if (!pushes[next]) queue.push_back(next);
            else if (pushes[next] <= pushes[state] || walks[next] <= total) continue;
            pushes[next] = pushes[state] + 1;
            walks[next] = total;
            previous[next] = state;
        }
    }
    return goal ? spell_route(goal, previous) : "Impossible.";
}

int main() {
    for (int number = 1; read_maze(); number++)
        printf("Maze #%d\n%s\n\n", number, best_route().c_str());
}
