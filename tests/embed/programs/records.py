"""Prints the records of t.json, after checking that t.csv and t.txt hold the same."""

import csv
import json

with open("t.json", encoding="utf-8") as file:
    records = json.load(file)["positions"]
with open("t.csv", encoding="utf-8", newline="") as file:
    rows = list(csv.DictReader(file))

assert rows == [
    {key: str(value) for key, value in record.items()} | {"board": record["board"].replace("-", ".")}
    for record in records
]
with open("t.txt", encoding="utf-8", newline="") as file:
    assert file.read() == "".join(record["board"] + "\n" for record in records)
codes = [record["code"] for record in records]
assert codes == sorted(set(codes))
for record in records:
    print(*(record[key] for key in ["code", "board", "move", "value", "plies"]))
