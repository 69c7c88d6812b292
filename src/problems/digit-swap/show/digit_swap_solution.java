// List every number that exactly 1 swap can make, from those every number that exactly 2 can make,
// and so on. A number is listed once for each step, but may come back at a later one. No list is
// longer than the 720 orders of six digits.
import java.io.*;
import java.util.*;

public class Main {
    // Returns -1 if that many swaps cannot be made.
    static int largestNumber(int start, int swaps) {
        // <spoiler>
        Set<String> numbers = Collections.singleton(String.valueOf(start));
        for (int step = 0; step < swaps; step++) {
            Set<String> next = new HashSet<>();
            for (String number : numbers) {
                for (int i = 0; i < number.length(); i++) {
                    for (int j = i + 1; j < number.length(); j++) {
                        char[] digits = number.toCharArray();
                        digits[i] = number.charAt(j);
                        digits[j] = number.charAt(i);
                        if (digits[0] != '0') {
                            next.add(new String(digits));
                        }
                    }
                }
            }
            numbers = next;
        }
        // The numbers are equally long, so as strings they compare as they do as numbers.
        return numbers.isEmpty() ? -1 : Integer.parseInt(Collections.max(numbers));
        // </spoiler> return 0;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer words = new StringTokenizer(in.readLine());
        int start = Integer.parseInt(words.nextToken());
        int swaps = Integer.parseInt(words.nextToken());
        System.out.println(largestNumber(start, swaps));
    }
}
