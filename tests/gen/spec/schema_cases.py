"""Prints a JSON list of [document, whether the JSON Schema takes it], for schema_test.c.

Each key of each kind of map, and one key that is unknown, gets a value of every type, each word
that the schema lists for it, and the numbers on both sides of its bounds.
"""
import json
import sys

import jsonschema

with open(sys.argv[1], encoding="utf-8") as file:
    SCHEMA = json.load(file)
jsonschema.Draft7Validator.check_schema(SCHEMA)
DEFINITIONS = SCHEMA["definitions"]

VALUES = [
    None, True, -1, 0, 5, 1.5, "", "a", "a/b", "../a", "推", "5..9", "5..", "2s", "9 MB", "SBT",
    [], ["a"], ["first"], ["flip"], ["WA"], [{"grid": "SBT"}], {}, {"en": "a"}, {"pushes": 5},
]  # fmt: skip
EMPTY = {"name": "a", "shape": "empty"}


def problem(**keys):
    return {"format": 1, "variant": "push", "groups": [{"name": "g", "tests": [EMPTY]}], **keys}


def group(**keys):
    groups = [{"name": "first", "tests": [EMPTY]}, {"name": "g", "tests": [EMPTY], **keys}]
    return problem(limits={"rows": 2000, "columns": 2000, "mazes": 2000000}, groups=groups)


def item(**keys):
    return group(tests=[{"name": "a", **keys}])


def drawn(**keys):
    return item(**{"shape": "scatter", "rows": 9, "columns": 9, **keys})


def resolved(rule):
    """The rule, and those that it refers to or offers a choice of."""
    yield rule
    if "$ref" in rule:
        yield from resolved(DEFINITIONS[rule["$ref"].split("/")[-1]])
    for other in rule.get("allOf", []) + rule.get("anyOf", []):
        yield from resolved(other)


def edge_values(rule):
    for each in resolved(rule):
        yield from each.get("enum", [])
        if "minimum" in each:
            yield from (each["minimum"] - 1, each["minimum"])
        if "maximum" in each:
            yield from (each["maximum"], each["maximum"] + 1)


def varied(make, rules, values):
    yield make(unknown=1)
    for key, rule in rules["properties"].items():
        for value in [*values, *edge_values(rule)]:
            yield make(**{key: value})


def documents():
    keys = DEFINITIONS["keys"]
    yield from varied(problem, SCHEMA, VALUES)
    yield from varied(lambda **k: problem(limits=k), DEFINITIONS["limits"], VALUES)
    yield from varied(group, DEFINITIONS["group"], VALUES)
    yield from varied(lambda **k: group(limits=k), DEFINITIONS["groupLimits"], [5, "5"])
    yield from varied(lambda **k: group(require=k), DEFINITIONS["require"], ["a"])
    yield from varied(lambda **k: drawn(require=k), DEFINITIONS["require"], [True, 5, "5..", "a"])
    yield from varied(
        lambda **k: problem(expect=[{"submission": "a", **k}]), DEFINITIONS["expectation"], VALUES
    )
    yield from varied(lambda **k: item(parts=[{"file": "a", **k}]), keys, [5])
    for key in ("grid", "file", "glob", "parts"):
        yield from (item(**{key: value}) for value in VALUES)
    yield from (drawn(maximize="moves", steps=n) for n in edge_values(keys["properties"]["steps"]))
    options = {key: rule for key, rule in keys["dependencies"].items() if "properties" in rule}
    for key, rule in keys["properties"].items():
        takers = options[key]["properties"]["shape"]["enum"] if key in options else ["scatter"]
        values = [True, "a", "1..", "..2", [1]] if key in options else VALUES
        for value in [*values, *edge_values(rule)]:
            yield drawn(**{"shape": takers[0], key: value})
    for shape in keys["properties"]["shape"]["enum"]:
        for key in options:
            yield drawn(shape=shape, **{key: keys["properties"][key]["minimum"]})
    for key in problem():
        yield {other: value for other, value in problem().items() if other != key}


VALIDATOR = jsonschema.Draft7Validator(SCHEMA)
CASES = [[json.dumps(each, ensure_ascii=False), VALIDATOR.is_valid(each)] for each in documents()]
json.dump(CASES, sys.stdout)
