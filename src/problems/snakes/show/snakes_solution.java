// A breadth-first search over the squares on which the token can rest. A throw and the jump that
// follows it are one edge, so a jump is never skipped and never costs a turn. At most 600 edges.
import java.io.*;
import java.util.*;

public class Main {
    static final int GOAL = 100;

    static int fewestTurns(Map<Integer, Integer> jumps) {
        // <spoiler>
        Map<Integer, Integer> turns = new HashMap<>();
        turns.put(1, 0);
        Queue<Integer> queue = new ArrayDeque<>();
        queue.add(1);
        while (!queue.isEmpty()) {
            int here = queue.poll();
            for (int landing = here + 1; landing <= Math.min(here + 6, GOAL); landing++) {
                int next = jumps.getOrDefault(landing, landing);
                if (!turns.containsKey(next)) {
                    turns.put(next, turns.get(here) + 1);
                    queue.add(next);
                }
            }
        }
        return turns.get(GOAL);
        // </spoiler> return 0;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer words = new StringTokenizer(in.readLine());
        int ladders = Integer.parseInt(words.nextToken());
        int snakes = Integer.parseInt(words.nextToken());
        // From where each ladder or snake starts to where it ends.
        Map<Integer, Integer> jumps = new HashMap<>();
        for (int i = 0; i < ladders + snakes; i++) {
            words = new StringTokenizer(in.readLine());
            jumps.put(Integer.parseInt(words.nextToken()), Integer.parseInt(words.nextToken()));
        }
        System.out.println(fewestTurns(jumps));
    }
}
