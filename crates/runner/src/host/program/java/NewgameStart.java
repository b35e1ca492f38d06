import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;

/** Starts a class whose name a command line may not be able to hold. The runner fills it in. */
class NewgameStart {
    public static void main(String[] words) throws Throwable {
        Method main = Class.forName("MAIN_CLASS").getDeclaredMethod("main", String[].class);
        main.setAccessible(true);
        try {
            main.invoke(null, (Object) words);
        } catch (InvocationTargetException wrapper) {
            throw wrapper.getCause();
        }
    }
}
