"""The match server over real sockets on loopback. Linux only."""

import asyncio
import json
import os
import re
import subprocess
import time
from contextlib import asynccontextmanager, closing, suppress
from random import Random
from statistics import quantiles

import aiohttp

from puzzlebobble.controller.session import Session
from puzzlebobble.packs import load_pack
from puzzlebobble.remote.match import messages as m
from puzzlebobble.remote.match import site
from puzzlebobble.remote.match.client import Client, parse_link
from puzzlebobble.remote.match.server import MatchServer
from puzzlebobble.settings import default_settings
from tests.benchmarks.installation import cpu_seconds
from tests.benchmarks.measure import Count, Limit
from tests.support.matches import copied_boards, envelope
from tests.support.processes import command, running

_SECONDS = 20
_DELAY = 0.1
_AT_ONCE = 5  # matches


async def play(line, random, delays):
    """Turns on nearly every tick, as a finger does, and fires now and then."""
    for number in range(10**9):
        move = m.SubmitMove("fire" if number % 60 == 0 else "aim", angle=random.uniform(-60, 60))
        start = time.perf_counter()
        await line.send_bytes(envelope(move, f"move{number}."))
        while f'"move{number}."' not in await line.receive_str():
            pass
        delays.append(time.perf_counter() - start)
        await asyncio.sleep(random.random() / 100)


async def watch(line, latest):
    async for message in line:
        latest[:] = time.perf_counter(), message.data


async def crowd(link, host):
    address, code = parse_link(link)
    delays, latest = [], []
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as http:
        tasks = []
        for number in range(104):
            line = await http.ws_connect(address)
            await line.send_bytes(
                envelope(m.JoinGame("observer" if number < 100 else "player", 1, "", code))
            )
            job = watch(line, latest) if number < 100 else play(line, Random(number), delays)
            tasks.append(asyncio.create_task(job))

        def progress():
            heard_at, message = latest  # between rounds, that may be a while ago
            tick = json.loads(message)["annotations"][0]["value"]["tick"]
            return heard_at, tick, cpu_seconds(host)

        await asyncio.sleep(2)
        delays.clear()
        before = progress()
        await asyncio.sleep(_SECONDS)
        seconds, ticks, cpu = (b - a for a, b in zip(before, progress(), strict=True))
        for task in tasks:
            task.cancel()
    return [
        Limit("Four players, 100 observers: time for a tick", 1000 * seconds / ticks, 16.8, "ms"),
        Limit("The same: the host's CPU", 100 * cpu / seconds, 100, "% of a core"),
        Limit(
            "The same: a move's answer, 99th percentile",
            quantiles(delays, n=100)[-1] * 60,
            2,
            "ticks",
        ),
    ]


@asynccontextmanager
async def bad_network(port, random, cuts):
    """A relay to `port` that delays each way, and cuts each connection after a while."""

    async def pipe(reader, writer):
        loop = asyncio.get_running_loop()
        while data := await reader.read(1 << 16):
            loop.call_later(_DELAY, lambda data=data: writer.is_closing() or writer.write(data))

    async def relay(reader, writer):
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", port)
        with suppress(ConnectionError, TimeoutError, asyncio.CancelledError):
            async with asyncio.timeout(random.uniform(1, 4)):
                await asyncio.gather(pipe(reader, far_writer), pipe(far_reader, writer))
        cuts.append(1)
        for end in (writer, far_writer):
            end.transport.abort()

    relaying = await asyncio.start_server(relay, "127.0.0.1")
    yield relaying.sockets[0].getsockname()[1]
    relaying.close()


async def bot_match(seed, cuts):
    """Whether two clients end with the host's boards. The bots run as fast as they can."""
    settings = default_settings(
        mode="versus", difficulty=1, party={"seats": ["easy", "normal"], "rounds": 1}
    )
    session = Session(load_pack(), settings, seed, level=1)
    with closing(MatchServer(0, settings)) as server:
        server.follow(now := session.tick())
        port = re.search(r":(\d+)/", server.link)[1]
        async with bad_network(int(port), Random(seed), cuts) as relay:
            clients = [
                Client(server.link.replace(port, str(relay)), "", plays=False) for _ in range(2)
            ]
            tasks = [asyncio.create_task(client.run()) for client in clients]
            while now.screen.name == "PLAY" or now.screen_seconds < 2:
                if all(client.mirror.you for client in clients):
                    now = session.tick(server.poll())
                    server.follow(now)
                else:
                    server.poll()
                    server.follow(now)
                await asyncio.sleep(0 if clients[0].mirror.you else 0.02)
            boards, equal = [table.game.board for table in now.tables], False
            for _ in range(200):  # for what is still on its way, or a reconnection
                await asyncio.sleep(0.02)
                server.poll()
                server.follow(now)
                if equal := all(
                    one.mirror.seats and copied_boards(one.mirror) == boards for one in clients
                ):
                    break
            for task in tasks:
                task.cancel()
    return equal


async def bot_matches():
    cuts, slots = [], asyncio.Semaphore(_AT_ONCE)

    async def one(seed):
        async with slots:
            return await bot_match(seed, cuts)

    equal = await asyncio.gather(*map(one, range(100)))
    return Count(f"Matches with equal boards; 100 ms delay, {len(cuts)} cuts", sum(equal), 100, 100)


def results():
    words = command(
        "--no-window", "--serve", 0, "--mode", "versus", "--seats", "guest,guest,guest,guest"
    )
    with running(words, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as host:
        link = re.search(r"http\S+", host.stdout.readline())[0]
        os.sched_setaffinity(host.pid, {0})
        yield from asyncio.run(crowd(link, host))
    yield asyncio.run(bot_matches())
    yield Limit(
        "The phone page, without sounds", sum(map(len, site.files().values())) / 1000, 150, "kB"
    )
