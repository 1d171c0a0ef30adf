import java.io.*;
import java.util.*;
import java.util.function.Function;
import java.util.stream.*;

/** Answers the questions of judge.hpp, after checking what those cannot ask. */
public class Ask {
  public static void main(String[] arguments) {
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    StringBuilder out = new StringBuilder();
    for (String line : in.lines().toArray(String[]::new)) {
      String[] words = line.split(" ");
      String board = words[0];
      Ttt.Mark first = Ttt.Mark.valueOf(words[1]);
      long seed = Long.parseLong(words[2]);
      if (out.length() == 0) checkTheRest(board.replaceAll(".", "-"));
      if (seed % 5 == 0) board = board.replace('-', '.');
      out.append(first == Ttt.Mark.X ? Ttt.bestMove(board) : Ttt.bestMove(board, first));
      for (Ttt.Level level : Ttt.Level.values()) {
        out.append(" " + Ttt.chooseMove(board, level, first, seed));
      }
      try {
        out.append(" " + json(first == Ttt.Mark.X ? Ttt.analyze(board) : Ttt.analyze(board, first)));
      } catch (IllegalArgumentException error) {
        out.append(" unreachable");
      }
      out.append('\n');
    }
    System.out.print(out);
  }

  static void checkTheRest(String empty) {
    for (Function<String, ?> call :
        Arrays.<Function<String, ?>>asList(Ttt::bestMove, Ttt::analyze, Ttt::chooseMove)) {
      for (String malformed : new String[] {"", empty + "-", "x" + empty.substring(1), null}) {
        try {
          throw new AssertionError(malformed + " gave " + call.apply(malformed));
        } catch (IllegalArgumentException error) {
          assert error.getMessage().startsWith("a board is");
        }
      }
    }
    assert empty.length() == 1
        || IntStream.range(0, 40).map(i -> Ttt.chooseMove(empty, Ttt.Level.EASY)).distinct().count() > 1;
    assert Ttt.analyze(empty).best.contains(Ttt.chooseMove(empty));
  }

  static String json(Ttt.Analysis a) {
    String status = a.status.name().toLowerCase(Locale.ROOT).replace('_', '-');
    List<String> moves = a.moves.stream()
        .map(m -> "{'cell':" + m.cell + ",'value':" + m.value + ",'plies':" + m.plies + "}")
        .collect(Collectors.toList());
    String rest = a.toMove == null && moves.isEmpty() && a.best.isEmpty() ? "'line':" + a.line
        : "'to_move':'" + a.toMove + "','value':" + a.value + ",'plies':" + a.plies
            + ",'best':" + a.best + ",'line':" + a.line + ",'moves':" + moves;
    return ("{'board':'" + a.board + "','status':'" + status + "'," + rest + "}")
        .replace('\'', '"').replace(" ", "");
  }
}
