package hanoi_shim;

import java.lang.invoke.MethodType;
import java.lang.reflect.Array;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.lang.reflect.WildcardType;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Stack;

/**
 * Turns Literals into values of the types that a method takes, and adds up how far it had to
 * stretch them. For one that does not fit, it throws an IllegalArgumentException.
 */
final class Converter {
    private int cost;

    int cost() {
        return cost;
    }

    Object convert(Literal literal, Type type) {
        Class<?> wanted = erase(type);
        if (literal.kind() == Literal.Kind.NULL && !wanted.isPrimitive()) {
            return null;
        }
        if (literal.kind() == Literal.Kind.LIST) {
            return wanted.isArray() ? toArray(literal, type) : toCollection(literal, type);
        }

        // As in Java, a primitive fits better than its box, and that better than Object.
        Class<?> boxed = MethodType.methodType(wanted).wrap().returnType();
        List<Object> readings = readingsOf(literal);
        for (int i = 0; i < readings.size(); i++) {
            Object reading = readings.get(i);
            if (boxed.isInstance(reading)) {
                cost += i;
                cost += wanted.isPrimitive() ? 0 : readings.size();
                cost += boxed == reading.getClass() ? 0 : readings.size();
                return reading;
            }
        }
        throw new IllegalArgumentException("wrong type");
    }

    /** The values that it may stand for, the likeliest first. */
    private static List<Object> readingsOf(Literal literal) {
        String text = literal.text();
        return switch (literal.kind()) {
            case INTEGER -> readingsOf(new BigInteger(text));
            case REAL -> List.of(Double.valueOf(text), Float.valueOf(text), new BigDecimal(text));
            case STRING -> List.of(
                    text, text.toCharArray(), new StringBuilder(text), new StringBuffer(text));
            case CHARACTER -> text.length() == 1 ? List.of(text.charAt(0), text) : List.of(text);
            case BOOLEAN -> List.of(Boolean.valueOf(text));
            case NULL, LIST -> List.of();
        };
    }

    private static List<Object> readingsOf(BigInteger number) {
        List<Object> readings = new ArrayList<>();
        if (number.bitLength() < Integer.SIZE) {
            readings.add(number.intValue());
        }
        if (number.bitLength() < Long.SIZE) {
            readings.add(number.longValue());
        }
        readings.addAll(List.of(number, number.floatValue(), number.doubleValue()));
        readings.add(new BigDecimal(number));
        if (number.bitLength() < Short.SIZE) {
            readings.add(number.shortValue());
        }
        if (number.bitLength() < Byte.SIZE) {
            readings.add(number.byteValue());
        }
        return readings;
    }

    private Object toArray(Literal list, Type type) {
        Type itemType = erase(type).getComponentType();
        if (type instanceof GenericArrayType generic) {
            itemType = generic.getGenericComponentType();
        }

        Object array = Array.newInstance(erase(itemType), list.items().size());
        for (int i = 0; i < list.items().size(); i++) {
            Array.set(array, i, convert(list.items().get(i), itemType));
        }
        return array;
    }

    private Object toCollection(Literal list, Type type) {
        Type itemType = Object.class;
        if (type instanceof ParameterizedType generic) {
            itemType = generic.getActualTypeArguments()[0];
        }

        List<Collection<Object>> choices = List.of(
                new ArrayList<>(), new LinkedList<>(), new Stack<>(),
                new ArrayDeque<>(), new LinkedHashSet<>());
        for (Collection<Object> collection : choices) {
            if (erase(type).isInstance(collection)) {
                for (Literal item : list.items()) {
                    collection.add(convert(item, itemType));
                }
                cost++;
                return collection;
            }
        }
        throw new IllegalArgumentException("not a list");
    }

    private static Class<?> erase(Type type) {
        if (type instanceof ParameterizedType generic) {
            return erase(generic.getRawType());
        }
        if (type instanceof GenericArrayType array) {
            return erase(array.getGenericComponentType()).arrayType();
        }
        if (type instanceof TypeVariable<?> variable) {
            return erase(variable.getBounds()[0]);
        }
        if (type instanceof WildcardType wildcard) {
            return erase(wildcard.getUpperBounds()[0]);
        }
        return (Class<?>) type;
    }
}
