package hanoi_shim;

import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;

/** Makes the call that the user typed, in place of main. */
final class Caller {
    /** A method that can take the arguments. The lower the cost, the better they fit. */
    private record Match(Method method, Object[] arguments, int cost) {}

    private Caller() {}

    /** The words are two Literals: the method's name, and the list of its arguments. */
    static void call(Iterator<String> words) throws IOException, ReflectiveOperationException {
        String name = Literal.read(words).text();
        List<Literal> arguments = Literal.read(words).items();

        List<Method> methods = methodsNamed(name);
        if (methods.isEmpty()) {
            Tracer.stop("X", "missing", name, 0);
        }

        List<Match> matches = new ArrayList<>();
        for (Method method : methods) {
            try {
                matches.add(match(method, arguments));
            } catch (IllegalArgumentException misfit) {
                continue; // another overload may fit
            }
        }
        if (matches.isEmpty()) {
            Tracer.stop("X", "arguments", name, 0);
        }

        matches.sort(Comparator.comparingInt(Match::cost));
        Match best = matches.get(0);
        Class<?> owner = best.method().getDeclaringClass();
        for (Match other : matches) {
            if (other.cost() == best.cost() && other.method().getDeclaringClass() != owner) {
                Tracer.stop("X", "ambiguous", name, 0);
            }
        }

        boolean isStatic = Modifier.isStatic(best.method().getModifiers());
        best.method().setAccessible(true);
        best.method().invoke(isStatic ? null : newInstance(owner, name), best.arguments());
    }

    private static List<Method> methodsNamed(String name)
            throws IOException, ClassNotFoundException {
        List<String> files;
        try (Stream<Path> paths = Files.walk(Tracer.CLASSES)) {
            files = paths.map(path -> Tracer.CLASSES.relativize(path).toString())
                    .filter(file -> file.endsWith(".class") && !file.startsWith("hanoi_shim/"))
                    .toList();
        }

        List<Method> methods = new ArrayList<>();
        for (String file : files) {
            String className = file.substring(0, file.lastIndexOf('.')).replace('/', '.');
            Class<?> type = Class.forName(className, false, Caller.class.getClassLoader());
            for (Method method : type.getDeclaredMethods()) {
                String fullName = "." + className.replace('$', '.') + "." + method.getName();
                boolean hasCode =
                        !method.isSynthetic() && !Modifier.isAbstract(method.getModifiers());
                if (hasCode && fullName.endsWith("." + name)) {
                    methods.add(method);
                }
            }
        }

        // Reflection gives them in no fixed order.
        methods.sort(Comparator.comparing(Method::toString));
        return methods;
    }

    private static Match match(Method method, List<Literal> given) {
        Type[] types = method.getGenericParameterTypes();
        List<Literal> arguments = method.isVarArgs() ? gatherRest(given, types.length - 1) : given;
        if (arguments.size() != types.length) {
            throw new IllegalArgumentException("wrong number of arguments");
        }

        Converter converter = new Converter();
        Object[] values = new Object[types.length];
        for (int i = 0; i < types.length; i++) {
            values[i] = converter.convert(arguments.get(i), types[i]);
        }
        return new Match(method, values, converter.cost() + (method.isVarArgs() ? 1 : 0));
    }

    /** Makes one list of the arguments from this place on, unless they are one already. */
    private static List<Literal> gatherRest(List<Literal> given, int place) {
        boolean isGathered =
                given.size() == place + 1 && given.get(place).kind() == Literal.Kind.LIST;
        if (isGathered || given.size() < place) {
            return given;
        }

        List<Literal> arguments = new ArrayList<>(given.subList(0, place));
        arguments.add(new Literal(Literal.Kind.LIST, "", given.subList(place, given.size())));
        return arguments;
    }

    private static Object newInstance(Class<?> type, String name)
            throws ReflectiveOperationException {
        if (!Modifier.isAbstract(type.getModifiers())) {
            for (Constructor<?> constructor : type.getDeclaredConstructors()) {
                constructor.setAccessible(true);
                if (constructor.getParameterCount() == 0) {
                    return constructor.newInstance();
                }
                if (constructor.getParameterCount() == 1 && isInner(type)) {
                    return constructor.newInstance(newInstance(type.getEnclosingClass(), name));
                }
            }
        }
        Tracer.stop("X", "object", name, 0);
        return null;
    }

    /** Then each constructor takes the outer object first. */
    private static boolean isInner(Class<?> type) {
        return type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
    }
}
