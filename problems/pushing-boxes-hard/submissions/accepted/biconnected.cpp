// Counts pushes with biconnected components, which say at once whether the player can get round
// the box. Then measures walks only on the routes with the fewest pushes.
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

vector<int> order, block;

void label_blocks() {
    const int cells = is_floor.size();
    vector<int> low(cells), parent(cells), visited{player};
    vector<char> tried(cells);
    order.assign(cells, 0);
    block.assign(cells, 0);
    order[player] = low[player] = 1;
    for (int cell = player; cell;) {
        if (tried[cell] == 4) {
            low[parent[cell]] = std::min(low[parent[cell]], low[cell]);
            cell = parent[cell];
            continue;
        }
        const int next = cell + step[int(tried[cell]++)];
        if (!is_floor[next]) continue;
        if (order[next]) {
            low[cell] = std::min(low[cell], order[next]);
            continue;
        }
        visited.push_back(next);
        order[next] = low[next] = visited.size();
        parent[next] = cell;
        cell = next;
    }
    for (const int cell : visited)
        block[cell] = low[cell] >= order[parent[cell]] ? cell : block[parent[cell]];
}

int block_of_edge(int a, int b) { return block[order[a] > order[b] ? a : b]; }

bool can_go_round(int box, int from, int to) {
    return block_of_edge(box, from) == block_of_edge(box, to);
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

// For each state, the pushes that lead on to a new layer, as bits. Returns the states in order.
vector<int> search_pushes(vector<char> &onward) {
    vector<int> pushes(onward.size()), queue{0};
    label_blocks();
    search_walks(player, box, 15);
    for (size_t head = 0; head < queue.size() && box_in(queue[head]) != target; head++) {
        const int state = queue[head];
        for (int direction = 0; direction < 4; direction++) {
            const int behind = box_in(state) - step[direction], next = after_push(state, direction);
            if (!has_room(state, direction)) continue;
            if (state ? !can_go_round(box_in(state), player_in(state), behind)
                      : !is_reached(behind))
                continue;
            if (!pushes[next]) pushes[next] = pushes[state] + 1, queue.push_back(next);
            if (pushes[next] == pushes[state] + 1) onward[state] |= 1 << direction;
        }
    }
    const auto goal =
        std::find_if(queue.begin(), queue.end(), [](int state) { return box_in(state) == target; });
    const int fewest = goal == queue.end() ? 0 : pushes[*goal];
    while (pushes[queue.back()] > fewest) queue.pop_back();
    return queue;
}

std::string best_route() {
    const int cells = is_floor.size();
    reached_in.assign(cells, 0);
    distance.assign(cells, 0);
    vector<char> onward(4 * cells), is_useful(4 * cells);
    const vector<int> states = search_pushes(onward);
    for (int i = states.size() - 1; i >= 0; i--) {
        const int state = states[i];
        for (int direction = 0; direction < 4; direction++)
            if (!is_useful[after_push(state, direction)]) onward[state] &= ~(1 << direction);
        is_useful[state] = onward[state] || box_in(state) == target;
    }
    vector<int> previous(4 * cells, -1);
    vector<long long> walks(4 * cells);
    int goal = 0;
    for (const int state : states) {
        if (box_in(state) == target && (!goal || walks[state] < walks[goal])) goal = state;
        search_walks(player_in(state), box_in(state), onward[state]);
        for (int direction = 0; direction < 4; direction++) {
            if (!(onward[state] >> direction & 1)) continue;
            const int next = after_push(state, direction);
            const long long total = walks[state] + distance[box_in(state) - step[direction]];
            if (previous[next] < 0 || total < walks[next])
                walks[next] = total, previous[next] = state;
        }
    }
    return goal ? spell_route(goal, previous) : "Impossible.";
}

int main() {
    for (int number = 1; read_maze(); number++)
        printf("Maze #%d\n%s\n\n", number, best_route().c_str());
}
