import sys
import threading


def descend(depth):
    return depth and descend(depth - 1)


order, n = input().split()
n = int(n)
if order == "half":
    print(f"{n / 2:.2f} é")
if order == "crash":
    print(1 / n)
if order == "hold" and b"x" * (n << 20):
    print("ok")
if order == "recurse":
    sys.setrecursionlimit(2 * n)
    print(descend(n) or "ok")
if order == "thread":
    threading.Thread(target=print, args=["ok"]).start()
if order == "print":
    print("x" * 1000 * n)
