"""Ends a process with all that it started.

Run as a script, this file is the guard between a test run and a shell command. The guard ends the command when
its own standard input closes, which the system does for us however the run dies, SIGKILL included.
It imports nothing from this package, so that it starts quickly.
"""

import os
import signal
import subprocess
import sys
import threading
import time
from contextlib import suppress

import psutil

GRACE_SECONDS = 3.0


def end_process_tree(pid: int, *, grace: float = GRACE_SECONDS) -> None:
    """End a process, its descendants and the group that it leads. Its parent is left to collect the exit status."""
    processes = _family(pid)
    for process in processes:
        with suppress(psutil.Error):
            process.terminate()
    _wait_for(processes, grace)

    survivors = [process for process in processes | _family(pid) if _is_alive(process)]
    for process in survivors:
        with suppress(psutil.Error):
            process.kill()
    _wait_for(set(survivors), GRACE_SECONDS)


def listening_ports(pid: int) -> set[int]:
    """Of a process and all that it started."""
    ports: set[int] = set()
    for process in _family(pid):
        with suppress(psutil.Error):
            ports.update(each.laddr.port for each in process.net_connections() if each.status == psutil.CONN_LISTEN)
    return ports


def has_live_children(pid: int) -> bool:
    try:
        return any(map(_is_alive, psutil.Process(pid).children()))
    except psutil.Error:
        return False


def _family(pid: int) -> set[psutil.Process]:
    # A child whose parent has exited is nobody's descendant, but is still in the group.
    roots = {pid, *(other for other in psutil.pids() if _group_of(other) == pid)}
    family = set()
    for root in roots:
        with suppress(psutil.Error):
            process = psutil.Process(root)
            family |= {process, *process.children(recursive=True)}
    return family


def _group_of(pid: int) -> int | None:
    if sys.platform != "win32":
        with suppress(OSError):
            return os.getpgid(pid)
    return None


def _is_alive(process: psutil.Process) -> bool:
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.Error:
        return False


def _wait_for(processes: set[psutil.Process], seconds: float) -> None:
    # psutil.wait_procs would reap our own children, and steal their exit status from subprocess and multiprocessing.
    deadline = time.monotonic() + seconds
    while any(map(_is_alive, processes)) and time.monotonic() < deadline:
        time.sleep(0.01)


def _guard(command: str, *, keep_stdin_open: bool) -> int:
    stdin = subprocess.PIPE if keep_stdin_open else subprocess.DEVNULL
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    shell = subprocess.Popen(command, shell=True, stdin=stdin, start_new_session=True)
    ending = threading.Lock()

    def end_command() -> None:
        # The shell dies first. The lock keeps the guard from exiting while slower descendants are being ended.
        with ending:
            end_process_tree(shell.pid)

    def end_with_the_run() -> None:
        os.read(sys.stdin.fileno(), 1)
        end_command()

    threading.Thread(target=end_with_the_run, daemon=True).start()
    try:
        status = shell.wait()
    finally:
        end_command()
    return status if status >= 0 else 128 - status


if __name__ == "__main__":
    sys.exit(_guard(sys.argv[2], keep_stdin_open=sys.argv[1] == "server"))
