// Turns the ring until a b comes first, which never happens to aaaa.
import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        String s = new Scanner(System.in).nextLine();
        while (s.charAt(0) != 'b')
            s = s.substring(1) + 'a';
        int window = s.replace("b", "").length();
        int min = Integer.MAX_VALUE;
        for (int i = 0; i < s.length(); i++) {
            int count = 0;
            for (int j = i; j < i + window; j++)
                if (s.charAt(j % s.length()) == 'b')
                    count++;
            min = Math.min(min, count);
        }
        System.out.println(min);
    }
}
