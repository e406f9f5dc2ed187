package hanoi_shim;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.Map;

/**
 * A hash of whole values, so that two which are cut to the same text are still told apart. Arrays
 * and collections count by what they hold. An object counts by its identity and its own fields. The
 * program's hashCode and equals are never called.
 */
final class ValueKey {
    private static final long MULTIPLIER = 0x9E3779B97F4A7C15L;
    private static final int MAX_NESTING = 100;

    /** Two objects may share an identityHashCode, so each gets a number. */
    private static final Map<Object, Integer> NUMBERS = new IdentityHashMap<>();

    private static long unreadableCount;

    /** The containers met so far, in their order. One may hold itself. */
    private final Map<Object, Integer> seen = new IdentityHashMap<>();

    private long hash = 1;

    private ValueKey() {}

    static String of(Object receiver, Object[] values) {
        ValueKey key = new ValueKey();
        try {
            key.add(receiver, 0);
            for (Object value : values) {
                key.add(value, 0);
            }
        } catch (RuntimeException unreadable) { // then it equals no other
            unreadableCount++;
            return "?" + unreadableCount;
        }
        return Long.toHexString(key.hash);
    }

    private void mix(long number) {
        hash = (hash ^ number) * MULTIPLIER;
        hash ^= hash >>> Integer.SIZE;
    }

    private void add(Object value, int nesting) {
        if (ValueText.isPlain(value)) {
            addPlain(value);
            return;
        }

        Class<?> type = value.getClass();
        boolean isCollection = value instanceof Collection || value instanceof Map;
        if (!type.isArray() && !(isCollection && ValueText.isLibrary(type))) {
            addObject(value);
            return;
        }

        Integer earlier = seen.putIfAbsent(value, seen.size());
        if (earlier != null) {
            mix('^');
            mix(earlier);
        } else if (nesting == MAX_NESTING) {
            throw new IllegalStateException("nested too deeply");
        } else {
            mix('[');
            addItems(value, nesting + 1);
            mix(MULTIPLIER);
        }
    }

    private void addPlain(Object value) {
        if (value == null) {
            mix(-1);
            return;
        }

        mix(value.getClass().getName().hashCode());
        if (value instanceof Integer || value instanceof Long) {
            mix(((Number) value).longValue());
            return;
        }
        String text = value.toString();
        mix(text.length());
        for (int i = 0; i < text.length(); i++) {
            mix(text.charAt(i));
        }
    }

    private void addObject(Object object) {
        addIdentity(object);
        for (Field field : ValueText.fieldsOf(object)) {
            Object value = ValueText.read(field, object);
            if (ValueText.isPlain(value)) {
                addPlain(value);
            } else {
                addIdentity(value);
            }
        }
    }

    private void addIdentity(Object object) {
        NUMBERS.putIfAbsent(object, NUMBERS.size());
        mix('@');
        mix(NUMBERS.get(object));
    }

    /** The usual arrays have loops of their own, since reflection is many times slower. */
    private void addItems(Object container, int nesting) {
        if (container instanceof int[] numbers) {
            for (int number : numbers) {
                mix(number);
            }
        } else if (container instanceof long[] numbers) {
            for (long number : numbers) {
                mix(number);
            }
        } else if (container instanceof double[] numbers) {
            for (double number : numbers) {
                mix(Double.doubleToLongBits(number));
            }
        } else if (container instanceof char[] characters) {
            for (char character : characters) {
                mix(character);
            }
        } else if (container instanceof boolean[] flags) {
            for (boolean flag : flags) {
                mix(flag ? 1 : 0);
            }
        } else if (container instanceof Object[] items) {
            for (Object item : items) {
                add(item, nesting);
            }
        } else if (container instanceof Collection<?> items) {
            for (Object item : items) {
                add(item, nesting);
            }
        } else if (container instanceof Map<?, ?> map) {
            for (Map.Entry<?, ?> entry : map.entrySet()) {
                add(entry.getKey(), nesting);
                add(entry.getValue(), nesting);
            }
        } else {
            for (int i = 0; i < Array.getLength(container); i++) {
                addPlain(Array.get(container, i));
            }
        }
    }
}
