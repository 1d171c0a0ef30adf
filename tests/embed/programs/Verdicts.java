import java.io.*;
import java.util.*;
import java.util.function.ToIntFunction;

/** Judges the players of verdicts_test.cpp. */
public class Verdicts {
  public static void main(String[] arguments) {
    for (String line : new BufferedReader(new InputStreamReader(System.in)).lines().toArray(String[]::new)) {
      String[] words = line.split(" ");
      Ttt.Mark side = Ttt.Mark.valueOf(words[0]);
      Map<String, Iterator<Integer>> moves = new HashMap<>();
      for (int i = 2; i < words.length; i += 2) moves.put(words[i], words[i + 1].chars().iterator());
      ToIntFunction<String> player = board -> moves.get(board).next() - '0';
      Ttt.Verdict found = (words[1].equals("optimal")
          ? Ttt.judge(player, side, Ttt.Mark.X, 2, true) : Ttt.judge(player, side, Ttt.Mark.X, 2)).get(side);
      long asked = moves.values().stream().filter(cells -> !cells.hasNext()).count();
      String mistake = found.move < 0 ? "" : found.board + " " + found.move + " ";
      String cells = (found.game.toString() + found.best).replaceAll("\\D", "");
      System.out.println(found.verdict + " " + asked + " " + mistake + cells);
    }
  }
}
