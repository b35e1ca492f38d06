package newgame_host;

import java.io.*;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.Arrays;

/**
 * Runs a program again and again in one JVM, each time with new copies of its classes. `warm.rs` is
 * the other end. At anything that it cannot make look like a fresh JVM, it halts without a reply.
 */
public final class Host {
    private static final int MOST_OUTPUT = 16 << 20;
    /** That of the current run, once it has exited. What it prints after that is dropped. */
    private static volatile Integer status;

    public static void main(String[] words) throws Exception {
        DataInputStream requests = new DataInputStream(System.in);
        PrintStream replies = System.out;
        String mainClass = requests.readUTF();
        replies.println("0 0 0 0");
        for (;;) {
            byte[] input = requests.readUTF().getBytes("UTF-8");
            InputStream unread = new ByteArrayInputStream(input);
            Sink output = new Sink(), errors = new Sink();
            System.setIn(new BufferedInputStream(unread));
            System.setOut(new PrintStream(new BufferedOutputStream(output), true, "UTF-8"));
            System.setErr(new PrintStream(new BufferedOutputStream(errors), true, "UTF-8"));
            int code = run(mainClass);
            int bytesRead = input.length - unread.available();
            replies.println(code + " " + bytesRead + " " + output.size() + " " + errors.size());
            output.writeTo(replies);
            errors.writeTo(replies);
            replies.flush();
        }
    }

    /** The program calls this in place of `System.exit`. */
    public static synchronized void exit(int code) {
        if (status == null) status = code;
        throw new Error("exit");
    }

    static void giveUp() {
        Runtime.getRuntime().halt(1);
    }

    /** Returns the exit status, once every thread of the program has ended. */
    private static int run(String mainClass) throws InterruptedException {
        status = null;
        int[] code = {0};
        Thread main = new Thread("main") {
            @Override public void run() { code[0] = callMain(mainClass); }
        };
        main.start();
        main.join();
        Thread[] alive = new Thread[2];
        while (Thread.enumerate(alive) > 1) alive[alive[0] == Thread.currentThread() ? 1 : 0].join();
        return status == null ? code[0] : status;
    }

    private static int callMain(String mainClass) {
        try {
            Method main = new Loader().loadClass(mainClass).getMethod("main", String[].class);
            main.setAccessible(true);
            main.invoke(null, (Object) new String[0]);
            return 0;
        } catch (InvocationTargetException wrapper) {
            Throwable error = wrapper.getCause();
            // Running out of stack or memory may have damaged the library's own classes.
            if (error instanceof VirtualMachineError) giveUp();
            StackTraceElement[] frames = error.getStackTrace();
            int own = 0;
            while (own < frames.length && !frames[own].getClassName().contains(".reflect.")) own++;
            error.setStackTrace(Arrays.copyOf(frames, own));
            System.err.print("Exception in thread \"main\" ");
            error.printStackTrace();
        } catch (Throwable other) {
            giveUp();
        }
        return 1;
    }

    private static final class Sink extends ByteArrayOutputStream {
        @Override public synchronized void write(byte[] bytes, int start, int length) {
            if (status == null) super.write(bytes, start, length);
            if (size() > MOST_OUTPUT) giveUp();
        }
    }
}
