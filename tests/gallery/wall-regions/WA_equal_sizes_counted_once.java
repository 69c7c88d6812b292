// Tells regions apart by their sizes.
import java.io.*;
import java.util.*;

public class Main implements Runnable {
    static int N, M;
    static char[][] map;
    static int[][] group;
    static List<Integer> sizes = new ArrayList<>(List.of(0));

    static int dfs(int r, int c) {
        if (map[r][c] != '0' || group[r][c] != 0)
            return 0;
        group[r][c] = sizes.size();
        return 1 + dfs(r - 1, c) + dfs(r + 1, c) + dfs(r, c - 1) + dfs(r, c + 1);
    }

    static int count(int r, int c) {
        Set<Integer> near = new HashSet<>();
        for (int id :
             new int[] {group[r - 1][c], group[r + 1][c], group[r][c - 1], group[r][c + 1]})
            near.add(sizes.get(id));
        int sum = 1;
        for (int size : near)
            sum += size;
        return sum;
    }

    static void solve() throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        BufferedWriter bw = new BufferedWriter(new OutputStreamWriter(System.out));
        String[] first = br.readLine().split(" ");
        N = Integer.parseInt(first[0]);
        M = Integer.parseInt(first[1]);
        map = new char[N + 2][M + 2];
        group = new int[N + 2][M + 2];
        for (int r = 1; r <= N; r++)
            br.readLine().getChars(0, M, map[r], 1);
        for (int r = 1; r <= N; r++)
            for (int c = 1; c <= M; c++)
                if (map[r][c] == '0' && group[r][c] == 0)
                    sizes.add(dfs(r, c));
        for (int r = 1; r <= N; r++) {
            for (int c = 1; c <= M; c++)
                bw.write(map[r][c] == '0' ? '0' : '0' + count(r, c) % 10);
            bw.newLine();
        }
        bw.flush();
        bw.close();
    }

    public void run() {
        try {
            solve();
        } catch (IOException e) {
            e.printStackTrace();
        }
    }

    public static void main(String[] args) {
        new Thread(null, new Main(), "", 1 << 28).start();
    }
}
