// Calls a learner's Java or Kotlin method on the plain form of an input. What it returns goes to
// descriptor 3, apart from anything that it prints. The property puri.class names its class. In a
// package, the learner's classes cannot hide the library's from it.
package puri_harness;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.StringTokenizer;

class PuriHarness {
    private static String[] take(StringTokenizer words, int count) {
        String[] taken = new String[count];
        for (int i = 0; i < count; i++) {
            taken[i] = words.nextToken();
        }
        return taken;
    }

    private static String readInput() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        for (int next = System.in.read(); next >= 0; next = System.in.read()) {
            bytes.write(next);
        }
        return bytes.toString();
    }

    // An inner class that is not static needs an object of the class around it.
    private static Object make(Class<?> type) throws ReflectiveOperationException {
        Class<?> outer = Modifier.isStatic(type.getModifiers()) ? null : type.getDeclaringClass();
        Constructor<?> constructor =
            outer == null ? type.getDeclaredConstructor() : type.getDeclaredConstructor(outer);
        constructor.setAccessible(true);
        return outer == null ? constructor.newInstance() : constructor.newInstance(make(outer));
    }

    private static Method findSolution(Class<?> type) {
        try {
            return type.getDeclaredMethod("solution", String[].class, String[].class);
        } catch (NoSuchMethodException inherited) {
            return findSolution(type.getSuperclass());
        }
    }

    private static Object call(Class<?> type, String[] storage, String[] requests)
        throws Throwable {
        Method method = findSolution(type);
        method.setAccessible(true);
        try {
            return method.invoke(Modifier.isStatic(method.getModifiers()) ? null : make(type),
                                 storage, requests);
        } catch (InvocationTargetException wrapped) {
            throw wrapped.getCause();
        }
    }

    public static void main(String[] unused) throws Throwable {
        StringTokenizer words = new StringTokenizer(readInput());
        String[] storage = take(words, Integer.parseInt(take(words, 2)[0]));
        String[] requests = take(words, Integer.parseInt(words.nextToken()));
        Object answer = call(Class.forName(System.getProperty("puri.class")), storage, requests);
        try (PrintStream returned = new PrintStream("/dev/fd/3")) {
            returned.println(answer);
        }
        System.exit(0);
    }
}
