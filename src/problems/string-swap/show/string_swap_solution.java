// In the end the letters a fill a window as long as there are of them. Each b in that window costs
// one swap with an a outside it, so slide the window round the ring and take the fewest letters b.
// O(length).
import java.io.*;

public class Main {
    static int fewestSwaps(String word) {
        // <spoiler>
        int window = word.replace("b", "").length();
        int swaps = word.substring(0, window).replace("a", "").length();
        int fewest = swaps;
        for (int first = 0; first < word.length(); first++) {
            if (word.charAt((first + window) % word.length()) == 'b') {
                swaps++;
            }
            if (word.charAt(first) == 'b') {
                swaps--;
            }
            fewest = Math.min(fewest, swaps);
        }
        return fewest;
        // </spoiler> return 0;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        System.out.println(fewestSwaps(in.readLine()));
    }
}
