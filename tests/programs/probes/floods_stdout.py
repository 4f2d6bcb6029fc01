for _ in range(100_000):
    try:
        print("flood" * 200)
    except OSError:
        pass
