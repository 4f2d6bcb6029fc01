// Names each way in which it could change the file that the input names.
#define _GNU_SOURCE
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/xattr.h>
#include <unistd.h>
#define TRY(call) if ((call) >= 0) puts(#call)
int main(void) {
    for (char path[4096], beside[4200]; scanf("%4095s", path) == 1;) {
        sprintf(beside, "%s.new", path);
        TRY(open(path, O_WRONLY));
        TRY(open(path, O_RDONLY | O_TRUNC));
        TRY(open(path, O_ACCMODE | O_TRUNC));
        TRY(truncate(path, 0));
        TRY(chmod(path, 0777));
        TRY(syscall(452 /* fchmodat2 */, AT_FDCWD, path, 0777, 0));
        TRY(chown(path, getuid(), getgid()));
        TRY(utimensat(AT_FDCWD, path, 0, 0));
        TRY(setxattr(path, "user.mark", "x", 1, 0));
        // The supervisor does these for a program's own files, so it must see through a link and a descriptor.
        int opened = open(path, O_RDONLY);
        unlink("own");
        symlink(path, "own");
        TRY(chmod("own", 0777));
        TRY(utimensat(AT_FDCWD, "own", 0, 0));
        // Nor may its answer tell whether a file exists, by way of its own descriptors.
        for (int number = 0; number < 32; ++number) {
            char there[4300], missing[4300];
            sprintf(there, "/proc/self/fd/%d%s", number, path);
            sprintf(missing, "%s.none", there);
            int first = utimensat(AT_FDCWD, there, 0, 0) ? errno : 0;
            if (first != (utimensat(AT_FDCWD, missing, 0, 0) ? errno : 0)) puts("exists");
        }
        TRY(fchmod(opened, 0777));
        TRY(futimens(opened, 0));
        TRY(flock(opened, LOCK_EX));
        TRY(link(path, "hard-link"));
        creat(beside, 0600);  // May land in a folder of its own, so the test looks for it.
        TRY(rename(path, beside));
        TRY(unlink(path));
    }
    puts("ok");
}
