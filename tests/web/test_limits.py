"""The limits of the players' port, as docs/sharing.md states them. `bench/flood.py` times the GM's page."""

import socket
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress

import nicegui
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

import gunbai
from tests.web.by_hand import POLLING, fetch, socket_of
from tests.web.encounters import BRIDGE
from tests.web.served import PATIENCE, Server

KB = 1024


@pytest.fixture
def new_link(server, store):
    """Whatever a test sends, the GM's page still opens, and the GM's terminal stays quiet."""
    errors = server.errors
    yield lambda: f"{server.origin}/players/{store.start(gunbai.loads(BRIDGE)).players_secret}/"
    assert fetch(server.root).status == 200
    assert server.errors == errors


def many(times, request):
    with ThreadPoolExecutor(50) as pool:
        return list(pool.map(lambda _time: request(), range(times)))


def check_rate(request, at_once, each_second):
    """The slower the machine, the more it takes to be refused."""
    began, statuses, seconds = time.monotonic(), [], 0
    while 429 not in statuses and seconds < PATIENCE:
        statuses += many(100, request)
        seconds = time.monotonic() - began
    assert set(statuses) == {200, 429}
    assert at_once <= statuses.count(200) <= at_once + each_second * seconds


def joined(link, server):
    opened = socket_of(link, server.origin).__enter__()
    opened.recv(PATIENCE)
    opened.send("40")
    opened.recv(PATIENCE)
    return opened


def answers_until_closed(opened):
    answers = []
    with pytest.raises(ConnectionClosed) as closed:
        answers.extend(iter(lambda: opened.recv(PATIENCE), None))
    return answers, closed.value.rcvd and closed.value.rcvd.code


def test_a_flood_of_page_loads_is_refused_and_costs_another_game_nothing(new_link):
    link = new_link()
    check_rate(lambda: fetch(link).status, 40, 0.5)
    assert fetch(new_link()).status == 200


def test_a_flood_of_other_requests_is_refused(new_link):
    file = f"{new_link()}_nicegui/{nicegui.__version__}/static/sad_face.svg"
    check_rate(lambda: fetch(file).status, 500, 20)


def test_a_flood_of_sockets_is_refused(server, new_link):
    link = new_link()

    def status():
        with suppress(InvalidStatus), socket_of(link, server.origin):
            return 200
        return 429

    check_rate(status, 60, 2)


def test_strangers_use_up_nobodys_share(server, new_link):
    assert set(many(100, lambda: fetch(f"{server.origin}/players/guess/").status)) == {403}
    assert fetch(new_link()).status == 200


def test_a_large_request_is_refused(new_link):
    link = new_link()
    assert fetch(link, Cookie="a" * 15 * KB).status == 200
    assert fetch(link, Cookie="a" * 17 * KB).status in (400, 431)
    assert fetch(link + POLLING, "POST", "4" * 17 * KB).status == 413
    assert fetch(link + POLLING, "POST", Content_Length=str(KB**3)).status == 413  # with no wait for it


def test_a_large_message_closes_its_socket(server, new_link):
    opened = joined(new_link(), server)
    opened.send(f'421["alive","{"a" * 15 * KB}"]')
    assert opened.recv(PATIENCE) == "431[]"
    opened.send(f'422["alive","{"a" * 16 * KB}"]')
    assert answers_until_closed(opened) == ([], 1009)


def test_a_flood_of_messages_closes_its_socket_and_no_other(server, new_link):
    link, began = new_link(), time.monotonic()
    flooding, quiet = joined(link, server), joined(link, server)
    answered = 0
    with suppress(ConnectionClosed):
        while answered < 2000:  # one at a time: to write to a closed socket loses what was still to be read
            flooding.send('421["alive"]')
            answered += flooding.recv(PATIENCE) == "431[]"
    assert answers_until_closed(flooding) == ([], 1008)
    assert 60 - 1 <= answered <= 60 + 10 * (time.monotonic() - began)  # it took one to join
    with quiet:
        quiet.send('421["alive"]')
        assert quiet.recv(PATIENCE) == "431[]"


def test_a_flood_of_pings_closes_its_socket(server, new_link):
    opened = joined(new_link(), server)
    with suppress(ConnectionClosed):
        for number in range(2000):
            opened.ping(f"{number:100}")
    assert answers_until_closed(opened) == ([], None)


def test_connections_beyond_the_limit_are_closed_and_leave_the_gms_port_open(tmp_path):
    """On a server of its own, since another test's connections would count."""
    with Server(tmp_path, "wolves") as server:
        with ExitStack() as held:
            for _ in range(200):
                held.enter_context(socket.create_connection(("127.0.0.1", server.port)))
            with pytest.raises(ConnectionError):
                fetch(server.players)
            assert fetch(server.root).status == 200
        fetch(server.root)  # by now it has seen them go
        assert (fetch(server.players).status, server.errors) == (200, "")
