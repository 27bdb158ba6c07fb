"""Describes each game's JSON Schema, and finds where a build has done more than add to one."""

import cardrules

from .surface import own_games

GROWING_LISTS = ["enum", "required", "oneOf"]


def describe_schemas():
    return {game: without_prose(cardrules.json_schema(game)) for game in own_games()}


def without_prose(schema):
    if type(schema) is dict:
        return {key: without_prose(part) for key, part in schema.items() if key != "description"}
    if type(schema) is list:
        return [without_prose(part) for part in schema]
    return schema


def schema_breaks(schemas):
    return [
        f"{path} is gone or changed"
        for game, old in schemas.items()
        for path in changed_paths(old, without_prose(cardrules.json_schema(game)), game)
    ]


def changed_paths(old, new, path):
    keyword = path.rpartition("/")[2]
    if type(old) is dict and type(new) is dict:
        for key, part in old.items():
            if key in new:
                yield from changed_paths(part, new[key], f"{path}/{key}")
            else:
                yield f"{path}/{key}"
    elif type(old) is list and type(new) is list and keyword in GROWING_LISTS:
        yield from (f"{path}/{item}" for item in old if item not in new)
    elif type(old) is list and type(new) is list and len(old) == len(new):
        for place, parts in enumerate(zip(old, new, strict=True)):
            yield from changed_paths(*parts, f"{path}/{place}")
    elif old != new and not is_wider(keyword, old, new):
        yield path


def is_wider(keyword, old, new):
    return (keyword == "minimum" and new < old) or (keyword == "maximum" and new > old)
