"""Checks the server's answers against docs/openapi.yaml. A field that the file does not name is a fault."""
import re

import jsonschema
import yaml
from harness import ROOT

DOCUMENT = yaml.load((ROOT / "docs" / "openapi.yaml").read_text(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))
# These are the command line's JSON, which has its own documentation and tests.
OPEN_ENDED = {"Report", "Run", "Explanation"}


def resolve(node):
    """The node without references, with each allOf merged, and with its objects closed."""
    if isinstance(node, list):
        return [resolve(item) for item in node]
    if not isinstance(node, dict):
        return node
    if "$ref" in node:
        _, components, kind, name = node["$ref"].split("/")
        target = resolve(DOCUMENT[components][kind][name])
        return {**target, "additionalProperties": True} if name in OPEN_ENDED else target
    node = {key: resolve(value) for key, value in node.items()}
    if node.get("nullable") is True:
        node["type"] = [node["type"], "null"]
    if "allOf" in node:
        node = {"type": "object", "required": [name for part in node["allOf"] for name in part["required"]],
                "properties": {name: field for part in node["allOf"] for name, field in part["properties"].items()}}
    return {"additionalProperties": False, **node} if node.get("type") == "object" and "properties" in node else node


OPERATIONS = {(method.upper(), path): operation
              for path, methods in resolve(DOCUMENT["paths"]).items() for method, operation in methods.items()}
ERROR = resolve(DOCUMENT["components"]["responses"]["Error"])


def check(method, target, answer):
    assert "default-src 'none'" in answer.headers["Content-Security-Policy"]
    assert answer.headers["X-Content-Type-Options"] == "nosniff"
    assert "Access-Control-Allow-Origin" not in answer.headers
    path = target.partition("?")[0]
    found = [operation for (its_method, pattern), operation in OPERATIONS.items()
             if its_method == method and re.fullmatch(pattern.replace("{id}", "[^/]*"), path)]
    if answer.status >= 400:
        response = ERROR
    elif found:
        response = found[0]["responses"][str(answer.status)]
    else:
        assert not path.startswith("/api/"), f"{method} {path} is not in openapi.yaml"
        return
    if "content" in response:
        schema = response["content"][answer.headers.get_content_type()]["schema"]
        jsonschema.Draft4Validator(schema).validate(answer.text if answer.json is None else answer.json)
    else:
        assert answer.text == ""
