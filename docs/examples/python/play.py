from ttt import analyze, best_move, choose_move

print(best_move("X--XXOOO-"))  # 8
print(choose_move("OX--OOX-X", level="hard", first="O"))  # 3
print(analyze("XXXOO----"))  # {'board': 'XXXOO----', 'status': 'x-won', 'line': [0, 1, 2]}
