// A breadth-first search in which one move is a whole straight stretch of the beam, so that there
// is a mirror between each move and the next. A stretch passes over cells that are lit already, as
// there may be new ones behind them, but each cell is queued only once. O(WH(W + H)).
import java.io.*;
import java.util.*;

public class Main {
    // <spoiler>
    static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    static final int UNLIT = -2;

    static boolean letsLightIn(char[][] field, int r, int c) {
        return r >= 0 && r < field.length && c >= 0 && c < field[r].length && field[r][c] != '*';
    }

    // </spoiler>
    static int fewestMirrors(char[][] field) {
        // <spoiler>
        int[][] mirrors = new int[field.length][field[0].length];
        List<int[]> terminals = new ArrayList<>();
        for (int row = 0; row < field.length; row++) {
            for (int column = 0; column < field[row].length; column++) {
                mirrors[row][column] = UNLIT;
                if (field[row][column] == 'C') {
                    terminals.add(new int[] {row, column});
                }
            }
        }
        int[] start = terminals.get(0);
        int[] goal = terminals.get(1);

        // The first stretch needs no mirror, so the count starts from -1.
        mirrors[start[0]][start[1]] = -1;
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(start);
        while (mirrors[goal[0]][goal[1]] == UNLIT) {
            int[] here = queue.poll();
            for (int[] step : STEPS) {
                int r = here[0];
                int c = here[1];
                for (; letsLightIn(field, r, c); r += step[0], c += step[1]) {
                    if (mirrors[r][c] == UNLIT) {
                        mirrors[r][c] = mirrors[here[0]][here[1]] + 1;
                        queue.add(new int[] {r, c});
                    }
                }
            }
        }
        return mirrors[goal[0]][goal[1]];
        // </spoiler> return 0;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer words = new StringTokenizer(in.readLine());
        int width = Integer.parseInt(words.nextToken());
        int height = Integer.parseInt(words.nextToken());
        char[][] field = new char[height][];
        for (int row = 0; row < height; row++) {
            field[row] = in.readLine().toCharArray();
        }
        System.out.println(fewestMirrors(field));
    }
}
