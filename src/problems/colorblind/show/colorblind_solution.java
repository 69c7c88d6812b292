// Every cell that no search has reached yet starts a new region, and a breadth-first search marks
// the rest of it. Count once, repaint green as red, and count again. O(N^2).
import java.io.*;
import java.util.*;

public class Main {
    // <spoiler>
    static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    static void markRegion(String[] picture, int row, int column, boolean[][] seen) {
        int side = picture.length;
        char colour = picture[row].charAt(column);
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {row, column});
        seen[row][column] = true;
        while (!queue.isEmpty()) {
            int[] here = queue.poll();
            for (int[] step : STEPS) {
                int r = here[0] + step[0];
                int c = here[1] + step[1];
                if (r >= 0 && r < side && c >= 0 && c < side && !seen[r][c] &&
                    picture[r].charAt(c) == colour) {
                    seen[r][c] = true;
                    queue.add(new int[] {r, c});
                }
            }
        }
    }

    static int countRegions(String[] picture) {
        int side = picture.length;
        boolean[][] seen = new boolean[side][side];
        int regions = 0;
        for (int row = 0; row < side; row++) {
            for (int column = 0; column < side; column++) {
                if (!seen[row][column]) {
                    markRegion(picture, row, column, seen);
                    regions++;
                }
            }
        }
        return regions;
    }

    // </spoiler>
    static int[] countBothWays(String[] picture) {
        // <spoiler>
        String[] repainted = new String[picture.length];
        for (int row = 0; row < picture.length; row++) {
            repainted[row] = picture[row].replace('G', 'R');
        }
        return new int[] {countRegions(picture), countRegions(repainted)};
        // </spoiler> return new int[] {0, 0};
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        String[] picture = new String[Integer.parseInt(in.readLine())];
        for (int row = 0; row < picture.length; row++) {
            picture[row] = in.readLine();
        }
        int[] regions = countBothWays(picture);
        System.out.println(regions[0] + " " + regions[1]);
    }
}
