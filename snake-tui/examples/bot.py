"""A Battlesnake server that needs only Python: `python3 bot.py [PORT]`.

It steps towards the nearest food, and keeps off walls and bodies.
"""

import json
import sys
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

STEPS = {"up": (0, 1), "down": (0, -1), "left": (-1, 0), "right": (1, 0)}


def choose(request: dict[str, Any]) -> str:
    board, head = request["board"], request["you"]["head"]
    bodies = {(at["x"], at["y"]) for snake in board["snakes"] for at in snake["body"][:-1]}

    def cost(move: str) -> tuple[bool, int]:
        x, y = head["x"] + STEPS[move][0], head["y"] + STEPS[move][1]
        is_inside = 0 <= x < board["width"] and 0 <= y < board["height"]
        distances = (abs(at["x"] - x) + abs(at["y"] - y) for at in board["food"])
        return not is_inside or (x, y) in bodies, min(distances, default=0)

    return min(STEPS, key=cost)


class Handler(BaseHTTPRequestHandler):
    def do_GET(self) -> None:
        self.reply({"apiversion": "1", "color": "#3776ab"})

    def do_POST(self) -> None:
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.reply({"move": choose(request)} if self.path == "/move" else {})

    def reply(self, body: dict[str, str]) -> None:
        self.send_response_only(200)
        self.end_headers()
        self.wfile.write(json.dumps(body).encode())


if __name__ == "__main__":
    port = int(sys.argv[1]) if len(sys.argv) > 1 else 8001
    server = ThreadingHTTPServer(("127.0.0.1", port), Handler)
    print(f"Listening on http://127.0.0.1:{server.server_port}", flush=True)
    server.serve_forever()
