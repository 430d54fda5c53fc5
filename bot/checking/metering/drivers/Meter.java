package dolbot;

public class Meter {
    static final String[] WORDS = System.getProperty("sun.java.command").split(" ");
    static final int CHOSEN = fromEnd(3);
    public static final int edit = fromEnd(2);
    static final boolean[] SEEN = new boolean[1 << 12];
    static long ticks, end;

    static int fromEnd(int place) {
        return Integer.parseInt(WORDS[WORDS.length - place]);
    }

    public static boolean on(int site) {
        if (CHOSEN == 0 && !SEEN[site % SEEN.length]) {
            SEEN[site % SEEN.length] = true;
            System.err.print("@" + site + ";");
        }
        return site == CHOSEN;
    }

    /** The clock starts late, so that a busy machine cannot stop a short run. */
    public static void tick() {
        if (++ticks % 256 == 0 && ticks >= 2048) look();
    }

    static void look() {
        if (end == 0) end = System.currentTimeMillis() + fromEnd(1);
        if (System.currentTimeMillis() < end) return;
        System.err.println("dolbot-stop");
        throw new Error(null, null, false, false) {};
    }

    public static void exit(int status) {
        if (status == 0) System.err.print("dolbot-exit");
        throw new Error();
    }

    /** Makes a statement of any expression. */
    public static void use(Object value) {}
}
