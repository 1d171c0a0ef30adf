"""Prints the records of t.json, after checking that t.csv and t.txt hold the same."""

import csv
import gc
import json

FIELDS = ["code", "board", "move", "value", "plies"]
gc.disable()  # It would take most of the time, and find nothing.

with open("t.json", encoding="utf-8") as file:
    records = json.load(file)["positions"]
assert all(list(record) == FIELDS for record in records)
rows = [list(map(str, record.values())) for record in records]
with open("t.csv", encoding="utf-8", newline="") as file:
    assert list(csv.reader(file)) == [FIELDS] + [[row[0], row[1].replace("-", "."), *row[2:]] for row in rows]
with open("t.txt", encoding="utf-8", newline="") as file:
    assert file.read() == "".join(row[1] + "\n" for row in rows)
codes = [record["code"] for record in records]
assert codes == sorted(set(codes))
print("\n".join(map(" ".join, rows)))
