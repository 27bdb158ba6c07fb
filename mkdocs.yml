site_name: cardrules
site_description: Exact, fast rules for DouDizhu, Guandan, Hokm, Shelem, Pasur and Joker
strict: true
# Links then work in a folder on disk, as well as on a server.
use_directory_urls: false
hooks: [scripts/manual/hooks.py]
watch: [python]
plugins:
  - search
  - mkdocstrings:
      handlers:
        python:
          paths: [python]
          options:
            allow_inspection: false
            docstring_style: null
            extensions: [scripts/manual/docstrings.py:AsWritten]
            filters: public
            line_length: 78
            members_order: source
            separate_signature: true
            show_if_no_docstring: true
            show_labels: false
            show_root_toc_entry: false
            show_signature_annotations: true
            show_source: false
            signature_crossrefs: true

# The site loads nothing from another host. So it uses the reader's own fonts, and has no
# `repo_url`, for which the theme would ask GitHub about the repository.
theme:
  name: material
  font: false
  icon:
    logo: material/cards-playing-outline
  features: [navigation.sections, navigation.footer]
  palette:
    - { media: "(prefers-color-scheme: light)", scheme: default, primary: teal }
    - { media: "(prefers-color-scheme: dark)", scheme: slate, primary: teal }
extra_css: [manual.css]

markdown_extensions:
  - attr_list
  - def_list
  - md_in_html
  - tables
  - pymdownx.highlight
  - pymdownx.superfences
  - toc: { permalink: true, toc_depth: 2 }

validation:
  omitted_files: warn
  absolute_links: warn
  unrecognized_links: warn
  anchors: warn

nav:
  - Start:
      - Overview: index.md
      - install.md
      - 快速上手: quickstart-zh.md
      - شروع سریع: quickstart-fa.md
  - Tutorials:
      - tutorials/check-moves.md
      - tutorials/run-a-table.md
      - tutorials/write-a-bot.md
      - tutorials/train-a-bot.md
      - tutorials/add-a-game.md
  - The games:
      - doudizhu.md
      - guandan.md
      - hokm.md
      - shelem.md
      - pasur.md
      - joker.md
      - glossary.md
  - In your app:
      - cards.md
      - checks.md
      - games.md
      - languages.md
      - json.md
      - device.md
      - records.md
      - fair-deals.md
      - shuffling.md
      - engine.md
  - Bots and research:
      - bots.md
      - strength.md
      - study.md
      - solvers.md
      - learning.md
      - pettingzoo.md
      - migrating.md
  - Programs:
      - commands.md
      - table.md
      - chat.md
  - Reference:
      - API reference:
          - About the reference: api.md
          - api/cardrules.md
          - api/doudizhu.md
          - api/guandan.md
          - api/hokm.md
          - api/shelem.md
          - api/pasur.md
          - api/joker.md
          - api/events.md
          - api/bots.md
          - api/envs.md
          - api/engine.md
          - api/engine.checks.md
          - api/engine.encoding.md
          - api/engine.tricks.md
          - api/testing.md
          - api/reference.md
          - api/reference.guandan.md
          - api/cli.md
      - speed.md
  - The project:
      - changelog.md
      - contributing.md
      - architecture.md
