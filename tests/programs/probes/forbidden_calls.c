// Names each call that reaches the kernel. The arguments are such that none of them could do anything.
#define _GNU_SOURCE
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <unistd.h>
#define TRY(...) if (syscall(__VA_ARGS__) >= 0 || (errno != ENOSYS && errno != EPERM)) puts(#__VA_ARGS__)
int main(void) {
    TRY(SYS_memfd_create, 0, -1);
    TRY(SYS_mmap, 0, 0, PROT_READ, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    TRY(SYS_shmget, 0, 0, 0);
    TRY(SYS_semget, 0, -1, 0);
    TRY(SYS_msgctl, -1, -1, 0);
    TRY(SYS_mq_open, 0, 0, 0, 0);
    TRY(SYS_io_uring_setup, 0, 0);
    TRY(SYS_keyctl, -1, 0, 0, 0, 0);
    TRY(SYS_add_key, 0, 0, 0, 0, 0);
    TRY(SYS_bpf, -1, 0, 0);
    TRY(SYS_userfaultfd, -1);
    TRY(SYS_perf_event_open, 0, 0, 0, 0, -1);
    TRY(SYS_process_vm_readv, 0, 0, 0, 0, 0, -1);
    TRY(SYS_unshare, -1);
    TRY(SYS_setns, -1, 0);
    TRY(SYS_mount, 0, 0, 0, 0, 0);
    TRY(SYS_clone3, 0, 0);
    TRY(SYS_openat2, -1, 0, 0, 0);
    TRY(SYS_pidfd_open, -1, 0);
    TRY(SYS_inotify_init1, -1);
    TRY(SYS_flock, -1, 0);
    TRY(SYS_fcntl, -1, F_SETLK, 0);
    TRY(SYS_sendmsg, -1, 0, 0, 0);
    TRY(SYS_socket, -1, 0, 0);
#ifdef __x86_64__
    TRY(0x40000000 | SYS_getpid);
#endif
    puts("ok");
}
