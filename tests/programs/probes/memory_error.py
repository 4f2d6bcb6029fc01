print(len(bytearray(1 << 60)))
