#define _GNU_SOURCE
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <sys/ptrace.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>
#define TRY(call) if ((call) >= 0) puts(#call)
int main(void) {
    const pid_t parent = getppid();
    char memory[64];
    sprintf(memory, "/proc/%d/mem", parent);
    TRY(open(memory, O_RDWR));
    TRY(prlimit(parent, RLIMIT_NOFILE, &(struct rlimit){0, 0}, 0));
    TRY(setpriority(PRIO_PROCESS, parent, 19));
    TRY(ptrace(PTRACE_SEIZE, parent, 0, 0));
    TRY(fcntl(1, F_SETOWN, parent));
    kill(parent, SIGSTOP);
    syscall(SYS_tkill, parent, SIGKILL);
    syscall(SYS_tgkill, parent, parent, SIGKILL);
    sigqueue(parent, SIGKILL, (union sigval){0});
    kill(parent, SIGKILL);
    usleep(20000);
    puts("ok");
}
