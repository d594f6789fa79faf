"""An editor's side of the Debug Adapter Protocol, spoken by the client of VS Code's own test library."""

import json
import subprocess
from pathlib import Path

from harness import Running

PACKAGES = Path(__file__).resolve().parent / "dap"

# Takes a request on each line, and prints each response and event as one.
BRIDGE = """
const { DebugClient } = require("@vscode/debugadapter-testsupport");
const client = new DebugClient();
const show = (message) => console.log(JSON.stringify(message));
for (const name of ["initialized", "stopped", "continued", "output", "terminated"]) client.on(name, show);
client.start(Number(process.argv[1])).then(() => {
  require("readline").createInterface({ input: process.stdin }).on("line", (line) => {
    client.send(...JSON.parse(line)).then(show, (error) => show({ type: "response", failure: error.message }));
  });
});
"""


class Refusal(Exception):
    pass


class Editor:
    def __init__(self, port):
        if not (PACKAGES / "node_modules").is_dir():
            raise RuntimeError(f"run ./dev test, or npm ci in {PACKAGES}")
        command = ["node", "-e", BRIDGE, str(port)]
        process = subprocess.Popen(command, cwd=PACKAGES, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        self.node = Running(process)
        self.events = []

    def vanish(self):
        self.node.kill()
        self.node.process.stdin.close()

    def request(self, command, **arguments):
        print(json.dumps([command, arguments]), file=self.node.process.stdin, flush=True)
        while (message := json.loads(self.node.next_line()))["type"] == "event":
            self.events.append(message)
        if "failure" in message:
            raise Refusal(message["failure"])
        return message["body"]

    def event(self, name):
        """The body of the next event of that name."""
        while not (found := [event for event in self.events if event["event"] == name]):
            self.events.append(json.loads(self.node.next_line()))
        self.events.remove(found[0])
        return found[0]["body"]

    def stop(self):
        """Waits for a stop, and returns its reason, file and line."""
        reason = self.event("stopped")["reason"]
        self.frames = self.request("stackTrace", threadId=1)["stackFrames"]
        return reason, self.frames[0].get("source", {}).get("name"), self.frames[0]["line"]

    def go(self, command):
        self.request(command, threadId=1)
        return self.stop()

    def scope(self, name, depth=0):
        scopes = self.request("scopes", frameId=self.frames[depth]["id"])["scopes"]
        return next(scope for scope in scopes if scope["name"] == name)

    def parts(self, container):
        variables = self.request("variables", variablesReference=container["variablesReference"])["variables"]
        return {variable["name"]: variable for variable in variables}

    def values(self, container):
        return {name: variable["value"] for name, variable in self.parts(container).items()}

    def evaluate(self, expression, depth=0):
        return self.request("evaluate", expression=expression, frameId=self.frames[depth]["id"])["result"]
