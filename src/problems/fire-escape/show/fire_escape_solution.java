// Two breadth-first searches, one from all the fires at once and one from the person. An exit is
// usable if the person gets there strictly first: a fire that met the person on the way could
// follow the same route and be there just as soon. O(RC).
import java.io.*;
import java.util.*;

public class Main {
    // <spoiler>
    static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    static final int NEVER = Integer.MAX_VALUE;

    // The minutes from the nearest source to every cell.
    static int[][] measure(char[][] maze, char source) {
        int rows = maze.length;
        int columns = maze[0].length;
        int[][] minutes = new int[rows][columns];
        Queue<int[]> queue = new ArrayDeque<>();
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                if (maze[row][column] == source) {
                    queue.add(new int[] {row, column});
                } else {
                    minutes[row][column] = NEVER;
                }
            }
        }
        while (!queue.isEmpty()) {
            int[] here = queue.poll();
            for (int[] step : STEPS) {
                int r = here[0] + step[0];
                int c = here[1] + step[1];
                if (r >= 0 && r < rows && c >= 0 && c < columns && maze[r][c] != '#' &&
                    minutes[r][c] == NEVER) {
                    minutes[r][c] = minutes[here[0]][here[1]] + 1;
                    queue.add(new int[] {r, c});
                }
            }
        }
        return minutes;
    }

    // </spoiler>
    // Returns -1 if there is no way out.
    static int escapeTime(char[][] maze) {
        // <spoiler>
        int[][] fire = measure(maze, 'F');
        int[][] person = measure(maze, 'J');
        int best = NEVER;
        for (int r = 0; r < maze.length; r++) {
            for (int c = 0; c < maze[r].length; c++) {
                boolean isExit =
                    r == 0 || r == maze.length - 1 || c == 0 || c == maze[r].length - 1;
                if (isExit && person[r][c] < fire[r][c]) {
                    best = Math.min(best, person[r][c]);
                }
            }
        }
        // Stepping outside takes a minute too.
        return best == NEVER ? -1 : best + 1;
        // </spoiler> return 0;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer words = new StringTokenizer(in.readLine());
        int rows = Integer.parseInt(words.nextToken());
        int columns = Integer.parseInt(words.nextToken());
        char[][] maze = new char[rows][];
        for (int row = 0; row < rows; row++) {
            maze[row] = in.readLine().toCharArray();
        }
        int minutes = escapeTime(maze);
        System.out.println(minutes < 0 ? "IMPOSSIBLE" : minutes);
    }
}
