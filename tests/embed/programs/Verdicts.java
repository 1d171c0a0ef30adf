import java.util.*;

/** Judges the players of verdicts_test.cpp. */
public class Verdicts {
  public static void main(String[] arguments) {
    for (Scanner in = new Scanner(System.in); in.hasNextLine(); ) {
      String[] words = in.nextLine().split(" ");
      Ttt.Mark side = Ttt.Mark.valueOf(words[0]);
      Map<String, Iterator<Integer>> moves = new HashMap<>();
      for (int i = 1; i < words.length; i += 2) moves.put(words[i], words[i + 1].chars().iterator());
      Ttt.Verdict found = Ttt.judge(board -> moves.get(board).next() - '0', side, Ttt.Mark.X, 2).get(side);
      long asked = moves.values().stream().filter(cells -> !cells.hasNext()).count();
      System.out.println(found.verdict + " " + asked + " " + found.game.toString().replaceAll("\\D", ""));
    }
  }
}
