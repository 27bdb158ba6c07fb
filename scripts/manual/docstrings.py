"""Fits this package's source to mkdocstrings."""

import re

import griffe

SESSION = re.compile(r"^>>> .*(\n.+)*", re.MULTILINE)


class AsWritten(griffe.Extension):
    def on_members(self, *, obj: griffe.Object, **_: object) -> None:
        """A stub's overloads have no implementation. The last is the widest, so it serves."""
        if isinstance(obj, griffe.Module | griffe.Class):
            for name, forms in obj.overloads.items():
                if forms and name not in obj.members:
                    obj.set_member(name, forms[-1])

    def on_object(self, *, obj: griffe.Object, **_: object) -> None:
        """Examples are written as bare doctests."""
        if obj.docstring:
            obj.docstring.value = SESSION.sub(r"```pycon\n\g<0>\n```", obj.docstring.value)

    def on_class(self, *, cls: griffe.Class, **_: object) -> None:
        """Shows a constructor only where a user calls it and it says more than the fields do."""
        for base in cls.mro():
            if base.name == "SeededShuffler":
                cls.members["shuffle"] = griffe.Alias("shuffle", base["shuffle"], parent=cls)
        for name in [name for name in cls.members if name.startswith("__")]:
            # A dataclass's constructor has no line in the source.
            is_written = name in ("__new__", "__init__") and bool(cls[name].lineno)
            if (
                not is_written
                or cls.name.endswith("Env")
                or any(each.name.startswith("_") for each in cls[name].parameters)
            ):
                cls.del_member(name)
