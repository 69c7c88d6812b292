// Keeps one cost to a cell, and drops a beam that arrives as cheaply in another direction.
import java.io.*;
import java.util.*;

public class Main {
    static final int[] dr = {-1, 1, 0, 0};
    static final int[] dc = {0, 0, -1, 1};

    public static void main(String[] args) throws Exception {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        int[] size = Arrays.stream(br.readLine().split(" ")).mapToInt(Integer::parseInt).toArray();
        int W = size[0], H = size[1];
        char[][] map = new char[H][];
        int[][] dist = new int[H][W];
        int[] start = null;
        for (int i = 0; i < H; i++) {
            String line = br.readLine();
            map[i] = line.toCharArray();
            Arrays.fill(dist[i], Integer.MAX_VALUE);
            if (start == null && line.contains("C"))
                start = new int[] {i, line.indexOf('C'), -1, -1};
        }
        map[start[0]][start[1]] = '*';
        PriorityQueue<int[]> pq = new PriorityQueue<>((a, b) -> a[3] - b[3]);
        pq.add(start);
        while (map[pq.peek()[0]][pq.peek()[1]] != 'C') {
            int[] cur = pq.poll();
            for (int d = 0; d < 4; d++) {
                int r = cur[0] + dr[d], c = cur[1] + dc[d];
                int cost = cur[2] == d ? cur[3] : cur[3] + 1;
                if (r < 0 || c < 0 || r >= H || c >= W || map[r][c] == '*')
                    continue;
                if (cost < dist[r][c]) {
                    dist[r][c] = cost;
                    pq.add(new int[] {r, c, d, cost});
                }
            }
        }
        System.out.println(pq.peek()[3]);
    }
}
