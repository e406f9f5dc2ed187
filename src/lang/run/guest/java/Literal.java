package hanoi_shim;

import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/** An argument of the call that the user typed. */
record Literal(Kind kind, String text, List<Literal> items) {
    enum Kind { INTEGER, REAL, STRING, CHARACTER, BOOLEAN, NULL, LIST }

    /** The words are its kind, and its text as in a URL. A list has its length, then its items. */
    static Literal read(Iterator<String> words) {
        Kind kind = Kind.valueOf(words.next());
        String text = URLDecoder.decode(words.next(), StandardCharsets.UTF_8);

        List<Literal> items = new ArrayList<>();
        while (kind == Kind.LIST && items.size() < Integer.parseInt(text)) {
            items.add(read(words));
        }
        return new Literal(kind, text, items);
    }
}
