import json
import threading
from copy import deepcopy
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from whylever.narrative.model import Model

ENTRY = {
    "domain": "churn",
    "vintage": "2026q3",
    "rows": 18240,
    "outcome": {
        "column": "churned",
        "label": "churn",
        "units": "probability",
        "goal": "decrease",
        "mean": 0.2,
    },
    "labels": {"row": "customer", "rows": "customers"},
    "checks": [
        {"name": "graph_fit", "action": "cut_price", "passed": False, "message": "Price acts directly."}
    ],
    "graph": {"edges": ["price -> satisfaction"]},
    "actions": {
        "cut_price": {
            "status": "estimated",
            "lever": "price",
            "description": "lower price by 5",
            "estimate": -0.021,
            "interval": [-0.030, -0.012],
            "warnings": ["graph_fit"],
            "recommended": True,
            "rank": 1,
            "groups": {"region": {"north": {"estimate": -0.034, "interval": [-0.05, -0.018]}}},
        },
        "shorten_wait": {
            "status": "estimated",
            "lever": "wait",
            "estimate": -0.004,
            "interval": [-0.013, 0.005],
            "warnings": ["placebo"],
            "recommended": False,
            "rank": 2,
        },
        "upgrade": {
            "status": "refused",
            "lever": "plan",
            "reason": "overlap",
            "message": "41% of basic customers have no premium counterpart.",
            "next_step": "Ask about those who upgraded.",
        },
    },
}


@pytest.fixture
def entry():
    return deepcopy(ENTRY)


@pytest.fixture
def faithful_parts():
    return {
        "headline": "Cutting the price lowers churn by 2.1 points.",
        "what_to_do": "We recommend the price cut. The upgrade cannot be estimated.",
        "what_it_buys": "There is no evidence of an effect from shorter waits.",
        "how_sure": "This rests on 18,240 customers.",
        "what_could_overturn": "For the price cut, the data contradict the graph.",
    }


class Server(ThreadingHTTPServer):
    """An OpenAI-compatible server on loopback. It gives `replies` in turn, and repeats the last.

    A reply is text, a dict (sent as JSON text), a tuple (a tool's name and arguments), an HTTP status,
    bytes (the raw body), or None (silence).
    """

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.replies, self.requests, self.keys = [], [], []
        self.closing = threading.Event()
        self.url = f"http://127.0.0.1:{self.server_port}/v1"

    def model(self, *replies, **settings):
        self.replies = list(replies)
        return Model("tiny", self.url, **settings)

    def said(self, role):
        messages = (message for request in self.requests for message in request["messages"])
        return [message["content"] for message in messages if message["role"] == role]


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        server = self.server
        server.requests.append(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
        server.keys.append(self.headers["Authorization"])
        reply = server.replies.pop(0) if len(server.replies) > 1 else server.replies[0]
        if reply is None:
            server.closing.wait()
            return
        if isinstance(reply, int):
            status, body = reply, json.dumps({"error": {"message": f"no: {server.keys[-1]}"}}).encode()
        else:
            status, body = 200, reply if isinstance(reply, bytes) else completion(reply)
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Retry-After-Ms", "1")
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *arguments):
        pass


def completion(reply):
    if isinstance(reply, tuple):
        function = {"name": reply[0], "arguments": json.dumps(reply[1])}
        message = {"content": None, "tool_calls": [{"id": "1", "type": "function", "function": function}]}
    else:
        message = {"content": reply if isinstance(reply, str) else json.dumps(reply)}
    choice = {"index": 0, "finish_reason": "stop", "message": {"role": "assistant", **message}}
    body = {"id": "1", "object": "chat.completion", "created": 1, "model": "tiny", "choices": [choice]}
    return json.dumps(body).encode()


@pytest.fixture
def server():
    with Server() as running:
        threading.Thread(target=running.serve_forever, args=(0.01,), daemon=True).start()
        yield running
        running.closing.set()
        running.shutdown()


@pytest.fixture
def configured(server, monkeypatch):
    """The server, named in the environment as a user would name it."""
    monkeypatch.setenv("WHYLEVER_MODEL", "tiny")
    monkeypatch.setenv("WHYLEVER_MODEL_URL", server.url)
    monkeypatch.setenv("WHYLEVER_MODEL_KEY", "sk-made-up-key")
    return server


@pytest.fixture
def whylever(capsys):
    """Runs the command line, and returns its status, standard output and standard error."""
    from orchestration.cli import main

    def run(*arguments):
        with pytest.raises(SystemExit) as stopped:
            main([*map(str, arguments)])
        return stopped.value.code, *capsys.readouterr()

    return run
