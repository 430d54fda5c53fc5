import java.io.*;
import java.lang.reflect.*;
import java.util.*;

/** What the probes in a Java program call. It writes the log that log.py describes. */
final class DolbotTrace {
    private static final int[] WIDTHS = {100, 20, 8, 8, 8, 8, 8, 8, 8, 8};
    private static final FileOutputStream LOG = new FileOutputStream(FileDescriptor.err);
    private static final FileOutputStream OUTPUT = new FileOutputStream(FileDescriptor.out);
    private static final Map<Object, String> LAST = new HashMap<>();
    private static final StringBuilder TEXT = new StringBuilder();
    private static long steps, written, cells, printed, skipped;
    private static int[] runs = {};
    private static boolean isBusy, isInGap;

    static boolean at(int line) { return isBusy || skips(3 * line) || write("@\t" + line); }
    static void enter(String name) { write(">\t" + name); }
    static void leave() { write("<"); }

    static synchronized boolean step(String kinds, int line, boolean truth, Object... variables) {
        if (isBusy || skips(3 * line + (truth ? 1 : 2))) return truth;
        isBusy = true; // a collection of the program's has probes too
        StringBuilder fields = new StringBuilder();
        for (int at = 0; at < variables.length; at += 2) {
            Object name = variables[at], value = variables[at + 1];
            cells = 600;
            TEXT.setLength(0);
            try {
                if (value instanceof Flushable) ((Flushable) value).flush();
                if (!show(value, 0)) continue;
            } catch (Exception unreadable) {
                continue;
            }
            String text = TEXT.toString();
            fields.append('\t').append(name);
            if (!text.equals(LAST.put(name, text))) fields.append('=').append(text);
        }
        try {
            System.out.flush();
            printed = OUTPUT.getChannel().size();
        } catch (IOException closed) {
            printed = Integer.MAX_VALUE;
        }
        isBusy = isInGap = false;
        write(kinds.charAt(truth ? 0 : 1) + "\t" + line + "\t" + printed + fields);
        if (++steps >= MOST_STEPS || written > MOST_BYTES) cut();
        return truth;
    }

    private static void cut() {
        write("X");
        Runtime.getRuntime().halt(0);
    }

    private static boolean skips(int key) {
        if (key >= runs.length) runs = Arrays.copyOf(runs, 2 * key);
        if (++runs[key] <= FEW_RUNS || (steps <= 0.8 * MOST_STEPS && written <= 0.6 * MOST_BYTES)) return false;
        if (!isInGap) isInGap = write("X");
        if (++skipped > 10 * MOST_SKIPPED || written > MOST_BYTES) cut();
        return true;
    }

    private static boolean write(String text) {
        try {
            if (!isBusy) LOG.write(("\u001e" + text + "\n").getBytes("UTF-8"));
        } catch (IOException closed) {
            // the log is then short, and the trace is refused
        }
        written += text.length();
        return true;
    }

    /** False for what is not data. */
    private static boolean show(Object value, int depth) throws Exception {
        cells--;
        if (value == null || value instanceof Boolean) TEXT.append(value);
        else if (value instanceof Number) {
            String text = value.toString();
            if (text.length() > 120) raw("…");
            else if (Character.isDigit(text.charAt(text.length() - 1))) TEXT.append(text);
            else raw(text);
        } else if (value instanceof Character && (Character) value < ' ') TEXT.append((int) (Character) value);
        else if (value instanceof Character) quote(value.toString(), 1);
        else if (value instanceof CharSequence) quote((CharSequence) value, depth > 0 ? 40 : 1000);
        else if (value instanceof Enum) raw(((Enum<?>) value).name());
        else if (depth == WIDTHS.length || cells < 0) raw("…");
        else return showGroup(value, depth);
        return true;
    }

    private static boolean showGroup(Object value, int depth) throws Exception {
        Class<?> type = value.getClass();
        List<Object> items = new ArrayList<>();
        int size, arity = 1, most = WIDTHS[depth];
        String kind = "list";
        if (type.isArray()) {
            size = Array.getLength(value);
            for (int at = 0; at < Math.min(size, most); at++) items.add(Array.get(value, at));
        } else if (value instanceof Collection) {
            size = ((Collection<?>) value).size();
            for (Object item : (Collection<?>) value) if (items.add(item) && items.size() == most) break;
            if (value instanceof PriorityQueue) kind = "heap";
            else if (value instanceof Stack) kind = "stack";
            else if (value instanceof Set) kind = "set";
            else if (!(value instanceof List)) kind = "queue";
        } else if (value instanceof Map) {
            size = ((Map<?, ?>) value).size();
            kind = "map";
            arity = 2;
            for (Map.Entry<?, ?> entry : ((Map<?, ?>) value).entrySet()) {
                Collections.addAll(items, entry.getKey(), entry.getValue());
                if (items.size() == 2 * most) break;
            }
        } else if (value instanceof Map.Entry) {
            Collections.addAll(items, ((Map.Entry<?, ?>) value).getKey(), ((Map.Entry<?, ?>) value).getValue());
            size = 2;
            kind = "tuple";
        } else {
            for (Field field : type.getDeclaredFields()) {
                boolean isOwn = !Modifier.isStatic(field.getModifiers()) && !field.isSynthetic();
                if (isOwn && field.trySetAccessible()) Collections.addAll(items, field.getName(), field.get(value));
            }
            if (items.isEmpty() || type.isSynthetic()) return false;
            size = items.size() / 2;
            kind = type.getSimpleName();
            arity = 2;
            cells -= 10;
        }
        TEXT.append("[\"").append(kind).append("\",").append(size).append(",[");
        for (int at = 0; at < items.size() && (cells >= 0 || at % arity > 0); at++) {
            if (at > 0) TEXT.append(',');
            if (!show(items.get(at), depth + 1)) raw("…");
        }
        TEXT.append("]]");
        return true;
    }

    private static void raw(String text) { TEXT.append("[\"raw\",0,[\"").append(text).append("\"]]"); }

    private static void quote(CharSequence text, int most) {
        TEXT.append('"');
        for (int at = 0; at < Math.min(text.length(), most); at++) {
            char c = text.charAt(at);
            if (c < ' ' || c == '"' || c == '\\') TEXT.append("\\u").append(Integer.toHexString(0x10000 | c), 1, 5);
            else TEXT.append(c);
        }
        TEXT.append(text.length() > most ? "…\"" : "\"");
    }
}
