"""Opens a page in headless Chromium and takes steps in it, over the DevTools pipe.

usage: browse.py PAGE STEP...

    js EXPRESSION              prints its value, unless it has none
    press KEY...               Tab or Enter
    type TEXT
    media screen|print light|dark
    size WIDTH HEIGHT
    picture FILE.png
    pdf FILE.pdf

An error on the page ends it with status 1.
"""

import base64
import fcntl
import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

FLAGS = """--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking
--disable-component-update --disable-sync --disable-dev-shm-usage --remote-debugging-pipe""".split()
KEYS = {"Tab": {"windowsVirtualKeyCode": 9}, "Enter": {"windowsVirtualKeyCode": 13, "text": "\r"}}


class Browser:
    def __init__(self, profile):
        program = shutil.which("chromium") or shutil.which("chromium-browser") or sys.exit("install chromium")
        theirs_in, self.ours_out = os.pipe()
        self.ours_in, theirs_out = os.pipe()

        def place_pipes():
            for target, source in enumerate([fcntl.fcntl(end, fcntl.F_DUPFD, 5) for end in (theirs_in, theirs_out)], 3):
                os.dup2(source, target)

        # Chromium does not start as root with its own sandbox on.
        flags = FLAGS + [f"--user-data-dir={profile}", "--host-resolver-rules=MAP * ~NOTFOUND"]
        flags += ["--no-sandbox"] if os.geteuid() == 0 else []
        self.process = subprocess.Popen([program, *flags], preexec_fn=place_pipes, close_fds=False, stdout=sys.stderr)
        os.close(theirs_in)
        os.close(theirs_out)
        self.unread = b""
        self.session = {}
        target = self.call("Target.createTarget", url="about:blank")
        self.session = self.call("Target.attachToTarget", flatten=True, **target)

    def wait_for(self, fits):
        while True:
            while b"\0" not in self.unread:
                self.unread += os.read(self.ours_in, 1 << 20) or sys.exit("Chromium has ended")
            text, self.unread = self.unread.split(b"\0", 1)
            message = json.loads(text)
            failed = "error" in message or "exceptionDetails" in message.get("result", {})
            if failed or message.get("method") == "Runtime.exceptionThrown":
                sys.exit(str(message))
            if fits(message):
                return message

    def call(self, method, **params):
        os.write(self.ours_out, json.dumps({"id": 1, "method": method, "params": params, **self.session}).encode() + b"\0")
        return self.wait_for(lambda message: "id" in message)["result"]

    def open(self, page):
        self.call("Runtime.enable")
        self.call("Page.enable")
        self.call("Emulation.setFocusEmulationEnabled", enabled=True)
        self.call("Page.navigate", url=Path(page).resolve().as_uri())
        self.wait_for(lambda message: message.get("method") == "Page.loadEventFired")

    def evaluate(self, expression):
        return self.call("Runtime.evaluate", expression=expression, awaitPromise=True)["result"].get("value")

    def take(self, verb, rest):
        words = rest.split()
        if verb == "js":
            if (value := self.evaluate(rest)) is not None:
                print(value if isinstance(value, str) else json.dumps(value))
        elif verb == "press":
            for key in words:
                for kind in ("keyDown", "keyUp"):
                    self.call("Input.dispatchKeyEvent", type=kind, key=key, **KEYS[key])
                self.evaluate("new Promise(done => setTimeout(done))")
        elif verb == "type":
            self.call("Input.insertText", text=rest)
        elif verb == "media":
            scheme = {"name": "prefers-color-scheme", "value": words[1]}
            self.call("Emulation.setEmulatedMedia", media=words[0], features=[scheme])
        elif verb == "size":
            width, height = map(int, words)
            self.call("Emulation.setDeviceMetricsOverride", width=width, height=height, deviceScaleFactor=1, mobile=False)
        else:
            method = {"picture": "Page.captureScreenshot", "pdf": "Page.printToPDF"}[verb]
            Path(rest).write_bytes(base64.b64decode(self.call(method)["data"]))

    def close(self):
        os.close(self.ours_out)
        self.process.wait()


with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
    browser = Browser(folder)
    try:
        browser.open(sys.argv[1])
        for step in sys.argv[2:]:
            browser.take(*step.split(" ", 1))
    finally:
        browser.close()
