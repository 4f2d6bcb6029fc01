int main(void) {
    volatile char array[500 << 20];
    array[0] = 0;
    return array[0];
}
