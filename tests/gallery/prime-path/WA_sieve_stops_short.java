// Stops the sieve before 97, and so takes 9409 for a prime.
import java.io.*;
import java.util.*;

public class Main {
    static boolean[] notPrime = new boolean[10000];

    static {
        for (int i = 2; i < 97; i++)
            for (int j = i * 2; j < 10000; j += i)
                notPrime[j] = true;
    }

    static int bfs(int from, int to) {
        int[] dist = new int[10000];
        Queue<Integer> q = new LinkedList<>();
        q.add(from);
        dist[from] = 1;
        while (!q.isEmpty() && dist[to] == 0) {
            int cur = q.poll();
            for (int unit = 1; unit <= 1000; unit *= 10) {
                for (int digit = 0; digit < 10; digit++) {
                    int next = cur + (digit - cur / unit % 10) * unit;
                    if (next < 1000 || notPrime[next] || dist[next] != 0)
                        continue;
                    dist[next] = dist[cur] + 1;
                    q.add(next);
                }
            }
        }
        return dist[to] - 1;
    }

    public static void main(String[] args) throws IOException {
        try (BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
             BufferedWriter bw = new BufferedWriter(new OutputStreamWriter(System.out))) {
            for (int T = Integer.parseInt(br.readLine()); T > 0; T--) {
                StringTokenizer st = new StringTokenizer(br.readLine());
                int steps = bfs(Integer.parseInt(st.nextToken()), Integer.parseInt(st.nextToken()));
                bw.write(steps < 0 ? "Impossible\n" : steps + "\n");
            }
        }
    }
}
