// Clears the cell where a robot began after each of its walks, whoever stands there now.
import java.util.Scanner;

public class Main {
    static int A, B;
    static int[] dx = {0, 1, 0, -1}, dy = {1, 0, -1, 0};
    static int[][] map = new int[102][102];

    static class Robot {
        int id, x, y, firstX, firstY, dir;

        void forward(int count) {
            map[x][y] = 0;
            while (count-- > 0) {
                x += dx[dir];
                y += dy[dir];
                if (x < 1 || x > A || y < 1 || y > B)
                    crash("the wall");
                if (map[x][y] != 0)
                    crash("robot " + map[x][y]);
            }
            map[firstX][firstY] = 0;
            map[x][y] = id;
        }

        void crash(String into) {
            System.out.printf("Robot %d crashes into %s%n", id, into);
            System.exit(0);
        }
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        A = sc.nextInt();
        B = sc.nextInt();
        int N = sc.nextInt(), M = sc.nextInt();
        Robot[] robots = new Robot[N + 1];
        for (int i = 1; i <= N; i++) {
            Robot robot = robots[i] = new Robot();
            robot.x = robot.firstX = sc.nextInt();
            robot.y = robot.firstY = sc.nextInt();
            robot.dir = "NESW".indexOf(sc.next());
            robot.id = map[robot.x][robot.y] = i;
        }
        for (int i = 0; i < M; i++) {
            Robot robot = robots[sc.nextInt()];
            String order = sc.next();
            int count = sc.nextInt();
            if (order.equals("F"))
                robot.forward(count);
            else
                robot.dir = (robot.dir + (order.equals("R") ? 1 : 3) * count) % 4;
        }
        System.out.println("OK");
    }
}
