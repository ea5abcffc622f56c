"""A real sshd on loopback, with throwaway keys and the configuration in docs/ssh.md."""

import getpass
import os
import re
import shutil
import socket
import subprocess
import sys
import time
from pathlib import Path

import pytest

Terminal = pytest.importorskip("terminal", reason="there are no pseudo-terminals here").Terminal

SSHD = shutil.which("sshd", path=f"{os.defpath}:/usr/sbin:/usr/local/sbin")
DOCS = Path(__file__).parents[2] / "docs"
PATIENCE = 60

pytestmark = pytest.mark.skipif(not (SSHD and shutil.which("ssh")), reason="OpenSSH's sshd is not installed")


def block(page, language):
    return re.search(f"```{language}\n(.*?)```", (DOCS / page).read_text(encoding="utf-8"), re.DOTALL)[1]


@pytest.fixture(scope="module")
def ssh(tmp_path_factory):
    """The start of a command that connects to the class's account."""
    folder = tmp_path_factory.mktemp("sshd")
    for key in ("host", "student"):
        subprocess.run(["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", folder / key], check=True)
    (folder / "week1.toml").write_text(block("workspaces.md", "toml"), encoding="utf-8")
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    documented = (
        block("ssh.md", "text")
        .replace("User class", f"User {getpass.getuser()}")
        .replace("/opt/tallygram/bin", str(Path(sys.executable).parent))
        .replace("/srv/class", str(folder))
    )
    (folder / "sshd_config").write_text(
        f"ListenAddress 127.0.0.1:{port}\nHostKey {folder}/host\nAuthorizedKeysFile {folder}/student.pub\n"
        f"PidFile none\nStrictModes no\nPasswordAuthentication no\nSubsystem sftp internal-sftp\n{documented}"
    )
    (folder / "known_hosts").write_text(f"[127.0.0.1]:{port} {(folder / 'host.pub').read_text()}")
    if os.getuid() == 0 and sys.platform == "linux":
        Path("/run/sshd").mkdir(mode=0o755, exist_ok=True)  # Run as root, sshd insists on this empty folder.
    log = folder / "log"
    server = subprocess.Popen([SSHD, "-D", "-E", log, "-f", folder / "sshd_config"])
    try:
        deadline = time.monotonic() + PATIENCE
        while not (log.exists() and "listening" in log.read_text()):
            assert server.poll() is None and time.monotonic() < deadline, log.read_text()
            time.sleep(0.05)
        options = [f"UserKnownHostsFile={folder}/known_hosts", "IdentitiesOnly=yes", "BatchMode=yes"]
        yield [
            "ssh",
            "-F",
            os.devnull,
            "-p",
            str(port),
            "-i",
            str(folder / "student"),
            *(f"-o{o}" for o in options),
        ]
    finally:
        server.terminate()
        server.wait()


def test_a_student_gets_the_teachers_workspace_and_can_work_in_it(ssh):
    with Terminal([*ssh, "-t", "127.0.0.1"]) as terminal:
        terminal.wait_for("bigram · add-k, k = 1/2", PATIENCE)
        terminal.wait_for("> I am Sam", PATIENCE)
        terminal.send(" again")
        terminal.wait_for("> I am Sam again")
        terminal.send("\x0f")
        terminal.wait_for("Type to find an example")
        terminal.send("\x11")
        terminal.wait_for("Connection to 127.0.0.1 closed", PATIENCE)


def test_a_students_own_command_is_not_run(ssh, tmp_path):
    command = [*ssh, "127.0.0.1", f"touch {tmp_path}/ran"]
    result = subprocess.run(
        command, stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=PATIENCE
    )
    assert "ssh -t" in result.stderr
    assert not (tmp_path / "ran").exists()


def test_a_student_cannot_forward_a_port(ssh):
    with socket.create_server(("127.0.0.1", 0)) as own:
        command = [*ssh, "-W", f"127.0.0.1:{own.getsockname()[1]}", "127.0.0.1"]
        result = subprocess.run(
            command, stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=PATIENCE
        )
    assert "administratively prohibited" in result.stderr
