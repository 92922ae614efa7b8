"""The game, installed outside its checkout, finds its models, shaders and config."""

import os
import shutil
import subprocess
import sys

import pytest
from PIL import Image
from uv import find_uv_bin

from tests.support.processes import ROOT, need

PARTS = ["puzzlebobble", "models", "shaders", "config"]
FILES = ["pyproject.toml", "README.md", "LICENSE", ".gitignore"]
REAL_ENVIRONMENT = dict(os.environ)  # uv needs the user's cache and package index


def run(*words, cwd):
    subprocess.run(list(map(str, words)), cwd=cwd, env=REAL_ENVIRONMENT, check=True)


def wheel(source):
    run(find_uv_bin(), "build", "--quiet", "--python", sys.executable, cwd=source)
    return next(source.glob("dist/*.whl"))


def git_url(source):
    need("git")
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.org"]
    for words in (["init", "-q"], ["add", "."], [*author, "commit", "-qm", "All", "--no-gpg-sign"]):
        run("git", *words, cwd=source)
    return f"git+{source.as_uri()}"


@pytest.mark.parametrize("package", [wheel, git_url])
def test_an_installed_game_draws_a_frame(package, launcher, tmp_path, monkeypatch):
    source, site = tmp_path / "source", tmp_path / "site"
    for part in PARTS:
        shutil.copytree(ROOT / part, source / part, ignore=shutil.ignore_patterns("__pycache__"))
    for name in FILES:
        shutil.copy(ROOT / name, source)
    install = [find_uv_bin(), "pip", "install", "--quiet", "--python", sys.executable, "--no-deps"]
    run(*install, "--target", site, package(source), cwd=tmp_path)
    shutil.rmtree(source)

    monkeypatch.setenv("PYTHONPATH", str(site))
    where = [sys.executable, "-c", "from puzzlebobble import assets; print(assets.MODELS)"]
    assert subprocess.check_output(where, cwd=tmp_path, text=True).startswith(str(site))
    result = launcher.run("--seconds", 0, "--screenshot", "shot.png", "--set", "view.size=320x200")
    assert result.returncode == 0, result.stderr
    with Image.open(tmp_path / "shot.png") as picture:
        assert picture.entropy() > 6
