package dolbot;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.util.concurrent.atomic.AtomicInteger;

public class Sample extends Thread {
    public static final long[] turns = new long[DOLBOT_SITES];
    static final AtomicInteger LINE = new AtomicInteger();
    static final int[] CALLERS = new int[1 << 16], WAITING = new int[1 << 16];
    static int depth;

    static {
        Thread sampler = new Sample();
        sampler.setDaemon(true);
        sampler.start();
    }

    public static boolean at(int line) {
        LINE.lazySet(line);
        return true;
    }

    public static int enter() {
        int line = LINE.get();
        if (WAITING[line]++ == 0) CALLERS[depth++] = line;
        return line;
    }

    public static void leave(int line) {
        at(line);
        if (--WAITING[line] == 0) depth--;
    }

    public void run() {
        Runtime runtime = Runtime.getRuntime();
        FileOutputStream errors = new FileOutputStream(FileDescriptor.err);
        try {
            while (true) {
                sleep(10);
                StringBuilder text = new StringBuilder("\ndolbot-sample ");
                text.append(runtime.totalMemory() - runtime.freeMemory() >> 10).append(';');
                int line = LINE.get(), count = depth;
                for (int at = 0; at < count; at++) text.append(CALLERS[at]).append(' ');
                text.append(line).append(';');
                for (long each : turns) text.append(each).append(' ');
                errors.write(text.append('\n').toString().getBytes());
            }
        } catch (Exception | OutOfMemoryError end) {
            // the samples so far are enough
        }
    }
}
