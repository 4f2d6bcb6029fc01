char array[900 << 20] = {1};
int main(void) { return array[1]; }
