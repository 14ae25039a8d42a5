"""Plays Ships in a room. Needs `pip install "python-socketio[client]"`.

python client.py http://127.0.0.1:8470 [ROOM]
"""

import random
import sys

import socketio

with socketio.SimpleClient() as server:
    server.connect(sys.argv[1])
    if len(sys.argv) > 2:
        reply = server.call("join", {"room": sys.argv[2], "name": "Script"})
        server.call("ready")
    else:
        reply = server.call("create", {"game": "ships", "seats": ["me", "random"]})
    if not reply["ok"]:
        sys.exit(reply["error"]["message"])
    update, seq, awaited = reply["update"], reply["seq"], 0
    while update["result"] is None:
        if update["choices"] and update["number"] >= awaited:
            seq += 1
            command = {"seat": update["seat"], "commands": [random.choice(update["choices"])], "seq": seq}
            awaited = server.call("command", command).get("number", 0)
        while (message := server.receive())[0] != "update":
            pass
        update = message[1]
    print("The winner is side", update["result"]["winner"])
