"""validate.py SCHEMA FILE...: prints a line for each YAML file, which is "valid" or the schema's complaint."""

# mypy: disable-error-code="import"
import json
import re
import sys
from pathlib import Path
from typing import Any

import jsonschema
import yaml

NUMBER = re.compile(r"[-+]?(\.[0-9]+|[0-9]+(\.[0-9]*)?)([eE][-+]?[0-9]+)?")
CONSTANTS = {"": None, "~": None, "null": None, "true": True, "false": False}


def value_of(node: Any) -> object:
    """Types as in YAML 1.2, which editors follow. PyYAML's own are 1.1's, where 1e-6 is text."""
    if node is None:
        return None
    if node.id == "mapping":
        return {key.value: value_of(value) for key, value in node.value}
    if node.id == "sequence":
        return [value_of(item) for item in node.value]
    if node.style is not None:
        return node.value
    return float(node.value) if NUMBER.fullmatch(node.value) else CONSTANTS.get(node.value, node.value)


def main() -> None:
    schema = json.loads(Path(sys.argv[1]).read_bytes())
    jsonschema.Draft7Validator.check_schema(schema)
    validator = jsonschema.Draft7Validator(schema)
    for name in sys.argv[2:]:
        document = value_of(yaml.compose(Path(name).read_bytes(), yaml.BaseLoader))
        print(next((error.message for error in validator.iter_errors(document)), "valid"))


if __name__ == "__main__":
    main()
