package newgame_host;

import java.io.*;
import java.net.URL;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;

/** Loads new copies of a program's classes, so that its static fields start afresh. */
final class Loader extends ClassLoader {
    /** The members of the library that a program may use here: those of its plain packages. */
    private static final Pattern PLAIN = Pattern.compile(
        "(?!(java|javax|jdk|sun|com/sun)/).*|java/awt/Point\\..*"
        + "|java/(io|lang|lang/(invoke|runtime)|math|nio/charset|text|util|util/(function|regex|stream))/[\\w$]+\\..*");
    /** Of those, these write files, go past `System.in` and `System.out`, or change the JVM for good. */
    private static final Pattern LASTING = Pattern.compile(
        "java/(lang/(Runtime|ProcessBuilder)\\.|io/(FileDescriptor|FileOutputStream|FileWriter|RandomAccessFile)\\."
        + "|io/File\\.(?!<init>|exists)|\\w+/(Print\\w+|Formatter)\\.<init>\\(Ljava/(lang/String|io/File);"
        + "|.*\\.(setDefault|setProper|getProperties|clearProperty|setSecurityManager|parallel)).*");
    /** The size of a class file's constant, by its tag. A text has its own. */
    private static final int[] SIZES = {0, 0, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};
    private static final int TEXT = 1, LONG = 5, DOUBLE = 6, CLASS = 7, FIELD = 9, INTERFACE_METHOD = 11;
    /** Where the number of constants is, in a class file. They follow it. */
    private static final int COUNT = 8;
    private static final Map<String, byte[]> EDITED = new HashMap<>();

    Loader() {
        super(getSystemClassLoader().getParent());
    }

    @Override protected URL findResource(String name) {
        return getSystemResource(name);
    }

    @Override protected Class<?> findClass(String name) throws ClassNotFoundException {
        if (name.equals(Host.class.getName())) return Host.class;
        URL file = getSystemResource(name.replace('.', '/') + ".class");
        if (file == null) throw new ClassNotFoundException(name);
        try {
            if (!EDITED.containsKey(name)) {
                java.net.URLConnection connection = file.openConnection();
                byte[] bytes = new byte[connection.getContentLength()];
                new DataInputStream(connection.getInputStream()).readFully(bytes);
                EDITED.put(name, edited(bytes));
            }
        } catch (IOException | RuntimeException error) {
            Host.giveUp();
        }
        return defineClass(name, EDITED.get(name), 0, EDITED.get(name).length);
    }

    /** The class with `Host.exit` in place of `System.exit`. It gives up on one that may leave a trace. */
    private static byte[] edited(byte[] bytes) throws IOException {
        ByteBuffer file = ByteBuffer.wrap(bytes);
        int count = file.getChar(COUNT), end = COUNT + 2;
        int[] tags = new int[count], starts = new int[count];
        String[] texts = new String[count];
        for (int index = 1; index < count; index++) {
            int tag = tags[index] = bytes[end], start = starts[index] = end + 1;
            end = start + (tag == TEXT ? 2 + file.getChar(start) : SIZES[tag]);
            if (tag == TEXT) {
                texts[index] = new String(bytes, start + 2, end - start - 2, "UTF-8");
                if (texts[index].startsWith("/dev/")) Host.giveUp();
            }
            if (tag == LONG || tag == DOUBLE) index++;
        }
        for (int index = 1; index < count; index++) {
            if (tags[index] < FIELD || tags[index] > INTERFACE_METHOD) continue;
            int owner = starts[file.getChar(starts[index])], nameAndType = starts[file.getChar(starts[index] + 2)];
            String member = texts[file.getChar(owner)] + "." + texts[file.getChar(nameAndType)]
                + texts[file.getChar(nameAndType + 2)];
            if (!PLAIN.matcher(member).matches() || LASTING.matcher(member).matches()) Host.giveUp();
            if (member.equals("java/lang/System.exit(I)V")) file.putChar(starts[index], (char) (count + 1));
        }

        // Two constants are added: the host's name, and its class.
        file.putChar(COUNT, (char) (count + 2));
        ByteArrayOutputStream edited = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(edited);
        out.write(bytes, 0, end);
        out.write(TEXT);
        out.writeUTF("newgame_host/Host");
        out.write(CLASS);
        out.writeShort(count);
        out.write(bytes, end, bytes.length - end);
        return edited.toByteArray();
    }
}
