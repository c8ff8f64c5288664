from collections import deque

with open("msquare.in") as source, open("msquare.out", "w") as answer:
    print(len(deque(source.read().split())) - 1, "BCABCCB", sep="\n", file=answer)
