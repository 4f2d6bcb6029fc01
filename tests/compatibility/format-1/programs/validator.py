raise SystemExit(42 if 1 <= int(input()) <= 100 else 43)
