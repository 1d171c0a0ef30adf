import json

with open("ttt.json", encoding="utf-8") as file:
    moves: dict[str, int] = {p["board"]: p["move"] for p in json.load(file)["positions"]}
print(moves["X--XXOOO-"])
