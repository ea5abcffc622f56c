"""Run a command as a user would, in this process."""

import json

from click.testing import CliRunner

from tallygram.cli import tallygram


def run(*args, stdin=None):
    return CliRunner().invoke(tallygram, [str(arg) for arg in args], input=stdin, catch_exceptions=False)


def answer(*args, stdin=None):
    result = run(*args, "--format", "json", stdin=stdin)
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def refusal(*args):
    result = run(*args)
    assert (result.exit_code, result.stdout) == (1, "")
    return result.stderr
