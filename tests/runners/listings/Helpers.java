// What the Java listings take for granted, and what tests/cli/test_listings.py makes them call.
import java.util.*;

class Helpers {
    static class Task {
        final int n;
        final char from, to, aux;

        Task(int n, char from, char to, char aux) {
            this.n = n;
            this.from = from;
            this.to = to;
            this.aux = aux;
        }
    }

    static class Pegs {
        final String letters;

        Pegs(String letters) {
            char[] sorted = letters.toCharArray();
            Arrays.sort(sorted);
            this.letters = new String(sorted);
        }

        Pegs with(char peg) { return new Pegs(letters + peg); }
        Pegs without(char peg) { return new Pegs(letters.replace("" + peg, "")); }
        public String toString() { return letters; }
    }

    static class Tree {
        int key;
        Tree left, right;
        List<Integer> inserted;

        public String toString() { return inserted.toString(); }
    }

    static char[] start, goal;
    static boolean movesTwice;

    static char leftmost(Pegs pegs) { return pegs.letters.charAt(0); }
    static int bestSplit(int n, Pegs pegs) { return pegs.letters.length() == 1 ? n - 1 : 1; }
    static boolean allowed(char from, char to) { return (to - from + 3) % 3 == 1; }
    static char third(char a, char b) { return (char) ('A' + 'B' + 'C' - a - b); }
    static boolean twiceIsShorter(int n) { return movesTwice; }

    static int largestOff(char peg, char[] where, int n) {
        return n == 0 || where[n] != peg ? n : largestOff(peg, where, n - 1);
    }

    static List<Integer> merge(List<Integer> left, List<Integer> right) {
        List<Integer> merged = new ArrayList<>(left);
        merged.addAll(right);
        Collections.sort(merged);
        return merged;
    }

    static Tree treeOf(List<Integer> keys) {
        if (keys.isEmpty()) return null;
        List<Integer> left = new ArrayList<>(), right = new ArrayList<>();
        for (int key : keys.subList(1, keys.size())) (key < keys.get(0) ? left : right).add(key);

        Tree tree = new Tree();
        tree.key = keys.get(0);
        tree.left = treeOf(left);
        tree.right = treeOf(right);
        tree.inserted = keys;
        return tree;
    }

    // ---- Tracing

    static int depth;
    static Stack<Integer> pushLines = new Stack<>();

    static String show(Object value) { return value instanceof String ? "\"" + value + "\"" : "" + value; }
    static void tell(String kind, int line, String rest) { System.out.println(kind + "|" + line + "|" + rest); }

    static void enter(int line, String call) {
        tell("call", line, call);
        if (++depth > 40) throw new StackOverflowError();
    }

    static void leave(int line) { tell("return", line, ""); depth--; }
    static <T> T result(int line, T value) { tell("return", line, show(value)); depth--; return value; }
    static void pushed(int line) { pushLines.push(line); }
    static void popped(String call) { tell("call", pushLines.pop(), call); }
    static void moveDisk(int line, int n, char from, char to) { tell("move", line, n + "|" + from + "|" + to); }
    static void moveTopDisk(int line, char from, char to) { moveDisk(line, 0, from, to); }

    static void setUp(String first, String last, boolean twice) {
        start = first.toCharArray();
        goal = last.toCharArray();
        movesTwice = twice;
    }

    static void attempt(Runnable run) {
        depth = 0;
        try {
            run.run();
        } catch (StackOverflowError endless) {
            // What it printed until then is compared.
        }
        System.out.println("--");
    }
}
