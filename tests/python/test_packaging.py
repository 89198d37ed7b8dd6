"""The wheel, the source distribution and the installed C++ library, each used from outside the checkout."""

import os
import re
import shutil
import subprocess
import sys
import tarfile
import zipfile

import pytest
from helpers import BUILD, ROOT

CLPFD = ":- use_module(library(clpfd)). solve(X) :- X * X #= 49, X #> 0, X #< 9, label([X]), sha_hash(a, _, [])."


def call(*command, **options):
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, check=False, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def fresh_environment(folder, package):
    call(sys.executable, "-m", "venv", folder / "venv")
    call(folder / "venv" / "bin" / "pip", "install", package, env={**os.environ, "PYTHONPATH": ""})
    (folder / "square.pl").write_text(CLPFD)
    return folder / "venv" / "bin"


@pytest.fixture
def wheel():
    [path] = (BUILD / "wheel").glob("*.whl")
    return path


@pytest.fixture
def git_url(tmp_path):
    """A repository of the working tree as it is now."""
    for name in call("git", "ls-files", "--cached", "--others", "--exclude-standard", cwd=ROOT).splitlines():
        if (ROOT / name).exists():
            (tmp_path / "repository" / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, tmp_path / "repository" / name)
    for step in [["init"], ["add", "."], ["-c", "user.name=test", "-c", "user.email=test", "commit", "-m", "test"]]:
        call("git", *step, cwd=tmp_path / "repository")
    return f"git+file://{tmp_path}/repository"


@pytest.fixture
def sdist(tmp_path):
    call(sys.executable, "-m", "build", "--sdist", "--no-isolation", "--outdir", tmp_path, ROOT)
    return next(tmp_path.glob("*.tar.gz"))


def test_the_wheel_never_looks_at_the_system_prolog(wheel, tmp_path):
    scripts = fresh_environment(tmp_path, wheel)
    script = "import cluegrid; print('X =', cluegrid.load('square.pl').solve()[0].bindings['X'])"
    for command in [
        [scripts / "cluegrid", "solve", "square.pl"],
        [scripts / "python", "-m", "cluegrid", "solve", "square.pl"],
        [scripts / "python", "-c", script],
    ]:
        trace = [shutil.which("strace"), "-f", "-z", "-e", "trace=file", "-o", "files"]
        assert "X = 7" in call(*trace, *command, cwd=tmp_path, env={"HOME": str(tmp_path)})
        used = re.findall(r'"([^"]*(?:swi-?p|clpfd|libgmp|libedit|libfmt)[^"]*)"', (tmp_path / "files").read_text())
        assert any("clpfd" in path for path in used)
        assert [path for path in used if path.startswith("/") and not path.startswith(str(tmp_path))] == []


def test_the_wheel_works_from_a_linked_folder(wheel, tmp_path):
    (tmp_path / "real").mkdir()
    (tmp_path / "link").symlink_to("real")
    fresh_environment(tmp_path / "real", wheel)
    assert "X = 7" in call("sh", "-c", f"cd {tmp_path}/link && venv/bin/cluegrid solve square.pl")


def test_the_wheel_has_licences_and_types(wheel):
    with zipfile.ZipFile(wheel) as archive:
        names = "\n".join(archive.namelist())
    for part in ["py.typed", "_licenses/swi-prolog", "_licenses/libgmp", "_licenses/libedit", "_licenses/LGPL"]:
        assert f"cluegrid/{part}" in names


def test_the_sdist_has_all_that_the_build_reads(sdist):
    with tarfile.open(sdist) as archive:
        packed = {name.split("/", 1)[1] for name in archive.getnames()}
    needed = call(
        "git", "ls-files", "CMakeLists.txt", "LICENSE", "bindings", "cmake", "host", "prolog", cwd=ROOT
    ).split()
    assert {name for name in needed if (ROOT / name).exists()} <= packed


def test_pip_names_the_missing_system_packages(git_url, tmp_path):
    hide_headers = f"-Ccmake.args=-DCMAKE_FIND_ROOT_PATH={tmp_path};-DCMAKE_FIND_ROOT_PATH_MODE_INCLUDE=ONLY"
    command = [sys.executable, "-m", "pip", "wheel", "--no-build-isolation", hide_headers, git_url]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert done.returncode != 0
    assert "sudo apt-get install swi-prolog-nox libgmp-dev" in done.stdout + done.stderr


@pytest.mark.skipif("CLUEGRID_SLOW" not in os.environ, reason="each builds everything again")
@pytest.mark.timeout(3600)
@pytest.mark.parametrize("source", ["sdist", "git_url"])
def test_installing_from_source(source, request, tmp_path):
    scripts = fresh_environment(tmp_path, request.getfixturevalue(source))
    assert "X = 7" in call(scripts / "cluegrid", "solve", "square.pl", cwd=tmp_path)


def test_an_outside_program_finds_the_installed_library(tmp_path):
    call("cmake", "--install", BUILD, "--prefix", tmp_path / "prefix")
    call("cmake", "-S", ROOT / "tests" / "outside", "-B", tmp_path, f"-DCMAKE_PREFIX_PATH={tmp_path}/prefix")
    call("cmake", "--build", tmp_path)
    assert call(tmp_path / "outside", cwd=tmp_path) == "exactly one solution: bo\n"
