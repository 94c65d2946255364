"""A candidate who sits `grader practice`, at a real pseudo-terminal or behind a pair of pipes."""
import fcntl
import os
import re
import select
import struct
import subprocess
import termios
import time

from harness import GRADER

PROMPT = r"\[\d+:\d\d (?:left|over)\] [^\n>]*> \Z"
RESUME = r"Resume it\? \[Y/n\] \Z"
PATIENCE_S = 240


def visible(raw):
    """What a terminal shows of the bytes, leaving out colour and what was written over."""
    text = re.sub(r"\x1b7.*?\x1b8|\x1b\[[0-9;]*m", "", raw.decode(errors="replace")).replace("\r\n", "\n")
    return re.sub(r"[^\n\r]*\r", "", text)


class Reply(str):
    """Text in which `in` ignores where the lines were broken."""

    def __contains__(self, part):
        return " ".join(part.split()) in " ".join(self.split())


class Candidate:
    def __init__(self, folder, *arguments, terminal=True, env=None, until=PROMPT):
        self.folder, self.raw, self.taken = folder, b"", 0
        command = [GRADER, "practice", *map(str, arguments)]
        how = dict(cwd=folder, env={**os.environ, "TERM": "xterm", **(env or {})}, start_new_session=True)
        if terminal:
            self.keyboard, far = os.openpty()
            self.screen = self.keyboard
            fcntl.ioctl(far, termios.TIOCSWINSZ, struct.pack("4H", 24, 80, 0, 0))
            self.process = subprocess.Popen(command, stdin=far, stdout=far, stderr=far, **how,
                                            preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0))
            os.close(far)
        else:
            (far_in, self.keyboard), (self.screen, far_out) = os.pipe(), os.pipe()
            self.process = subprocess.Popen(command, stdin=far_in, stdout=far_out, stderr=far_out, **how)
            os.close(far_in)
            os.close(far_out)
        self.open_fds = {self.keyboard, self.screen}
        self.opening = self.read(until) if until else None

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()
        self.close(*self.open_fds)

    def close(self, *fds):
        for fd in fds:
            self.open_fds.remove(fd)
            os.close(fd)

    def kill(self):
        self.process.kill()
        self.process.wait()

    def read(self, until=PROMPT):
        """All that is new, once it matches `until`; with None, once the program has ended."""
        deadline = time.monotonic() + PATIENCE_S
        while True:
            text = visible(self.raw[self.taken:])
            if until and re.search(until, text):
                break
            assert select.select([self.screen], [], [], max(deadline - time.monotonic(), 0))[0], f"stuck at:\n{text}"
            try:
                more = os.read(self.screen, 65536)
            except OSError:
                more = b""
            if not more:
                assert until is None, f"it ended at:\n{text}"
                assert self.process.wait(PATIENCE_S) == 0, text
                break
            self.raw += more
        self.taken = len(self.raw)
        return Reply(text)

    def press(self, keys, until=PROMPT):
        os.write(self.keyboard, keys.encode() if isinstance(keys, str) else keys)
        return self.read(until)

    def say(self, line, until=PROMPT):
        return self.press(line + "\n", until)

    def save(self, name, source, until=PROMPT, renaming=False):
        """Saves text, or a copy of a file, as an editor would."""
        text = source if isinstance(source, str) else source.read_text()
        written = self.folder / (".swap" if renaming else name)
        written.write_text(text)
        if renaming:
            written.rename(self.folder / name)
        return self.read(until)
