"""The installed command on a real pseudo-terminal."""

import os
import select
import subprocess
import sys
import time

_PATIENCE = 60


class Tty:
    def __init__(self, *arguments):
        import fcntl
        import pty
        import termios

        self._master, slave = pty.openpty()
        self.process = subprocess.Popen(
            [sys.executable, "-m", "game", *map(str, arguments)],
            stdin=slave,
            stdout=slave,
            stderr=slave,
            env=os.environ | {"TERM": "xterm", "COLUMNS": "80", "INPUTRC": os.devnull},
            start_new_session=True,
            preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),  # so that Control C is a signal
        )
        os.close(slave)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        os.close(self._master)

    def type(self, keys):
        os.write(self._master, keys.encode())
        return self

    def interrupt(self):
        """Python misses a Control C that comes just as it prints a prompt, until the next key."""
        self.type("\x03")
        if not select.select([self._master], [], [], 5)[0]:
            self.type("\x03")
        return self

    def read(self, *endings):
        """Up to a prompt that has one of these endings or, with none, until the command ends."""
        data, deadline = b"", time.monotonic() + _PATIENCE
        while not data.endswith(tuple(ending.encode() for ending in endings)):
            assert select.select([self._master], [], [], max(0, deadline - time.monotonic()))[0], data
            try:
                piece = os.read(self._master, 1 << 16)
            except OSError:  # Linux's way to say that the other end has closed
                piece = b""
            if not piece:
                break
            data += piece
        return data.decode().replace("\r\n", "\n")
