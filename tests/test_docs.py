"""The manual's examples run, its links resolve, and its references are complete."""

import doctest
import re
import shlex
import socket
import textwrap
from pathlib import Path
from urllib.parse import unquote

import pytest
from markdown_it import MarkdownIt

import gunbai
import gunbai.table
from gunbai.cli.app import COMMANDS
from gunbai.core.game import Game

ROOT = Path(__file__).parent.parent
PAGES = [
    page
    for found in ("*.md", "docs/*.md", "src/gunbai/web/manual/*/*.md")
    for page in sorted(ROOT.glob(found))
]
TEXTS = {page: page.read_text(encoding="utf-8") for page in PAGES}
COMMAND = re.compile(r"^ *(?:\$ )?(?:uv run (?:--[a-z-]+ )*)?gunbai (.+)$", re.MULTILINE)
FEW_FIGHTS = {command: ["-n", 20] for command in ("sim", "advise", "balance")}


def tokens(page):
    return MarkdownIt().enable("table").parse(TEXTS[page])


def blocks(page, *languages):
    return [token.content for token in tokens(page) if token.type == "fence" and token.info in languages]


def commands(page):
    lines = COMMAND.findall("".join(blocks(page, "sh", "console")))
    return [shlex.split(line, comments=True) for line in lines]


def encounters(page):
    return [block for block in blocks(page, "yaml") if block.startswith(("game", "ゲーム"))]


def sessions(page):
    return doctest.DocTestParser().get_doctest(TEXTS[page], {}, page.name, str(page), 0)


def anchors(page):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"^#+ (.+)$", TEXTS[page], re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links(page):
    spans = [span for token in tokens(page) for span in token.children or []]
    targets = [span.attrs.get("href") or span.attrs.get("src") for span in spans]
    return [unquote(target) for target in targets if target and not target.startswith("https://")]


def each_page_with(examples):
    return pytest.mark.parametrize(
        "page", list(filter(examples, PAGES)), ids=lambda page: f"{page.parent.name}/{page.name}"
    )


def reference(*names):
    return "".join(TEXTS[ROOT / "docs" / name] for name in names)


def not_in_code(words, text):
    code = " ".join(re.findall(r"`([^`\n]+)`", text))
    return [word for word in words if not re.search(rf"(?<![\w-]){re.escape(word)}(?![\w-])", code)]


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


def save_the_files_of(page):
    introduced = r"(?:as |に)`([\w.]+)`(?::|という名前で保存[^\n]*)"
    for name, text in re.findall(introduced + r"\n\n```\w+\n(.*?)```", TEXTS[page], re.DOTALL):
        Path(name).write_text(text, encoding="utf-8")


@each_page_with(commands)
def test_the_commands_run_in_order(cli, page, folder, monkeypatch):
    # `serve` goes as far as opening its game, on this machine only. tests/web has the server itself.
    monkeypatch.setattr("gunbai.web.server.serve", lambda *_, asked_language: None)
    monkeypatch.setattr("gunbai.web.claim.listen", lambda *_: socket.create_server(("127.0.0.1", 0)))
    extras = {**FEW_FIGHTS, "plan": ["--seconds", 1], "serve": ["--data", folder]}
    save_the_files_of(page)
    for command in commands(page):
        finished = cli(*command, *extras.get(command[0], []))
        assert finished.code == 0, (command, finished.err)


@each_page_with(lambda page: sessions(page).examples)
def test_the_python_sessions_give_what_they_show(page):
    assert doctest.DocTestRunner().run(sessions(page)).failed == 0


@each_page_with(encounters)
def test_the_encounters_load_and_play(cli, page, folder):
    save_the_files_of(page)
    for text in encounters(page):
        (folder / "example.yaml").write_text(text, encoding="utf-8")
        finished = cli("fight", "example.yaml", "--seed", 1)
        assert (finished.code, finished.err) == (0, "")


def test_the_example_of_tactic_rules_heals():
    (rules,) = [one for one in blocks(ROOT / "docs/tactics.md", "yaml") if one.startswith("tactic:")]
    encounter = textwrap.dedent("""
        game: sword-world
        party:
          - name: Iris
            abilities: {dexterity: 12, agility: 15, intelligence: 18, strength: 10, life: 12, mind: 18}
            skills: {priest: 2}
            current_life: 3
        enemies: [{monster: goblin}]
    """)
    referee = gunbai.Referee(gunbai.loads(encounter + rules), seed=1)
    referee.play_out()
    assert any(line.startswith("Iris: cast Cure Wounds") for line in referee.narrate())


@each_page_with(links)
def test_links_lead_to_a_file_and_its_heading(page):
    def resolves(link):
        path, _, anchor = link.partition("#")
        target = (page.parent / path).resolve() if path else page
        return anchor in anchors(target) if anchor and target in TEXTS else target.exists()

    assert [link for link in links(page) if not resolves(link)] == []


def test_the_readme_lists_every_page():
    listed = {ROOT / link.partition("#")[0] for link in links(ROOT / "README.md")}
    assert set(ROOT.glob("docs/*.md")) - listed == set()


@pytest.mark.parametrize("command", [module.rstrip("_") for module in COMMANDS])
def test_every_command_and_option_is_in_the_reference(cli, command):
    row = re.search(rf"^\| \[?`gunbai {command}\b.*?`(?:\]\(([\w.-]*))?", reference("commands.md"), re.M)
    options = re.findall(r"--[a-z-]+", cli(command, "--help").out)
    assert "--json" in options
    assert not_in_code(options, reference("commands.md", row[1] or "commands.md")) == []


def test_every_public_name_is_in_the_reference():
    methods = [name for kind in (gunbai.table.Store, gunbai.table.Table) for name in vars(kind)]
    names = [*gunbai.__all__, *gunbai.table.__all__, *(name for name in methods if name[0] != "_")]
    assert not_in_code(names, reference("api.md")) == []


def test_every_hook_of_a_game_is_in_the_architecture():
    hooks = [*Game.__abstractmethods__, *Game.__annotations__]
    assert not_in_code(hooks, reference("architecture.md")) == []
