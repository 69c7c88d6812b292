// Number the open regions and measure each, once. A wall then counts itself and the different
// regions among its four neighbours. O(N * M).
import java.io.*;
import java.util.*;

public class Main {
    // <spoiler>
    static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    static boolean isOpen(char[][] cells, int r, int c) {
        return r >= 0 && r < cells.length && c >= 0 && c < cells[r].length && cells[r][c] == '0';
    }

    // Gives the number to a whole region, and returns its size.
    static int fillRegion(char[][] cells, int row, int column, int number, int[][] region) {
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {row, column});
        region[row][column] = number;
        int size = 0;
        for (; !queue.isEmpty(); size++) {
            int[] here = queue.poll();
            for (int[] step : STEPS) {
                int r = here[0] + step[0];
                int c = here[1] + step[1];
                if (isOpen(cells, r, c) && region[r][c] == 0) {
                    region[r][c] = number;
                    queue.add(new int[] {r, c});
                }
            }
        }
        return size;
    }

    // </spoiler>
    static char[][] countForWalls(char[][] cells) {
        // <spoiler>
        int rows = cells.length;
        int columns = cells[0].length;
        // Regions are numbered from 1. Walls are in region 0, whose size is 0.
        int[][] region = new int[rows][columns];
        int[] sizes = new int[rows * columns + 1];
        int regions = 0;
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < columns; c++) {
                if (cells[r][c] == '0' && region[r][c] == 0) {
                    regions++;
                    sizes[regions] = fillRegion(cells, r, c, regions, region);
                }
            }
        }

        char[][] digits = new char[rows][columns];
        // For each region, the last wall that counted it, so that no wall counts it twice.
        int[] countedBy = new int[regions + 1];
        int wall = 0;
        for (int row = 0; row < rows; row++) {
            Arrays.fill(digits[row], '0');
            for (int column = 0; column < columns; column++) {
                if (cells[row][column] == '0') {
                    continue;
                }
                wall++;
                int count = 1;
                for (int[] step : STEPS) {
                    int r = row + step[0];
                    int c = column + step[1];
                    if (isOpen(cells, r, c) && countedBy[region[r][c]] != wall) {
                        countedBy[region[r][c]] = wall;
                        count += sizes[region[r][c]];
                    }
                }
                digits[row][column] = Character.forDigit(count % 10, 10);
            }
        }
        return digits;
        // </spoiler> return cells;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer words = new StringTokenizer(in.readLine());
        int rows = Integer.parseInt(words.nextToken());
        int columns = Integer.parseInt(words.nextToken());
        char[][] cells = new char[rows][];
        for (int row = 0; row < rows; row++) {
            cells[row] = in.readLine().toCharArray();
        }
        StringBuilder out = new StringBuilder();
        for (char[] row : countForWalls(cells)) {
            out.append(row).append('\n');
        }
        System.out.print(out);
    }
}
