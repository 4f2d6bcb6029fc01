volatile char array[1L << 44];
int main(void) { for (long i = 0; i < 200 << 20; i += 4096) array[i] = 1; }
