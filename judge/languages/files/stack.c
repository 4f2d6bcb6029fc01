/* Linked into every C and C++ program. This is valid C89 and C++, since it is compiled with the problem's
 * flags. */
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#include <pwd.h>
#include <signal.h>
#include <sys/resource.h>
#include <ucontext.h>
#include <unistd.h>
/* The machine's list of users is hidden, so these say who runs the program, unless it defines them itself. */
static char judge_user[] = "judge";
__attribute__((weak)) char* getlogin(void) {
    return judge_user;
}
__attribute__((weak)) struct passwd* getpwuid(uid_t id) {
    static char here[] = ".";
    static struct passwd user;
    user.pw_name = user.pw_passwd = user.pw_gecos = user.pw_shell = judge_user;
    user.pw_dir = here;
    user.pw_uid = id;
    user.pw_gid = getgid();
    return &user;
}
/* Large frames can overflow the stack while touching little memory, which would look like any other
   segmentation fault. */
#if defined __x86_64__ || defined __aarch64__
#ifdef __cplusplus
#pragma GCC diagnostic ignored "-Wold-style-cast"
#endif
static __thread unsigned long judge_stack_end; /* Zero but in the main thread. */
static void judge_on_fault(int number, siginfo_t* info, void* context) {
#ifdef __x86_64__
    const unsigned long at = (unsigned long)((ucontext_t*)context)->uc_mcontext.gregs[REG_RSP];
#else
    const unsigned long at = ((ucontext_t*)context)->uc_mcontext.sp;
#endif
    if (at < judge_stack_end && info->si_code > 0 && write(2, "judge: stack overflow\n", 22) < 0) {
        _exit(1);
    }
    raise(number);
}
__attribute__((constructor(101))) static void judge_watch_stack(void) {
    static char room[65536];
    static stack_t spare;
    static struct sigaction action;
    static struct sigaction before;
    struct rlimit limit;
    if (getrlimit(RLIMIT_STACK, &limit) || sigaction(SIGSEGV, NULL, &before) || before.sa_handler) {
        return;
    }
    judge_stack_end = (unsigned long)&limit - limit.rlim_cur + sizeof room;
    spare.ss_sp = room;
    spare.ss_size = sizeof room;
    action.sa_sigaction = judge_on_fault;
    action.sa_flags = (int)(SA_SIGINFO | SA_ONSTACK | SA_RESETHAND);
    if (!sigaltstack(&spare, NULL)) {
        sigaction(SIGSEGV, &action, NULL);
    }
}
#endif
