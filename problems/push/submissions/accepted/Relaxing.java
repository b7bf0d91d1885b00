// Relaxes the pushes to each (box, player) pair from a queue, until none improves.
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Scanner;

public class Relaxing {
    static final int SIDE = 9, CELLS = SIDE * SIDE, NEVER = Integer.MAX_VALUE;
    static final int WALL = 1, BOX = 2, TARGET = 3, PLAYER = 4;
    static final int[] STEP = {-SIDE, SIDE, -1, 1};

    static int solve(boolean[] isFloor, int start, int target) {
        int[] pushes = new int[CELLS * CELLS];
        Arrays.fill(pushes, NEVER);
        pushes[start] = 0;
        ArrayDeque<Integer> queue = new ArrayDeque<>();
        int best = NEVER;
        for (queue.add(start); !queue.isEmpty();) {
            int state = queue.poll();
            if (state / CELLS == target) best = Math.min(best, pushes[state]);
            for (int step : STEP) {
                int box = state / CELLS, player = state % CELLS + step, total = pushes[state];
                if (player == box) {
                    box += step;
                    total++;
                }
                int next = box * CELLS + player;
                if (!isFloor[player] || !isFloor[box] || total >= pushes[next]) continue;
                pushes[next] = total;
                queue.add(next);
            }
        }
        return best == NEVER ? -1 : best;
    }

    public static void main(String[] arguments) {
        Scanner input = new Scanner(System.in);
        for (;;) {
            int width = input.nextInt(), height = input.nextInt();
            if (width == 0) break;
            boolean[] isFloor = new boolean[CELLS];
            int[] where = new int[5];
            for (int row = 1; row <= height; row++)
                for (int cell = row * SIDE + 1; cell <= row * SIDE + width; cell++) {
                    int tile = input.nextInt();
                    isFloor[cell] = tile != WALL;
                    where[tile] = cell;
                }
            System.out.println(solve(isFloor, where[BOX] * CELLS + where[PLAYER], where[TARGET]));
        }
    }
}
