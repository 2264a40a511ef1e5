"""What Telegram refuses: markup, lengths and, where the spec file is at hand, fields."""

import html
import json
import re

from tests.support import SHARED

_SPEC_FILE = SHARED / "telegram" / "bot-api-10.0.json"
SPEC = json.loads(_SPEC_FILE.read_text(encoding="utf-8")) if _SPEC_FILE.exists() else None
_TAGS = {"b", "i", "u", "s", "a", "code", "pre", "blockquote"}
_PRIMITIVES = {"Integer": int, "String": str, "Boolean": bool, "Float": float, "InputFile": tuple}


class Refused(Exception):
    def __init__(self, status, description, **parameters):
        super().__init__(description)
        self.status, self.description, self.parameters = status, description, parameters


def bad_request(description, **parameters):
    return Refused(400, f"Bad Request: {description}", **parameters)


def utf16(text):
    return len(text.encode("utf-16-le")) // 2


def parsed(text, parse_mode, most):
    """The text as users see it."""
    if parse_mode == "HTML":
        open_tags, entities = [], 0
        for closing, name in re.findall(r"<(/?)([^ <>]*)[^<>]*>?", text):
            if name not in _TAGS or (closing and open_tags[-1:] != [name]):
                raise bad_request(f"can't parse entities: unsupported or unmatched tag {name!r}")
            open_tags = open_tags[:-1] if closing else [*open_tags, name]
            entities += not closing
        if open_tags or entities > 100:
            raise bad_request("can't parse entities: an open tag, or more than 100")
        text = html.unescape(re.sub("<[^<>]*>", "", text))
    if utf16(text) > most:
        raise bad_request("message is too long")
    return text.strip()


def check_keyboard(markup):
    buttons = [button for row in markup.get("inline_keyboard", ()) for button in row]
    for button in buttons:
        if not button["text"] or ("url" in button) == (
            1 <= len(button.get("callback_data", "").encode()) <= 64
        ):
            raise bad_request("BUTTON_DATA_INVALID")
    if len(buttons) > 100:
        raise bad_request("reply markup is too long")


def check_call(method, parameters):
    if SPEC and (wrong := _misfit_fields(SPEC["methods"][method].get("fields", ()), parameters)):
        raise bad_request(f"{method} does not fit the spec: {wrong}")


def misfit(value, types):
    """None if `value` is of one of the spec's `types`, or else why not."""
    if not SPEC:
        return None
    reasons = [_misfit(value, name) for name in types]
    return None if None in reasons else reasons[0]


def _misfit(value, name):
    if name in _PRIMITIVES:
        return None if isinstance(value, _PRIMITIVES[name]) else f"{value!r} is no {name}"
    if name.startswith("Array of "):
        inner = [name.removeprefix("Array of ")]
        return (
            next(filter(None, (misfit(each, inner) for each in value)), None)
            if isinstance(value, list)
            else name
        )
    described = SPEC["types"][name]
    if "subtypes" in described:
        return misfit(value, described["subtypes"])
    return _misfit_fields(described.get("fields", ()), value) if isinstance(value, dict) else f"no {name}"


def _misfit_fields(fields, given):
    known = {field["name"]: field for field in fields}
    for name in given.keys() - known.keys():
        return f"unknown field {name}"
    for name, field in known.items():
        if name not in given and field["required"]:
            return f"missing field {name}"
        if name in given and (wrong := misfit(given[name], field["types"])):
            return f"{name}: {wrong}"
    return None
