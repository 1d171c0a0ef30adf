from ttt import best_move

print(best_move("X--XXOOO-"))
