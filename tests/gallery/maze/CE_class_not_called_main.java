// Keeps the class name that it had in the editor.
public class Maze {
    public static void main(String[] arguments) {
        System.out.println(0);
    }
}
