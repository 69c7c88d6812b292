// Does not empty the queue between cases, so an early answer leaves cells in it.
import java.io.*;
import java.util.*;

public class Main {
    static BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
    static StringBuilder sb = new StringBuilder();
    static Queue<int[]> fires = new ArrayDeque<>();
    static int[] dx = {-1, 1, 0, 0}, dy = {0, 0, -1, 1};
    static char[][] map;
    static int w, h;

    static boolean spread(Queue<int[]> q, char mark) {
        boolean out = false;
        for (int size = q.size(); size > 0; size--) {
            int[] cur = q.poll();
            for (int d = 0; d < 4; d++) {
                int nx = cur[0] + dx[d], ny = cur[1] + dy[d];
                if (nx < 0 || ny < 0 || nx >= h || ny >= w) {
                    out = true;
                } else if (map[nx][ny] == '.') {
                    map[nx][ny] = mark;
                    q.add(new int[] {nx, ny});
                }
            }
        }
        return out;
    }

    static String bfs(Queue<int[]> person) {
        for (int time = 1; !person.isEmpty(); time++) {
            spread(fires, '*');
            if (spread(person, '@'))
                return String.valueOf(time);
        }
        return "IMPOSSIBLE";
    }

    public static void main(String[] args) throws IOException {
        int T = Integer.parseInt(br.readLine());
        while (T-- > 0) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            w = Integer.parseInt(st.nextToken());
            h = Integer.parseInt(st.nextToken());
            map = new char[h][];
            Queue<int[]> person = new ArrayDeque<>();
            for (int i = 0; i < h; i++) {
                map[i] = br.readLine().toCharArray();
                for (int j = 0; j < w; j++) {
                    if (map[i][j] == '*')
                        fires.add(new int[] {i, j});
                    if (map[i][j] == '@')
                        person.add(new int[] {i, j});
                }
            }
            sb.append(bfs(person)).append("\n");
        }
        System.out.println(sb);
    }
}
