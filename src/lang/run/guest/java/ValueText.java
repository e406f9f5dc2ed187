package hanoi_shim;

import java.io.File;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Map;

/**
 * Writes a value as Java does, cut to fit. It never calls the program's own toString, which may
 * recur or print: an object of the program is shown by its fields, one level deep.
 */
final class ValueText {
    private static final int WIDTH = 40;

    private static final ClassValue<List<Field>> FIELDS = new ClassValue<>() {
        @Override
        protected List<Field> computeValue(Class<?> type) {
            List<Field> fields = new ArrayList<>();
            if (isLibrary(type)) {
                return fields;
            }

            fields.addAll(get(type.getSuperclass()));
            for (Field field : type.getDeclaredFields()) {
                if (!Modifier.isStatic(field.getModifiers()) && !field.isSynthetic()) {
                    field.setAccessible(true);
                    fields.add(field);
                }
            }
            return fields;
        }
    };

    private final StringBuilder text = new StringBuilder();

    private ValueText() {}

    static String of(Object value) {
        ValueText writer = new ValueText();
        try {
            writer.write(value, true);
        } catch (RuntimeException unreadable) { // such as a subList of a list that has changed
            return nameOf(value.getClass());
        }

        StringBuilder text = writer.text;
        if (text.codePointCount(0, text.length()) <= WIDTH) {
            return text.toString();
        }
        return text.substring(0, text.offsetByCodePoints(0, WIDTH - "...".length())) + "...";
    }

    static String ofException(Throwable error) {
        String name = nameOf(error.getClass());
        try {
            Method getMessage = error.getClass().getMethod("getMessage");
            boolean isSafe = isLibrary(getMessage.getDeclaringClass());
            return isSafe && error.getMessage() != null ? name + ": " + error.getMessage() : name;
        } catch (NoSuchMethodException impossible) {
            throw new AssertionError(impossible);
        }
    }

    static boolean isLibrary(Class<?> type) {
        return type.getModule().isNamed();
    }

    /** Whether its toString is the library's, and tells all that there is to know of it. */
    static boolean isPlain(Object value) {
        if (value == null) {
            return true;
        }
        boolean isOfPlainKind = value instanceof Number || value instanceof CharSequence
                || value instanceof Character || value instanceof Boolean
                || value instanceof File || value instanceof Path;
        return isOfPlainKind && isLibrary(value.getClass());
    }

    /** Those that the program declares. */
    static List<Field> fieldsOf(Object object) {
        return FIELDS.get(object.getClass());
    }

    static Object read(Field field, Object object) {
        try {
            return field.get(object);
        } catch (IllegalAccessException impossible) {
            throw new AssertionError(impossible);
        }
    }

    private static String nameOf(Class<?> type) {
        if (type.isSynthetic() || type.isAnonymousClass()) {
            Class<?>[] interfaces = type.getInterfaces();
            return nameOf(interfaces.length > 0 ? interfaces[0] : type.getSuperclass());
        }
        return type.getSimpleName();
    }

    /** A character may take two chars. This also ends a list that holds itself. */
    private boolean isFull() {
        return text.length() > 2 * WIDTH;
    }

    private void write(Object value, boolean showsFields) {
        if (isFull()) {
            return;
        }

        if (value instanceof Character) {
            writeQuoted(value.toString(), '\'');
        } else if (isPlain(value) && value instanceof CharSequence characters) {
            writeQuoted(characters, '"');
        } else if (isPlain(value)) {
            text.append(value);
        } else if (value instanceof Enum<?> constant) {
            text.append(constant.name());
        } else if (value.getClass().isArray()) {
            List<Object> items = new ArrayList<>();
            for (int i = 0; i < Math.min(Array.getLength(value), WIDTH); i++) {
                items.add(Array.get(value, i));
            }
            writeItems(items, showsFields);
        } else if (isLibrary(value.getClass()) && value instanceof Collection<?> items) {
            writeItems(items, showsFields);
        } else if (isLibrary(value.getClass()) && value instanceof Map<?, ?> map) {
            writeMap(map, showsFields);
        } else {
            text.append(nameOf(value.getClass()));
            if (showsFields && !fieldsOf(value).isEmpty()) {
                writeFields(value);
            }
        }
    }

    private void writeQuoted(CharSequence characters, char quote) {
        text.append(quote);
        for (int i = 0; i < characters.length() && !isFull(); i++) {
            char character = characters.charAt(i);
            int escape = ("\n\t\r\\" + quote).indexOf(character);
            if (escape >= 0) {
                text.append('\\').append(("ntr\\" + quote).charAt(escape));
            } else if (Character.isISOControl(character)) {
                text.append(String.format("\\u%04x", (int) character));
            } else {
                text.append(character);
            }
        }
        text.append(quote);
    }

    private void writeItems(Collection<?> items, boolean showsFields) {
        text.append('[');
        for (Iterator<?> rest = items.iterator(); rest.hasNext() && !isFull(); ) {
            write(rest.next(), showsFields);
            text.append(rest.hasNext() ? ", " : "");
        }
        text.append(']');
    }

    private void writeMap(Map<?, ?> map, boolean showsFields) {
        text.append('{');
        Iterator<? extends Map.Entry<?, ?>> rest = map.entrySet().iterator();
        while (rest.hasNext() && !isFull()) {
            Map.Entry<?, ?> entry = rest.next();
            write(entry.getKey(), showsFields);
            text.append('=');
            write(entry.getValue(), showsFields);
            text.append(rest.hasNext() ? ", " : "");
        }
        text.append('}');
    }

    /** As a record writes itself. Plain values go first, since they tell one node from another. */
    private void writeFields(Object object) {
        List<Field> plain = new ArrayList<>();
        List<Field> others = new ArrayList<>();
        for (Field field : fieldsOf(object)) {
            Object value = read(field, object);
            if (value != null && isPlain(value)) {
                plain.add(field);
            } else {
                others.add(field);
            }
        }
        plain.addAll(others);

        String separator = "[";
        for (Field field : plain) {
            text.append(separator).append(field.getName()).append('=');
            write(read(field, object), false);
            separator = ", ";
        }
        text.append(']');
    }
}
