"""Assignments on a real server, for tests."""
import csv
import io
from datetime import datetime, timedelta, timezone

from serving import multiplying

RIGHT, WRONG = multiplying(2), multiplying(3)


def from_now(**delta):
    return (datetime.now(timezone.utc) + timedelta(**delta)).isoformat(timespec="seconds")


class Assigned:
    """One assignment, as its owner handles it."""

    def __init__(self, server, id, **terms):
        self.server, self.id, self.path = server, id, f"/api/assignments/{id}"
        self.definition = {"id": id, "problems": [{"id": "double", "points": 10}], **terms}
        answer = server.owner.call("POST", "/api/assignments", self.definition)
        assert answer.status == 201, answer.text

    def put(self, part, **fields):
        return self.server.owner.call("PUT", self.path + part, fields)

    def change(self, **terms):
        self.definition |= terms
        answer = self.put("", **self.definition)
        assert answer.status == 200, answer.text

    def invite(self, name, **fields):
        answer = self.server.owner.post(self.path + "/invitations", name=name, **fields)
        assert answer.status == 201, answer.text
        client = self.server.client(answer.json["token"])
        client.url = answer.json["url"]
        return client

    def start(self, client):
        return client.call("POST", self.path + "/start")

    def send(self, client, source=RIGHT):
        return client.post("/api/submissions", problem="double", source=source, assignment=self.id)

    def people(self):
        return {person["name"]: person for person in self.server.owner.get(self.path + "/participants")["participants"]}

    def gradebook(self):
        text = self.server.owner.call("GET", self.path + "/gradebook.csv").bytes.decode("utf-8-sig")
        return {row["student"]: row for row in csv.DictReader(io.StringIO(text))}
