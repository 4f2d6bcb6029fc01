import fcntl, getpass, mmap, os, pathlib, pwd, shutil, sqlite3, tempfile
from concurrent.futures import ThreadPoolExecutor
from multiprocessing.pool import ThreadPool

here = pathlib.Path(__file__).parent
(here / "a.txt").write_text("ok")
os.chmod("a.txt", 0o640)
os.utime("a.txt", (5, 7))
shutil.copy2("a.txt", "b.txt")
assert (os.stat("b.txt").st_mode & 0o777, os.stat("b.txt").st_mtime) == (0o640, 7)
os.mkdir("from")
shutil.copy("a.txt", "from")
shutil.copytree("from", "to")

for mode in "delete", "wal":
    with sqlite3.connect(mode + ".db") as database:
        database.execute("pragma journal_mode = " + mode)
        database.execute("create table t as select 'ok' as word")
        assert database.execute("select word from t").fetchall() == [("ok",)]
with open("a.txt", "r+") as locked:
    fcntl.flock(locked, fcntl.LOCK_EX)
    fcntl.lockf(locked, fcntl.LOCK_EX)

assert getpass.getuser() == os.getlogin() == pwd.getpwuid(os.getuid()).pw_name
assert pathlib.Path.home().is_dir()
mmap.mmap(-1, 1 << 20).write(b"ok")
tempfile.TemporaryFile().write(b"ok")
with ThreadPool(2) as pool, ThreadPoolExecutor(2) as executor:
    assert pool.map(abs, [-1, -2]) == list(executor.map(abs, [1, 2]))
print(open("to/a.txt").read())
