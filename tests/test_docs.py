"""The manual keeps up with the tree and with the command line."""

import re
import shlex
from pathlib import Path

import pytest
import typer.main

from vidmocap.cli import app

ROOT = Path(__file__).parents[1]
DOCS = sorted((ROOT / "docs").glob("*.md"))
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *DOCS]
COMMANDS = typer.main.get_command(app).commands
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def text_of(page):
    return page.read_text(encoding="utf-8")


def anchors(page):
    headings = re.findall(r"^#+ (.*)", re.sub(r"(?s)```.*?```", "", text_of(page)), re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


def flags(command):
    return {flag for each in command.params for flag in (*each.opts, *each.secondary_opts)}


@each_page
def test_links_lead_somewhere(page):
    broken = []
    for name, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text_of(page)):
        target = page.parent / name if name else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            broken.append(f"{name}#{anchor}")
    assert not broken


@each_page
def test_examples_use_real_commands_and_options(page):
    blocks = "".join(re.findall(r"(?s)```sh\n(.*?)```", text_of(page))).replace("\\\n", "")
    for line in re.findall(r"^vidmocap (.*)", blocks, re.MULTILINE):
        name, *words = shlex.split(line, comments=True)
        assert {word for word in words if word.startswith("-")} <= flags(COMMANDS[name]), line


def test_the_readme_lists_every_page():
    assert [page for page in DOCS if f"(docs/{page.name})" not in text_of(PAGES[0])] == []


def test_every_option_is_in_the_manual():
    mentioned = set(re.findall(r"(?<![\w-])--?[a-z][a-z-]*", "".join(map(text_of, DOCS))))
    missing = [
        (name, option.opts)
        for name, command in COMMANDS.items()
        for option in command.params
        if option.opts[0].startswith("-")
        and mentioned.isdisjoint(option.opts + option.secondary_opts)
    ]
    assert not missing


def test_the_architecture_page_names_every_package_and_top_module():
    page = text_of(ROOT / "docs" / "architecture.md")
    for top in ("gui", "vidmocap", "lifting", "retarget"):
        names = [path.parent.name for path in (ROOT / top).glob("*/__init__.py")]
        names += [path.name for path in (ROOT / top).glob("[!_]*.py")]
        assert [name for name in names if not re.search(f"`{name}/?`", page)] == []
