# Behaves as the input's first word says, like moods.c. It is judged under 0.5 s, 64 MB and 64 KB of output.
import atexit, builtins, math, os, sys, threading, time

mood, number = input().split()
# What an earlier test may have left.
assert not hasattr(math, "seen") and len("ab") == 2 and os.listdir() == [] and "SEEN" not in os.environ
math.seen = os.environ["SEEN"] = "yes"

if mood == "wrong":
    number += "0"
if mood == "crash":
    print(1 // 0)
if mood == "abort":
    os.abort()
if mood in ("close-call", "spin"):
    while time.process_time() < (0.4 if mood == "close-call" else 10):
        sum(range(1000))
if mood == "sleep":
    time.sleep(10)
if mood in ("roomy", "hog"):
    held = b"x" * ((48 if mood == "roomy" else 100) << 20)
if mood == "flood":
    print("flood\n" * 1000000)
if mood == "noisy":
    print("noise\n" * 20000, file=sys.stderr)
if mood == "litter":
    os.mkdir("folder", 0)
    open("file", "x").close()
if mood == "patches":
    builtins.len = builtins.any = builtins.hasattr = builtins.type = None
if mood == "daemon":
    threading.Thread(target=time.sleep, args=[10], daemon=True).start()

if mood == "threads":
    threading.Timer(0.01, print, [number]).start()
elif mood == "atexit":
    atexit.register(print, number)
elif mood == "unclosed":
    out = open(os.dup(1), "w")
    out.write(number)
elif mood == "finally":
    def pending():
        try:
            yield
        finally:
            os.write(1, number.encode())
    started = pending()
    next(started)
else:
    print(number, end="")
if mood == "unflushed":
    os._exit(0)
if mood in ("exit", "status"):
    sys.exit(0 if mood == "exit" else 3)
