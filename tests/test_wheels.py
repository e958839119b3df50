"""`make test` asks only for what has a wheel, so that it never compiles."""

import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement

ROOT = Path(__file__).parents[1]


def wanted(lines, name, **where):
    where["platform_python_implementation"] = "CPython"
    requirements = [each for each in map(Requirement, lines) if each.name == name]
    return [each for each in requirements if each.marker is None or each.marker.evaluate(where)]


@pytest.mark.parametrize(
    ("system", "machine", "version", "has_wheel"),
    [
        ("linux", "x86_64", "#1 SMP PREEMPT_DYNAMIC Debian 6.1.0-13", True),
        ("linux", "aarch64", "#22-Ubuntu SMP", True),
        ("linux", "armv7l", "#1 SMP", False),
        ("win32", "AMD64", "10.0.22631", True),
        ("win32", "ARM64", "10.0.26100", True),
        ("darwin", "arm64", "Darwin Kernel Version 23.0.0: Fri Sep 15 14:41:43 PDT 2023", True),
        ("darwin", "arm64", "Darwin Kernel Version 25.1.0: Mon Oct 20 19:32:41 PDT 2025", True),
        ("darwin", "arm64", "Darwin Kernel Version 22.6.0: Wed Jul  5 22:22:05 PDT 2023", False),
        ("darwin", "x86_64", "Darwin Kernel Version 24.0.0: Mon Aug 12 20:54:30 PDT 2024", False),
    ],
)
def test_imgui_is_required_only_where_it_has_a_wheel(system, machine, version, has_wheel):
    extras = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["optional-dependencies"]
    where = {"sys_platform": system, "platform_machine": machine, "platform_version": version}
    assert bool(wanted(extras["dev"], "imgui-bundle", **where)) == has_wheel


@pytest.mark.parametrize(("python", "series"), [("3.11", "==2.4."), ("3.14", "==2.4."), ("3.15", "==2.5.")])
def test_each_python_gets_one_numpy_that_was_built_for_it(python, series):
    lines = (ROOT / "constraints.txt").read_text("utf-8").splitlines()
    [pin] = wanted([line for line in lines if not line.startswith("#")], "numpy", python_version=python)
    assert str(pin.specifier).startswith(series)
