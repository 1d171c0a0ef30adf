// Compiled with each Java submission. It reads the names of the class and the method, and then
// boards. It answers when it has made the Game, and for each board, with "ttt=" and the value, or
// with "ttt!", the exception and the places in its stack.
package tttgrader;

import java.io.*;
import java.lang.reflect.*;
import java.util.Arrays;
import java.util.concurrent.*;

public class TttRunner {
  private static final PrintStream answers = new PrintStream(new FileOutputStream(FileDescriptor.out));
  private static Method method;
  private static Object game;

  public static void main(String[] arguments) throws IOException {
    BufferedReader boards = new BufferedReader(new InputStreamReader(System.in));
    System.setIn(new ByteArrayInputStream(new byte[0]));
    System.setOut(new PrintStream(new OutputStream() {
      @Override public void write(int ignored) {}
    }));
    answers.println("ready");
    String className = boards.readLine();
    String methodName = boards.readLine();
    // The student's code has another thread, so that this one sees when the grader has gone.
    Executor student = Executors.newSingleThreadExecutor();
    student.execute(() -> answer(() -> load(className, methodName)));
    boards.lines().forEach(board -> student.execute(() -> answer(() -> method.invoke(game, board))));
    Runtime.getRuntime().halt(0);
  }

  private static String load(String className, String methodName) throws Exception {
    Class<?> type = Class.forName(className);
    for (Class<?> each = type; each != null && method == null; each = each.getSuperclass()) {
      try {
        method = each.getDeclaredMethod(methodName, String.class);
      } catch (NoSuchMethodException inherited) {
        // Its superclass may have it.
      }
    }
    if (method == null) {
      throw new NoSuchMethodException("Game has no " + methodName + "(String): see --function and --command");
    }
    method.setAccessible(true);
    if (!Modifier.isStatic(method.getModifiers())) {
      Constructor<?> constructor;
      try {
        constructor = type.getDeclaredConstructor();
      } catch (NoSuchMethodException missing) {
        throw new NoSuchMethodException("Game has no constructor without arguments");
      }
      constructor.setAccessible(true);
      game = constructor.newInstance();
    }
    return "loaded";
  }

  private static void answer(Callable<Object> step) {
    try {
      answers.println("ttt=" + oneLine(step.call()));
    } catch (Throwable thrown) {
      game = null;  // If it has used up the memory, this frees some.
      boolean isWrapped = thrown instanceof InvocationTargetException || thrown instanceof LinkageError;
      Throwable error = isWrapped && thrown.getCause() != null ? thrown.getCause() : thrown;
      StringBuilder line = new StringBuilder("ttt!" + oneLine(error));
      for (StackTraceElement place : error.getStackTrace()) {
        line.append("\t" + place.getFileName() + ":" + place.getLineNumber());
      }
      answers.println(line);
    }
  }

  private static String oneLine(Object value) {
    String text = value instanceof int[] ? Arrays.toString((int[]) value) : "" + value;
    return text.substring(0, Math.min(text.length(), 200)).replace('\n', ' ').replace('\t', ' ');
  }
}
