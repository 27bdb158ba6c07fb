"""MkDocs hooks: they add the API reference, and unlink what lies outside the site."""

import logging
import re
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page

MODULES = """
    cardrules doudizhu guandan hokm pasur joker shelem events bots envs engine engine.checks
    engine.encoding engine.tricks testing reference reference.guandan cli
""".split()
LIST_OF_MODULES = "<!-- The site lists the modules here. -->"
LINK_UPWARD = re.compile(r"\[([^\]]+)\]\((\.\./[^)#]+)\)")

log = logging.getLogger("mkdocs.hooks")


def on_files(files: Files, config: MkDocsConfig) -> Files:
    """Gives each public module a page, which mkdocstrings fills."""
    rows = []
    for name in MODULES:
        module = "cardrules" if name == "cardrules" else f"cardrules.{name}"
        files.append(
            File.generated(config, f"api/{name}.md", content=f"# {module}\n\n::: {module}")
        )
        rows.append(f"- [`{module}`](api/{name}.md)")
    index = files.src_uris["api.md"]
    index.content_string = index.content_string.replace(LIST_OF_MODULES, "\n".join(rows))
    return files


def on_page_markdown(markdown: str, page: Page, config: MkDocsConfig, **_: object) -> str:
    """A link to the repository's code works in a clone, but the site has only its text."""
    docs = Path(config.docs_dir).resolve()

    def in_site(link: re.Match[str]) -> str:
        target = ((docs / page.file.src_uri).parent / link[2]).resolve()
        if not target.exists():
            log.warning("%s links to %s, which does not exist", page.file.src_uri, link[2])
        return link[0] if target.is_relative_to(docs) else link[1]

    return LINK_UPWARD.sub(in_site, markdown)
