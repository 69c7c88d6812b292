// Reads with a BufferedReader, but main lacks "throws IOException".
import java.io.BufferedReader;
import java.io.InputStreamReader;

public class Main {
    public static void main(String[] arguments) {
        System.out.println(new BufferedReader(new InputStreamReader(System.in)).readLine());
    }
}
