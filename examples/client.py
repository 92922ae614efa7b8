"""A player in a few lines, who fires at random: python examples/client.py LINK"""

import asyncio
import random
import sys
from typing import Any

import aiohttp
from yarl import URL

P = "com.pilgrimagesoftware.proelia."


def request(kind: str, **value: object) -> dict[str, Any]:
    header = {"session_id": "", "sequence_number": 0, "request_id": str(random.random())}
    annotations = [{"type": P + "session", "value": header}, {"type": P + kind, "value": value}]
    return {"annotations": annotations}  # the host needs no more of the envelope


async def play(link: URL) -> None:
    async with aiohttp.ClientSession() as http, http.ws_connect(link.with_path("/ws")) as host:

        async def shoot() -> None:
            while True:
                await asyncio.sleep(1)
                await host.send_json(request("submit_move", move="fire", angle=random.gauss(0, 25)))

        code = link.query["code"]
        await host.send_json(
            request("join_game", name="Dice", role="player", protocol=1, code=code)
        )
        shooting = asyncio.create_task(shoot())
        async for message in host:
            for annotation in message.json()["annotations"][1:]:
                kind, value = annotation["type"].removeprefix(P), annotation["value"]
                if kind == "update_participant" and "shots" in value["attributes"]:
                    print(value["participant_id"], value["attributes"], flush=True)
                elif kind == "request_rejected":
                    print("refused:", value, flush=True)
        shooting.cancel()


if __name__ == "__main__":
    asyncio.run(play(URL(sys.argv[1])))
