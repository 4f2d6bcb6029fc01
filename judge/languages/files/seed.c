/* Linked into a C or C++ program when the problem fixes the seed. It takes the place of srand. */
#ifdef __cplusplus
extern "C" {
#endif
void __real_srand(unsigned seed);
void __wrap_srand(unsigned seed);
void __wrap_srand(unsigned seed) {
    (void)seed;
    __real_srand(JUDGE_SEED);
}
__attribute__((constructor)) static void judge_seed(void) {
    __real_srand(JUDGE_SEED);
}
#ifdef __cplusplus
}
#endif
