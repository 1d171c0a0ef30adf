import java.util.function.Supplier;

/** The boards and arguments that a Java program has, against the plain board. */
public class Fit {
  public static void main(String[] arguments) {
    String plain = "X--XXOOO-";
    assert Ttt.board("x \0XxOoO_".toCharArray()).equals(plain);
    assert Ttt.board(new char[][] {{'X', 0, ' '}, {'X', 'X', 'O'}, {'O', 'O', '.'}}).equals(plain);
    assert Ttt.board(new String[] {"X", null, "", "X", "X", "O", "O", "O", " "}).equals(plain);
    assert Ttt.board(new String[] {"X  ", "XXO", "OO "}).equals(plain);
    assert Ttt.board(new String[][] {{"X", null, ""}, {"X", "X", "O"}, {"O", "O", null}}).equals(plain);
    refused("not 8", () -> Ttt.board(new char[8]));
    refused("a row of 2", () -> Ttt.board(new char[3][2]));
    refused("a row of 0", () -> Ttt.board(new String[3][]));
    refused("\"1\" at 0", () -> Ttt.board("100000000".toCharArray()));

    assert Ttt.opener("----O----", Ttt.Mark.X) == Ttt.Mark.O;
    assert Ttt.opener("X---O----", Ttt.Mark.X) == Ttt.Mark.X;
    assert Ttt.opener("XXXOO-O--", Ttt.Mark.X) == Ttt.Mark.O;
    refused("too many marks", () -> Ttt.opener("----O----", Ttt.Mark.O));

    refused("first is", () -> Ttt.bestMove(plain, null));
    refused("first is", () -> Ttt.analyze(plain, null));
    refused("first is", () -> Ttt.chooseMove(plain, Ttt.Level.HARD, null));
    refused("level is", () -> Ttt.chooseMove(plain, null));
    refused("side is", () -> Ttt.opener(plain, null));
    refused("a player is", () -> Ttt.judge(null));

    assert Ttt.judge(Ttt::bestMove).toString().equals("{X=unbeaten, O=unbeaten}");
    assert Ttt.judge(Ttt::bestMove, null).size() == 2;
    assert Ttt.judge(Ttt::bestMove, true).toString().equals("{X=unbeaten, O=unbeaten}");
    assert Ttt.judge(board -> 0, Ttt.Mark.O).toString().equals("{O=failed on X--------: 0 is taken}");
    assert Ttt.judge(Integer::parseInt).get(Ttt.Mark.X).error.contains("NumberFormatException");
    int[] asked = {0};
    assert Ttt.judge(board -> {
      if (board.equals("---------")) asked[0]++;
      return asked[0] == 2 ? board.indexOf('-') : Ttt.bestMove(board);
    }, Ttt.Mark.X).get(Ttt.Mark.X).verdict.equals("beaten");

    // Its second answer takes all the time that there is for asking again.
    asked[0] = 0;
    assert Ttt.judge(board -> {
      if (board.equals("---------") && ++asked[0] == 2) sleep(1100);
      return Ttt.bestMove(board);
    }, Ttt.Mark.X).get(Ttt.Mark.X).verdict.equals("unbeaten") && asked[0] == 2;
    System.out.println("fits");
  }

  static void sleep(int milliseconds) {
    try {
      Thread.sleep(milliseconds);
    } catch (InterruptedException error) {
      throw new AssertionError(error);
    }
  }

  static void refused(String cause, Supplier<?> call) {
    try {
      throw new AssertionError(cause + ", but it gave " + call.get());
    } catch (IllegalArgumentException error) {
      assert error.getMessage().contains(cause) : error;
    }
  }
}
