// A breadth-first search in which white rooms jump the queue.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;

public class Main {
    private static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    public static void main(String[] arguments) throws IOException {
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
        int side = Integer.parseInt(input.readLine());
        char[][] rooms = new char[side][];
        for (int row = 0; row < side; row++) {
            rooms[row] = input.readLine().toCharArray();
        }
        int[][] cost = new int[side][side];
        ArrayDeque<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {0, 0});
        rooms[0][0] = 'x';
        while (!queue.isEmpty()) {
            int[] here = queue.poll();
            for (int[] step : STEPS) {
                int row = here[0] + step[0];
                int column = here[1] + step[1];
                if (row < 0 || row >= side || column < 0 || column >= side) {
                    continue;
                }
                if (rooms[row][column] == '1') {
                    cost[row][column] = cost[here[0]][here[1]];
                    queue.addFirst(new int[] {row, column});
                } else if (rooms[row][column] == '0') {
                    cost[row][column] = cost[here[0]][here[1]] + 1;
                    queue.addLast(new int[] {row, column});
                }
                rooms[row][column] = 'x';
            }
        }
        System.out.println(cost[side - 1][side - 1]);
    }
}
