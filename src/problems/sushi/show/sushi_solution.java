// Slide a run of k plates once round the belt, counting the pieces of each kind in it. The number
// of kinds changes only when a count reaches 0 or leaves it. The coupon is a piece that is there
// from the start and never leaves. O(N + d).
import java.io.*;
import java.util.*;

public class Main {
    static int mostKinds(int[] plates, int kindCount, int runLength, int coupon) {
        // <spoiler>
        int[] pieces = new int[kindCount + 1];
        pieces[coupon] = 1;
        int kinds = 1;
        for (int i = 0; i < runLength; i++) {
            if (pieces[plates[i]]++ == 0) {
                kinds++;
            }
        }
        int best = kinds;
        for (int first = 0; first < plates.length; first++) {
            if (--pieces[plates[first]] == 0) {
                kinds--;
            }
            if (pieces[plates[(first + runLength) % plates.length]]++ == 0) {
                kinds++;
            }
            best = Math.max(best, kinds);
        }
        return best;
        // </spoiler> return 0;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer words = new StringTokenizer(in.readLine());
        int[] plates = new int[Integer.parseInt(words.nextToken())];
        int kindCount = Integer.parseInt(words.nextToken());
        int runLength = Integer.parseInt(words.nextToken());
        int coupon = Integer.parseInt(words.nextToken());
        for (int i = 0; i < plates.length; i++) {
            plates[i] = Integer.parseInt(in.readLine());
        }
        System.out.println(mostKinds(plates, kindCount, runLength, coupon));
    }
}
