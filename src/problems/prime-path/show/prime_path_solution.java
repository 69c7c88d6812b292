// A breadth-first search in which a prime's neighbours are the primes that one changed digit gives.
// One sieve serves all cases; each search starts with its own fresh table, and visits at most the
// 1,061 primes of four digits.
import java.io.*;
import java.util.*;

public class Main {
    // <spoiler>
    static final int LOWEST = 1000;
    static final int LIMIT = 10000;
    static final int UNSEEN = -1;
    static final boolean[] IS_COMPOSITE = sieve();

    static boolean[] sieve() {
        boolean[] isComposite = new boolean[LIMIT];
        for (int factor = 2; factor * factor < LIMIT; factor++) {
            for (int multiple = factor * factor; multiple < LIMIT; multiple += factor) {
                isComposite[multiple] = true;
            }
        }
        return isComposite;
    }

    // </spoiler>
    // Returns -1 if there is no way.
    static int fewestSteps(int start, int goal) {
        // <spoiler>
        int[] steps = new int[LIMIT];
        Arrays.fill(steps, UNSEEN);
        steps[start] = 0;
        Queue<Integer> queue = new ArrayDeque<>();
        queue.add(start);
        while (!queue.isEmpty() && steps[goal] == UNSEEN) {
            int here = queue.poll();
            for (int unit = 1; unit < LIMIT; unit *= 10) {
                int withoutDigit = here - here / unit % 10 * unit;
                for (int digit = 0; digit <= 9; digit++) {
                    int next = withoutDigit + digit * unit;
                    if (next >= LOWEST && !IS_COMPOSITE[next] && steps[next] == UNSEEN) {
                        steps[next] = steps[here] + 1;
                        queue.add(next);
                    }
                }
            }
        }
        return steps[goal];
        // </spoiler> return 0;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringBuilder out = new StringBuilder();
        for (int cases = Integer.parseInt(in.readLine()); cases > 0; cases--) {
            StringTokenizer words = new StringTokenizer(in.readLine());
            int start = Integer.parseInt(words.nextToken());
            int goal = Integer.parseInt(words.nextToken());
            int steps = fewestSteps(start, goal);
            out.append(steps < 0 ? "Impossible" : steps).append('\n');
        }
        System.out.print(out);
    }
}
