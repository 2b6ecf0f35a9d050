"""The old-rules conquest table as a Python user would make it: icepool for the rolls, fractions for the rest.

Usage: conquest.py SIZE csv|json
"""

import json
import sys
from fractions import Fraction

from icepool import d6


def roll(attack: int, defence: int) -> dict[int, Fraction]:
    """The chance of each loss of the attacker. The loss counts the pairs in which the defender is not lower."""
    pairs = min(attack, defence)
    lost = d6.pool(defence).highest(pairs).sort_pair(">=", d6.pool(attack).highest(pairs)).size()
    return {loss: Fraction(ways, lost.denominator()) for loss, ways in lost.items() if ways}


def conquest(size: int) -> list[list[Fraction]]:
    rolls = {(n, m): roll(n, m) for n in (1, 2, 3) for m in (1, 2, 3)}
    wins = [[Fraction(d == 0) for d in range(size + 1)] for _ in range(size + 1)]
    for a in range(1, size + 1):
        for d in range(1, size + 1):
            n, m = min(a, 3), min(d, 3)
            wins[a][d] = sum(chance * wins[a - loss][d - min(n, m) + loss] for loss, chance in rolls[n, m].items())
    return [row[1:] for row in wins[1:]]


def percent(chance: Fraction) -> str:
    tenths = (2000 * chance.numerator + chance.denominator) // (2 * chance.denominator)
    return f"{tenths // 10}.{tenths % 10}"


table = conquest(int(sys.argv[1]))
if sys.argv[2] == "json":
    print(json.dumps([[str(chance) for chance in row] for row in table]))
else:
    print(",".join(["Attackers", *map(str, range(1, len(table) + 1))]))
    for attackers, row in enumerate(table, 1):
        print(",".join([str(attackers), *map(percent, row)]))
