// Do as the orders say, one step at a time, and stop at the first crash. A map of the field tells
// which robot stands where; every step updates both the map and the robot, so the two never
// disagree. O(orders * count).
import java.io.*;
import java.util.*;

public class Main {
    static class Robot {
        int x, y;
        char heading;

        Robot(StringTokenizer words) {
            x = Integer.parseInt(words.nextToken());
            y = Integer.parseInt(words.nextToken());
            heading = words.nextToken().charAt(0);
        }
    }

    static class Order {
        final int robot, count;
        final char action;

        Order(StringTokenizer words) {
            robot = Integer.parseInt(words.nextToken());
            action = words.nextToken().charAt(0);
            count = Integer.parseInt(words.nextToken());
        }
    }

    // <spoiler>
    // Clockwise, so that a right turn adds 1 and a left turn adds 3.
    static final String HEADINGS = "NESW";
    static final int[][] STEPS = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

    // </spoiler>
    // Robots are numbered from 1.
    static String firstCrash(int width, int height, Robot[] robots, Order[] orders) {
        // <spoiler>
        int[][] occupant = new int[width + 1][height + 1];
        for (int number = 1; number < robots.length; number++) {
            occupant[robots[number].x][robots[number].y] = number;
        }
        for (Order order : orders) {
            Robot robot = robots[order.robot];
            int heading = HEADINGS.indexOf(robot.heading);
            if (order.action != 'F') {
                int turn = order.action == 'R' ? 1 : 3;
                robot.heading = HEADINGS.charAt((heading + turn * order.count) % 4);
                continue;
            }
            for (int i = 0; i < order.count; i++) {
                occupant[robot.x][robot.y] = 0;
                robot.x += STEPS[heading][0];
                robot.y += STEPS[heading][1];
                if (robot.x < 1 || robot.x > width || robot.y < 1 || robot.y > height) {
                    return "Robot " + order.robot + " crashes into the wall";
                }
                int other = occupant[robot.x][robot.y];
                if (other != 0) {
                    return "Robot " + order.robot + " crashes into robot " + other;
                }
                occupant[robot.x][robot.y] = order.robot;
            }
        }
        return "OK";
        // </spoiler> return "OK";
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer words = new StringTokenizer(in.readLine());
        int width = Integer.parseInt(words.nextToken());
        int height = Integer.parseInt(words.nextToken());
        words = new StringTokenizer(in.readLine());
        Robot[] robots = new Robot[Integer.parseInt(words.nextToken()) + 1];
        Order[] orders = new Order[Integer.parseInt(words.nextToken())];
        for (int number = 1; number < robots.length; number++) {
            robots[number] = new Robot(new StringTokenizer(in.readLine()));
        }
        for (int i = 0; i < orders.length; i++) {
            orders[i] = new Order(new StringTokenizer(in.readLine()));
        }
        System.out.println(firstCrash(width, height, robots, orders));
    }
}
