public class Main {
  public static void main(String[] arguments) {
    System.out.println(Ttt.bestMove("X--XXOOO-")); // 8
    System.out.println(Ttt.chooseMove("OX--OOX-X", Ttt.Level.HARD, Ttt.Mark.O)); // 3
    System.out.println(Ttt.analyze("XXXOO----").line); // [0, 1, 2]
  }
}
