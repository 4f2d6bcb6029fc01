#include <time.h>
int main(void) { for (time_t end = time(0) + 10; time(0) < end;) {} }
