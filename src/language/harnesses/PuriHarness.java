// Calls a learner's Java or Kotlin method, as language/function.h describes. The property
// puri.class names its class. In a package, the learner's classes cannot hide the library's.
package puri_harness;

import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.WildcardType;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

class PuriHarness {
    private static String line;
    private static int at;

    private static void require(boolean fits) {
        if (!fits) {
            System.err.println("puri: the arguments do not fit the parameters");
            System.exit(1);
        }
    }

    private static boolean take(char mark) {
        boolean isThere = line.charAt(at) == mark;
        at += isThere ? 1 : 0;
        return isThere;
    }

    private static List<Object> readList(Type itemType) {
        List<Object> list = new ArrayList<>();
        for (require(take('[')); !take(']'); take(',')) {
            list.add(read(itemType));
        }
        return list;
    }

    private static Object read(Type type) {
        if (type instanceof WildcardType) {
            return read(((WildcardType)type).getUpperBounds()[0]);
        }
        if (type instanceof ParameterizedType) {
            return readList(((ParameterizedType)type).getActualTypeArguments()[0]);
        }
        Class<?> kind = (Class<?>)type;
        if (kind.isArray()) {
            List<Object> list = readList(kind.getComponentType());
            Object array = Array.newInstance(kind.getComponentType(), list.size());
            for (int i = 0; i < list.size(); i++) {
                Array.set(array, i, list.get(i));
            }
            return array;
        }
        boolean isCharacter = kind == char.class || kind == Character.class;
        boolean isQuoted = take('"');
        StringBuilder letters = new StringBuilder();
        while (isQuoted ? !take('"') : ",]".indexOf(line.charAt(at)) < 0) {
            letters.append(!take('\\') ? line.charAt(at++)
                           : take('n') ? '\n'
                           : take('t') ? '\t'
                                       : line.charAt(at++));
        }
        String word = letters.toString();
        require(isQuoted == (isCharacter || kind == String.class));
        if (isQuoted) {
            require(!isCharacter || word.length() == 1);
            return isCharacter ? (Object)word.charAt(0) : word;
        }
        if (kind == boolean.class || kind == Boolean.class) {
            require(word.equals("true") || word.equals("false"));
            return Boolean.valueOf(word);
        }
        return kind == long.class || kind == Long.class ? (Object)Long.valueOf(word)
        : kind == double.class || kind == Double.class  ? (Object)Double.valueOf(word)
        : kind == float.class || kind == Float.class    ? (Object)Float.valueOf(word)
                                                        : (Object)Integer.valueOf(word);
    }

    private static void write(StringBuilder out, Object value) {
        if (value instanceof CharSequence || value instanceof Character) {
            out.append('"');
            for (char letter : value.toString().toCharArray()) {
                if (letter < ' ') {
                    out.append(letter == '\n'   ? "\\n"
                               : letter == '\t' ? "\\t"
                                                : String.format("\\u%04x", (int)letter));
                } else {
                    out.append(letter == '"' || letter == '\\' ? "\\" : "").append(letter);
                }
            }
            out.append('"');
        } else if (value instanceof Collection || (value != null && value.getClass().isArray())) {
            Object items = value instanceof Collection ? ((Collection<?>)value).toArray() : value;
            out.append('[');
            for (int i = 0; i < Array.getLength(items); i++) {
                write(out.append(i == 0 ? "" : ","), Array.get(items, i));
            }
            out.append(']');
        } else {
            out.append(value);
        }
    }

    // An inner class that is not static needs an object of the class around it.
    private static Object make(Class<?> type) throws ReflectiveOperationException {
        Class<?> outer = Modifier.isStatic(type.getModifiers()) ? null : type.getDeclaringClass();
        Constructor<?> constructor =
            outer == null ? type.getDeclaredConstructor() : type.getDeclaredConstructor(outer);
        constructor.setAccessible(true);
        return outer == null ? constructor.newInstance() : constructor.newInstance(make(outer));
    }

    // Of those that have its name, a public one comes first.
    private static Method findMethod(Class<?> type, int count) {
        require(type != null);
        Method found = null;
        for (Method each : type.getDeclaredMethods()) {
            if (each.getName().equals("PURI_FUNCTION") && each.getParameterCount() == count &&
                (found == null || Modifier.isPublic(each.getModifiers()))) {
                found = each;
            }
        }
        return found != null ? found : findMethod(type.getSuperclass(), count);
    }

    public static void main(String[] unused) throws Throwable {
        List<String> lines = new ArrayList<>();
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
        for (String next; (next = input.readLine()) != null;) {
            lines.add(next.concat(","));
        }
        Class<?> type = Class.forName(System.getProperty("puri.class"));
        Method method = findMethod(type, lines.size());
        method.setAccessible(true);
        Object[] arguments = new Object[lines.size()];
        for (int i = 0; i < arguments.length; i++) {
            line = lines.get(i);
            at = 0;
            try {
                arguments[i] = read(method.getGenericParameterTypes()[i]);
            } catch (IllegalArgumentException | ClassCastException misfit) {
                require(false);
            }
        }
        StringBuilder out = new StringBuilder();
        try {
            boolean isStatic = Modifier.isStatic(method.getModifiers());
            Object answer = method.invoke(isStatic ? null : make(type), arguments);
            write(out, method.getReturnType() == void.class ? arguments[0] : answer);
        } catch (InvocationTargetException wrapped) {
            throw wrapped.getCause();
        }
        try (PrintStream returned = new PrintStream("/dev/fd/3", "UTF-8")) {
            returned.println(out);
        }
        System.exit(0);
    }
}
