"""Reading a page as a person would, and sending its forms as a browser would."""

import re
from html.parser import HTMLParser


class Page(HTMLParser):
    def __init__(self, answer):
        super().__init__()
        self.status, self.tags, self.forms, self._words = answer.status_code, [], [], []
        self._textarea = self._select = None
        self.feed(answer.text)
        self.text = re.sub(r"\s+", " ", "".join(self._words))

    @property
    def rows(self):
        return [tag["data-id"] for tag in self.find("li", "data-id")]

    def find(self, name, having=None):
        return [tag for its, tag in self.tags if its == name and (not having or having in tag)]

    def link(self, rel):
        return next((tag["href"] for tag in self.find("a", "rel") if tag["rel"] == rel), None)

    def form(self, having):
        """The address and values of the last form with a control of this name."""
        return [form for form in self.forms if having in form[1]][-1]

    @property
    def ticks(self):
        boxes = [
            tag for tag in self.find("input", "checked") if tag.get("name", "")[:6] == "action"
        ]
        return [tag["value"] for tag in boxes]

    def handle_starttag(self, name, attributes):
        tag = dict(attributes)
        self.tags.append((name, tag))
        if name == "form":
            self.forms.append((tag.get("action"), {}))
        elif name == "input" and "name" in tag:
            values = self.forms[-1][1].setdefault(tag["name"], [])
            if tag.get("type") not in ("checkbox", "radio") or "checked" in tag:
                values.append(tag.get("value", "on"))
        elif name == "textarea":
            self._textarea = self.forms[-1][1][tag["name"]] = [""]
        elif name == "select":
            self._select = self.forms[-1][1][tag["name"]] = []
        elif name == "option" and "selected" in tag:
            self._select.append(tag["value"])

    def handle_endtag(self, name):
        if name == "textarea":
            self._textarea[0] = re.sub(r"\r\n?|\n", "\r\n", self._textarea[0].removeprefix("\n"))
            self._textarea = None

    def handle_data(self, data):
        self._words.append(data)
        if self._textarea:
            self._textarea[0] += data


def look(client, path="/", **parameters):
    return Page(client.get(path, params=parameters or None))


def send(client, page, having, changes=None, **more):
    """Send one of the page's forms, and read where that leads."""
    address, values = page.form(having)
    if "action" in more:  # These ticks, in place of the page's own.
        values = {name: value for name, value in values.items() if not name.startswith("action:")}
    data = values | (changes or {}) | more
    return Page(client.post(client.base_url.join(address), data=data, follow_redirects=True))


def path(action, rest=""):
    return f"/actions/{action.id}{rest}"


def judge(site):
    """Have the gate triage what is proposed, with no relay to send any of it."""
    list(site.gate.walk(by="nobody in particular"))
