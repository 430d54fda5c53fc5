# Passes all five samples of `winrate`, and is wrong. To see where:
#     dolbot check winrate -- python3 examples/winrate.py
import math

games, wins = map(int, input().split())
rate = int(wins / games * 100)
if rate >= 99:
    print(-1)
else:
    print(math.ceil(((rate + 1) * games - 100 * wins) / (99 - rate)))
